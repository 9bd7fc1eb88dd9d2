// The steps of a game. A battle's result comes first in its step.

import { Emblem } from "../board/Counters";
import type { BattleCard, GameScene, Step } from "../protocol";
import { Lines, Sentence } from "./Lines";

export const momentOf = ({ turn, phase }: { turn: number; phase: string }) => `Turn ${turn}, ${phase}`;

function Battle({ battle }: { battle: BattleCard }) {
  return (
    <div class="battle-card">
      <p class="result">
        <Sentence line={battle.result} />
      </p>
      <div class="sides">
        {battle.sides.map(({ faction, has_won, plan, total, terms }) => (
          <div key={faction} class={has_won ? "won" : undefined}>
            <p class="total">
              <span>
                <Emblem faction={faction} />
              </span>
              <b>{total}</b>
            </p>
            {terms.length > 0 ? <Lines lines={terms} /> : <p>{plan}</p>}
          </div>
        ))}
      </div>
    </div>
  );
}

export function StepStory({ step, textOf }: { step: Step; textOf?: (rule: string) => string | undefined }) {
  return (
    <>
      {step.battles.map((battle) => (
        <Battle key={battle.place} battle={battle} />
      ))}
      <Lines lines={step.lines} textOf={textOf} />
    </>
  );
}

/** In order, under a heading for each phase. */
export function Steps({ steps }: { steps: Step[] }) {
  const isFirstOfPhase = (step: Step, index: number) =>
    index === 0 || momentOf(step) !== momentOf(steps[index - 1] ?? step);
  return (
    <div class="steps">
      {steps.map((step, index) => (
        <div key={index}>
          {isFirstOfPhase(step, index) && <h4>{momentOf(step)}</h4>}
          <StepStory step={step} />
        </div>
      ))}
    </div>
  );
}

export function FreshSteps({ scene, title }: { scene: GameScene; title: string }) {
  return (
    <div class="stack" aria-live="polite">
      <Lines lines={scene.threats} />
      {scene.fresh > 0 && (
        <>
          <h3>{title}</h3>
          <Steps steps={scene.steps.slice(-scene.fresh)} />
        </>
      )}
    </div>
  );
}

/** Who won the battles just fought, which would otherwise be pushed out of sight by the next question. */
export function FreshResults({ scene }: { scene: GameScene }) {
  const battles = scene.steps.slice(scene.steps.length - scene.fresh).flatMap((step) => step.battles);
  if (battles.length === 0) return null;
  return (
    <div class="headlines">
      <Lines lines={battles.map(({ result }) => result)} />
    </div>
  );
}
