// A battle plan, with the odds beside it.

import type { ComponentChildren } from "preact";
import { useCall } from "../engine";
import type { PlanOdds } from "../protocol";
import { Lines } from "../story/Lines";
import { Absent } from "../ui/Awaited";
import { Button, Fold } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Prose } from "../ui/Prose";
import { BestPlay } from "./BestPlay";
import type { Composer } from "./useComposer";

function Chance({ odds }: { odds: PlanOdds }) {
  return (
    <div class="chance">
      <b>{odds.chance}</b>
      <meter value={odds.share} aria-label="Chance to win" />
    </div>
  );
}

function OwnOdds({ odds }: { odds: PlanOdds }) {
  const figures = [
    ["If the opponent saw it", odds.worst_case],
    ["Forces lost, on average", odds.forces_lost],
    ["Spice gained, on average", odds.spice],
    ["Leader lost", odds.leader_lost],
  ];
  return (
    <>
      <Chance odds={odds} />
      <dl class="entries">
        {figures.map(([title, figure]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {odds.risks.map((risk) => (
        <p key={risk}>{risk}</p>
      ))}
    </>
  );
}

/** `children` are the plan's rows and its quote. */
export function PlanDialog({ composer, children }: { composer: Composer; children: ComponentChildren }) {
  const { about, composition } = composer;
  const best = useCall("Odds", { about, plan: null });
  const own = useCall("Odds", composition.quote && { about, plan: composition.quote.action });
  // This one is the slowest, so it waits for the others.
  const solved = useCall("BestPlay", best.reply ? { about } : null);
  const assumptions = [best, solved].flatMap(({ reply }) => reply?.assumptions ?? []);
  const ownOdds = own.reply?.plans[0];
  return (
    <Dialog title="Your battle plan" isWide onClose={() => composer.begin(null)}>
      <Lines lines={composition.heading.lines} />
      <div class="plan">
        <div class="stack">{children}</div>
        <section class="stack" aria-label="The odds">
          <div class={own.isPending || composer.isPending ? "card stack stale" : "card stack"} aria-live="polite">
            <h3>This plan's chance to win</h3>
            {ownOdds ? <OwnOdds odds={ownOdds} /> : <Absent error={own.error} />}
          </div>
          <h3>The best plans</h3>
          {best.reply ? <Prose text={best.reply.verdict} /> : <Absent error={best.error} />}
          {best.reply?.plans.map((odds) => (
            <div key={odds.plan} class="best-plan">
              <Chance odds={odds} />
              <span>{odds.plan}</span>
              <Button label={`Use: ${odds.plan}`} onClick={() => composer.pickAll(odds.picks)}>
                Use
              </Button>
            </div>
          ))}
          <h3>If both sides play their best</h3>
          {solved.reply ? <BestPlay card={solved.reply} composer={composer} /> : <Absent error={solved.error} />}
          <Fold title="What the odds assume">
            {assumptions.map((assumption) => (
              <p key={assumption}>
                <Prose text={assumption} />
              </p>
            ))}
          </Fold>
        </section>
      </div>
    </Dialog>
  );
}
