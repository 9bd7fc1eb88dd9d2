// One game, step by step. The replay page is this and little else.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Stage } from "../board/Stage";
import { groundOf } from "../board/table";
import type { Replay, ReplayGame } from "../protocol";
import { momentOf, StepStory } from "../story/Steps";
import { Button, Checkbox, Select } from "../ui/controls";
import { useKeys } from "../ui/keyboard";
import type { WhySource } from "../why/Explainer";
import { GameContext } from "../why/GameContext";

type ReplayViewProps = {
  replay: Replay;
  game: ReplayGame;
  /** From 0. One past the end shows the end. */
  at: number;
  goTo: (step: number) => void;
  /** For the head of the story. */
  children?: ComponentChildren;
};

/** The indexes of the items on the table after each step. */
function tablesOf({ moments }: ReplayGame): number[][] {
  let table: number[] = [];
  return moments.map(({ gone, come }) => {
    table = [...table.filter((index) => !gone.includes(index)), ...come];
    return table;
  });
}

export function ReplayView({ replay, game, at: wanted, goTo, children }: ReplayViewProps) {
  const [showsRules, setShowsRules] = useState(true);
  const tables = useMemo(() => tablesOf(game), [game]);
  const steps = useMemo(() => game.moments.flatMap(({ step }) => replay.steps[step] ?? []), [replay, game]);
  const last = steps.length - 1;
  const at = Math.max(0, Math.min(wanted, last));
  const go = (step: number) => goTo(Math.max(0, Math.min(step, last)));
  const moments = steps.map(momentOf);
  const starts = [...moments.keys()].filter((index) => moments[index] !== moments[index - 1]);
  useKeys({
    ArrowLeft: () => go(at - 1),
    ArrowRight: () => go(at + 1),
    "Shift+ArrowLeft": () => go(starts.findLast((start) => start < at) ?? 0),
    "Shift+ArrowRight": () => go(starts.find((start) => start > at) ?? last),
    Home: () => go(0),
    End: () => go(last),
    r: () => setShowsRules(!showsRules),
  });

  const step = steps[at];
  if (!step) return null;
  const itemsAt = (index: number) =>
    (tables[index] ?? [])
      .flatMap((it) => replay.items[it] ?? [])
      .sort((one, other) => one.key.localeCompare(other.key));
  const board = {
    ...game,
    ground: groundOf(replay.ground, game.cast, itemsAt(at)),
    items: itemsAt(at),
    before: itemsAt(Math.max(at - 1, 0)),
    knowledge: [],
    journeys: step.journeys,
  };
  const ruleOf = (id: string) => replay.rules[game.rules[id] ?? -1];
  const source: WhySource = {
    async rule(id) {
      const { title = id, text = "" } = ruleOf(id) ?? {};
      return {
        article: { id, title, text, example: null, details: [], rulings: [], related: [], source: null },
        bearing: [],
      };
    },
    past: async () => ({ replay, game: replay.games.indexOf(game), steps: at + 1 }),
  };
  const battles = steps.flatMap((step, index) => step.battles.map((battle) => ({ battle, step, index })));

  const story = (
    <>
      {children}
      <div class="stack" aria-live="polite">
        <h2>{momentOf(step)}</h2>
        <StepStory step={step} textOf={showsRules ? (id) => ruleOf(id)?.text : undefined} />
      </div>
      <Checkbox label="Show the rules' texts (R)" isOn={showsRules} onChange={setShowsRules} />
    </>
  );
  const battleList = (
    <ol class="list">
      {battles.length === 0 && <li class="faint">No battle is fought in this game.</li>}
      {battles.map(({ battle, step, index }) => (
        <li key={index}>
          <button type="button" aria-current={index === at} onClick={() => go(index)}>
            <b>
              Turn {step.turn}, {battle.place}
            </b>
            {battle.result.text}
          </button>
        </li>
      ))}
    </ol>
  );
  const stepper = (
    <div class="stepper">
      <Button isOff={at === 0} onClick={() => go(at - 1)}>
        Back
      </Button>
      <Select
        label="Phase"
        hidesLabel
        value={String(starts.findLast((start) => start <= at))}
        options={starts.map((start) => ({ id: String(start), label: moments[start] ?? "" }))}
        onChange={(start) => go(Number(start))}
      />
      <Button look="primary" isOff={at === last} onClick={() => go(at + 1)}>
        Next
      </Button>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${at + 1}: ${moments[at]}`}
        min={1}
        max={last + 1}
        value={at + 1}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber - 1)}
      />
      <output>
        {at + 1} / {last + 1}
      </output>
    </div>
  );
  return (
    <GameContext cast={game.cast} source={source}>
      <Stage
        board={board}
        caption={replay.sight}
        moment={`${game.number}/${at}`}
        panels={[
          { label: "Story", content: story },
          { label: "Battles", content: battleList },
        ]}
        footer={stepper}
      />
    </GameContext>
  );
}
