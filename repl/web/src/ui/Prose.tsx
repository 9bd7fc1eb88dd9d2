import type { ComponentChildren } from "preact";

const MARKS = /(`[^`]+`|\[[a-z_]+(?:\.[a-z_]+)+\])/;

type ProseProps = { text: string; cite?: (rule: string) => ComponentChildren };

/** Text in which backticks mark code and `[a.rule]` cites a rule. Nothing else in it is markup. */
export function Prose({ text, cite }: ProseProps) {
  const part = (words: string, index: number) => {
    if (index % 2 === 0) return words;
    if (words.startsWith("`")) return <code>{words.slice(1, -1)}</code>;
    return cite ? cite(words.slice(1, -1)) : words;
  };
  return <span>{text.split(MARKS).map(part)}</span>;
}
