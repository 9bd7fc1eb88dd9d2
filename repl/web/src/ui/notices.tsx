// One line at the foot of the page, for what went wrong or was done out of sight.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Prose } from "./Prose";
import { Store, useStore } from "./store";

const MILLISECONDS_SHOWN = 3_000;

const notice = new Store<{ text: string; isFault: boolean } | null>(null);

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

const clearFault = () => notice.value?.isFault && notice.set(null);
addEventListener("hashchange", clearFault);

/** It stays until it is dismissed, or the reader does something else. */
export const complain = (error: unknown) => notice.set({ text: messageOf(error), isFault: true });

export function inform(text: string) {
  const shown = { text, isFault: false };
  notice.set(shown);
  setTimeout(() => notice.value === shown && notice.set(null), MILLISECONDS_SHOWN);
}

export async function attempt(work: () => unknown) {
  clearFault();
  try {
    await work();
  } catch (error) {
    complain(error);
  }
}

export function Notices() {
  const shown = useStore(notice);
  const box = useRef<HTMLDivElement>(null);
  // As a popover it lies above any dialog that is open.
  useLayoutEffect(() => void (shown && box.current?.showPopover?.()), [shown]);
  return (
    <div role="status">
      {shown && (
        <div ref={box} popover="manual" class={shown.isFault ? "notice fault" : "notice"}>
          <Prose text={shown.text} />
          <button type="button" aria-label="Dismiss" onClick={() => notice.set(null)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
