// The rules: a search in plain words, the chapters, and one article at a time.

import { useCall } from "../engine";
import type { GameSubject, Labelled } from "../protocol";
import { address, redirect } from "../route";
import { SheetsPage } from "../sheets/SheetsPage";
import { Absent, Problem } from "../ui/Awaited";
import { Fold, Select, TextField } from "../ui/controls";
import { useSettled } from "../ui/useSettled";
import { Article } from "../why/RuleCard";
import { choose, useRulesSubject } from "./subject";

const SEARCH = "search";
const SHEETS = "sheets";

const link = ({ id, label }: Labelled) => (
  <a key={id} href={address("rules", id)}>
    {label}
  </a>
);

export function Rules({ route: [first, words = ""] }: { route: string[] }) {
  const { about, choices } = useRulesSubject();
  const chooser = choices.length > 0 && (
    <Select
      label="The rules of"
      value={choices[0]?.label ?? ""}
      options={choices.map(({ label }) => ({ id: label, label }))}
      onChange={(wanted) => choices.filter(({ label }) => label === wanted).forEach(choose)}
    />
  );
  if (first === SHEETS) return <SheetsPage about={about}>{chooser}</SheetsPage>;
  const search = (words: string) => (words ? redirect("rules", SEARCH, words) : redirect("rules"));
  return (
    <div class="page rules">
      <div class="stack">
        <search>
          <TextField type="search" label="Ask about the rules in your own words" value={words} onInput={search} />
        </search>
        {first === SEARCH && <Results about={about} words={words} />}
        {first && first !== SEARCH && <OneArticle about={about} id={first} />}
        {!first && (
          <p class="links">
            <b>For example:</b>
            {["how to win", "can I ship into the storm", "what does Karama stop", "who occupies a homeworld"].map(
              (words) => (
                <a key={words} href={address("rules", SEARCH, words)}>
                  {words}
                </a>
              ),
            )}
          </p>
        )}
      </div>
      <div class="stack">
        {chooser}
        <Chapters about={about} />
      </div>
    </div>
  );
}

function Results({ about, words }: { about: GameSubject; words: string }) {
  const { reply, error } = useCall("Search", { about, words: useSettled(words) });
  if (!reply) return <Absent error={error} />;
  return (
    <>
      <p class="faint" role="status">
        {reply.length === 0
          ? "No rule fits those words. Try others, or look through the chapters."
          : "The best fit comes first."}
      </p>
      {reply.map((article) => (
        <div key={article.id} class="card">
          <Article article={article} link={link} />
        </div>
      ))}
    </>
  );
}

function OneArticle({ about, id }: { about: GameSubject; id: string }) {
  const { reply, error } = useCall("Why", { about, rule: id });
  if (!reply) return <Absent error={error} />;
  return (
    <div key={reply.article.id} class="card" ref={(card) => card?.closest("main")?.scrollTo(0, 0)}>
      <Article article={reply.article} link={link} />
    </div>
  );
}

function Chapters({ about }: { about: GameSubject }) {
  const { reply = [], error } = useCall("Chapters", { about });
  const hasAVariant = reply.some(({ is_of_a_variant }) => is_of_a_variant);
  return (
    <nav aria-label="Chapters">
      <h2>Chapters</h2>
      {error && <Problem text={error} />}
      {hasAVariant && <p class="links">{link({ id: SHEETS, label: "Sheets and cards, to read or print" })}</p>}
      {reply.map(({ title, sections }) => (
        <Fold key={title} title={title}>
          {sections.map(([heading, articles]) => (
            <p key={heading} class="links">
              {heading && <b>{heading}</b>}
              {articles.map(link)}
            </p>
          ))}
        </Fold>
      ))}
      <p class="faint colophon">
        The rules are given in our own words. <a href="licences.txt">Licences of the libraries in this page</a>
      </p>
    </nav>
  );
}
