// What an action would cost and do. Only this card can commit it.

import type { JsonValue, QuoteCard } from "../protocol";
import { Lines } from "../story/Lines";
import { Button } from "../ui/controls";

type ActionTaker = (action: JsonValue) => unknown;

type QuoteProps = {
  quote: QuoteCard;
  /** Why a bot would do it. */
  reason?: string;
  isOff: boolean;
  commit: ActionTaker;
  explore?: ActionTaker;
};

export function Quote({ quote, reason, isOff, commit, explore }: QuoteProps) {
  return (
    <div class="quote stack">
      <Lines lines={[quote.summary, ...quote.lines]} />
      {reason && (
        <p>
          <b>Why:</b> {reason}
        </p>
      )}
      <div class="row commit">
        <Button look="primary" isOff={isOff} onClick={() => commit(quote.action)}>
          Do it
        </Button>
        {quote.cost > 0 && <b>It costs {quote.cost} spice.</b>}
        {explore && (
          <Button look="quiet" isOff={isOff} onClick={() => explore(quote.action)}>
            Every ending
          </Button>
        )}
      </div>
    </div>
  );
}
