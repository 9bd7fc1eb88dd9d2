// A battle's value when both sides play as well as they can, and the plans that each mixes.

import type { BestPlayCard, BestPlayCase, MixedPlan } from "../protocol";
import { Button, Fold } from "../ui/controls";
import { Prose } from "../ui/Prose";
import type { Composer } from "./useComposer";

function Share({ part, composer }: { part: MixedPlan; composer: Composer }) {
  const { picks } = part;
  return (
    <div class="best-plan">
      <div class="chance">
        <b>{part.percent}</b>
        <meter value={part.share} aria-label="How often to play it" />
      </div>
      <span>{part.plan}</span>
      {picks && (
        <Button label={`Use from the mix: ${part.plan}`} onClick={() => composer.pickAll(picks)}>
          Use
        </Button>
      )}
    </div>
  );
}

function Case({ shown, composer }: { shown: BestPlayCase; composer: Composer }) {
  return (
    <>
      {shown.heading && <p>{shown.heading}</p>}
      <p>How often to make each plan:</p>
      {shown.plans.map((part) => (
        <Share key={part.plan} part={part} composer={composer} />
      ))}
      <Fold title="What the opponent plays">
        {shown.replies.map((reply) => (
          <p key={reply}>{reply}</p>
        ))}
      </Fold>
    </>
  );
}

export function BestPlay({ card, composer }: { card: BestPlayCard; composer: Composer }) {
  const [likeliest, ...others] = card.cases.map((shown) => (
    <Case key={shown.heading} shown={shown} composer={composer} />
  ));
  return (
    <>
      <Prose text={card.verdict} />
      {likeliest}
      {others.length > 0 && <Fold title="Other ways in which it may open">{others}</Fold>}
    </>
  );
}
