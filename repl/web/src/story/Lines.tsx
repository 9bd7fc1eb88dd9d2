// Sentences, each with a way to its rules.

import { Emblem } from "../board/Counters";
import type { StoryLine } from "../protocol";
import { Prose } from "../ui/Prose";
import { useExplainer } from "../why/Explainer";

export function WhyButton({ rules }: { rules: string[] }) {
  const explainer = useExplainer();
  if (rules.length === 0) return null;
  return (
    <button type="button" class="why" title={rules.join(", ")} onClick={() => explainer.rules(rules)}>
      why<span class="unseen">: {rules.join(", ")}</span>
    </button>
  );
}

export function Cited({ text }: { text: string }) {
  return <Prose text={text} cite={(rule) => <WhyButton rules={[rule]} />} />;
}

export function Sentence({ line }: { line: StoryLine }) {
  return (
    <>
      {line.seat && <Emblem faction={line.seat} isBare />}
      <Cited text={line.text} /> {line.known_to && <small class="secret">seen only by {line.known_to}</small>}{" "}
      <WhyButton rules={line.rules} />
    </>
  );
}

/** With `textOf`, each rule's text is given under the first line that cites it. */
export function Lines({ lines, textOf }: { lines: StoryLine[]; textOf?: (rule: string) => string | undefined }) {
  if (lines.length === 0) return null;
  const firstCited = (index: number) =>
    lines[index]?.rules.filter((rule) => lines.findIndex(({ rules }) => rules.includes(rule)) === index) ?? [];
  return (
    <ul class="lines">
      {lines.map((line, index) => (
        <li key={index} class={line.tone}>
          <Sentence line={line} />
          {textOf &&
            firstCited(index).map((rule) => (
              <p key={rule} class="rule-text">
                <code>{rule}</code> <Prose text={textOf(rule) ?? ""} />
              </p>
            ))}
        </li>
      ))}
    </ul>
  );
}
