import type { ComponentChildren } from "preact";
import type { ArticleCard, Labelled } from "../protocol";
import { Lines } from "../story/Lines";
import { Awaited } from "../ui/Awaited";
import { Prose } from "../ui/Prose";
import { useExplainer, type WhySource } from "./Explainer";

type ArticleProps = { article: ArticleCard; link: (to: Labelled) => ComponentChildren; children?: ComponentChildren };

export function Article({ article, link, children }: ArticleProps) {
  const links = (title: string, list: Labelled[]) =>
    list.length > 0 && (
      <p class="links">
        <b>{title}</b> {list.map(link)}
      </p>
    );
  return (
    <article class="stack">
      <h3>
        {article.title} <code class="faint">{article.id}</code>
      </h3>
      {[article.text, ...article.details].map((text) => (
        <p key={text}>
          <Prose text={text} cite={(id) => link({ id, label: id })} />
        </p>
      ))}
      {article.example && (
        <p class="example">
          <b>Example.</b> <Prose text={article.example} />
        </p>
      )}
      {children}
      {links("Disputed:", article.rulings)}
      {links("See also:", article.related)}
      {article.source && <p class="faint">Source: {article.source}</p>}
    </article>
  );
}

export function RuleCard({ id, source }: { id: string; source: WhySource }) {
  const explainer = useExplainer();
  const link = (to: Labelled) => (
    <button key={to.id} type="button" class="value" onClick={() => explainer.rules([to.id])}>
      {to.label}
    </button>
  );
  return (
    <Awaited load={() => source.rule(id)}>
      {({ article, bearing }) => (
        <Article article={article} link={link}>
          {bearing.length > 0 && (
            <div class="card">
              <h4>In this game, as it stands now</h4>
              <Lines lines={bearing} />
            </div>
          )}
        </Article>
      )}
    </Awaited>
  );
}
