// Why a number is what it is: each step that changed it, the latest first.

import type { BoardItem, Step } from "../protocol";
import { momentOf, StepStory } from "../story/Steps";
import { Awaited } from "../ui/Awaited";
import { Fold } from "../ui/controls";
import type { Past, WhySource } from "./Explainer";

type Change = { step: Step; from?: string; to?: string; index: number };

function changesOf(key: string, { replay, game, steps }: Past): Change[] {
  const wordsAmong = (indexes: number[]) => indexes.map((it) => replay.items[it]).find((it) => it?.key === key)?.words;
  const moments = replay.games[game]?.moments.slice(0, steps) ?? [];
  return moments.flatMap(({ step: at, gone, come }, index) => {
    const [step, from, to] = [replay.steps[at], wordsAmong(gone), wordsAmong(come)];
    return step && from !== to ? [{ step, from, to, index }] : [];
  });
}

function summary({ step, from, to, index }: Change): string {
  if (index === 0) return `At the start: ${to}`;
  return `${momentOf(step)}: from ${from ?? "none"} to ${to ?? "none"}`;
}

export function ItemHistory({ item, source }: { item: BoardItem; source: WhySource }) {
  if (!source.past) return <p>It is so because the position is laid out that way.</p>;
  return (
    <Awaited load={source.past}>
      {(past) =>
        changesOf(item.key, past)
          .reverse()
          .map((change, order) => (
            <Fold key={change.index} title={summary(change)} isOpen={order === 0}>
              <StepStory step={change.step} />
            </Fold>
          ))
      }
    </Awaited>
  );
}
