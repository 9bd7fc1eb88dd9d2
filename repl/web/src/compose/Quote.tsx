// What an action would cost and do. Only this card can commit it.

import { useEffect, useRef } from "preact/hooks";
import type { JsonValue, QuoteCard } from "../protocol";
import { Lines } from "../story/Lines";
import { Button } from "../ui/controls";

type QuoteProps = { quote: QuoteCard; isOff: boolean; commit: (action: JsonValue) => unknown };

export function Quote({ quote, isOff, commit }: QuoteProps) {
  const box = useInSight<HTMLDivElement>("quote");
  return (
    <div ref={box} class="quote stack">
      <Lines lines={[quote.summary, ...quote.lines]} />
      <div class="row commit">
        <Button look="primary" isOff={isOff} onClick={() => commit(quote.action)}>
          Do it
        </Button>
        {quote.cost > 0 && <b>It costs {quote.cost} spice.</b>}
      </div>
    </div>
  );
}

/** A box that scrolls into sight when `subject` changes, since on a phone it is often below the fold. */
export function useInSight<E extends HTMLElement>(subject: string) {
  const box = useRef<E>(null);
  useEffect(() => void (subject && box.current?.scrollIntoView({ block: "nearest" })), [subject]);
  return box;
}
