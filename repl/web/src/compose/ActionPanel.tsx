// What a seat is asked, all that it can do, and the controls of what it has begun.

import { useEffect, useRef, useState } from "preact/hooks";
import { Emblem } from "../board/Counters";
import type { JsonValue, Offer } from "../protocol";
import { Lines, Sentence } from "../story/Lines";
import { Problem } from "../ui/Awaited";
import { Button } from "../ui/controls";
import { PlanDialog } from "./PlanDialog";
import { Quote } from "./Quote";
import { Rows } from "./Rows";
import { SuggestionDialog } from "./SuggestionDialog";
import type { Composer } from "./useComposer";

type ActionPanelProps = {
  composer: Composer;
  /** An earlier action is still on its way. */
  isBusy: boolean;
  commit: (action: JsonValue) => unknown;
  /** Shows every ending of an action, where the reader may see every secret. */
  explore?: (action: JsonValue) => unknown;
};

export function ActionPanel({ composer, isBusy, commit, explore }: ActionPanelProps) {
  const { seat, heading, offers, offer, quote, objections } = composer.composition;
  const [isSuggesting, setSuggesting] = useState(false);
  const next = composer.composition.rows.find(({ chosen }) => chosen === null)?.id;
  // What a pick leads to is brought into sight. Until there is one, the question itself must stay there.
  const news = [next, quote && "quote", ...objections.map(({ text }) => text)].join();
  const end = useInSight<HTMLDivElement>(composer.isBegun && !composer.isPending ? news : "");
  const isPlanning = offers.some(({ id, role }) => id === offer && role.kind === "plan");
  const button = ({ id, label, role }: Offer) => (
    <Button
      key={id}
      look={role.kind === "plan" ? "primary" : role.kind === "pass" ? "final" : undefined}
      isOff={isBusy}
      isPressed={role.kind === "pass" || role.kind === "plan" ? undefined : id === offer}
      onClick={() => (role.kind === "pass" ? commit(role.action) : composer.begin(id))}
    >
      {label}
    </Button>
  );
  const asides = offers.filter(({ role }) => role.kind === "aside");
  // An answer that has no alternative is begun already, and needs no button.
  const answers = offers.filter((it) => !asides.includes(it) && (offers.length > 1 || it.id !== offer || isPlanning));
  const form = (
    <>
      <Rows composer={composer} />
      <div ref={end} class="stack" aria-live="polite">
        {objections.length > 0 && (
          <div class="objection">
            <Lines lines={objections} />
          </div>
        )}
        {composer.error && <Problem text={composer.error} />}
        {quote && <Quote quote={quote} isOff={isBusy || composer.isPending} commit={commit} explore={explore} />}
      </div>
    </>
  );
  return (
    <section
      class="action stack"
      aria-label="Action"
      aria-busy={isBusy || composer.isPending}
      data-prompt={heading.prompt}
    >
      <h2>
        <small>
          <Emblem faction={seat} />
        </small>
        <Sentence line={heading.occasion} />
      </h2>
      <Lines lines={heading.lines} />
      <div class="row offers">
        {answers.filter(({ role }) => role.kind !== "pass").map(button)}
        {heading.prompt && (
          <Button look="quiet" onClick={() => setSuggesting(true)}>
            Suggest
          </Button>
        )}
        {answers.filter(({ role }) => role.kind === "pass").map(button)}
      </div>
      {asides.length > 0 && (
        <div class="row offers asides">
          <span class="faint">{heading.prompt ? "Also:" : "It can still:"}</span>
          {asides.map(button)}
        </div>
      )}
      {isPlanning ? <PlanDialog composer={composer}>{form}</PlanDialog> : form}
      {isSuggesting && (
        <SuggestionDialog about={composer.about} isBusy={isBusy} commit={commit} onClose={() => setSuggesting(false)} />
      )}
    </section>
  );
}

/** When `subject` changes, the box is scrolled into sight or, if it is empty, the open row beside it. */
function useInSight<E extends HTMLElement>(subject: string) {
  const box = useRef<E>(null);
  const shown = useRef("");
  useEffect(() => {
    if (!subject || subject === shown.current) return;
    shown.current = subject;
    const openRow = box.current?.parentElement?.querySelector("[data-row=open]");
    (box.current?.hasChildNodes() ? box.current : openRow)?.scrollIntoView({ block: "nearest" });
  }, [subject]);
  return box;
}
