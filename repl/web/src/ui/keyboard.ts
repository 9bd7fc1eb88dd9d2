// Keys that work anywhere on a page, and keeping the focus from being lost.

import { useLayoutEffect, useRef } from "preact/hooks";

const MOVING_KEYS = /^(Arrow|Home|End)/;

/** Whether the focused control has its own use for a key. A list uses the keys that move, but can spare the letters. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog, textarea, [contenteditable]")) return true;
  if (target instanceof HTMLSelectElement) return !target.closest(".stepper") || /^Arrow(Up|Down)/.test(key);
  if (!(target instanceof HTMLInputElement) || target.type === "checkbox") return false;
  if (target.type === "range") return false;
  return target.type !== "radio" || MOVING_KEYS.test(key);
}

/** `actions` is by key, as in `ArrowLeft`, `Shift+ArrowLeft` or `z`. */
export function useKeys(actions: Record<string, () => void>) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const name = event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${event.key}`;
      const action = latest.current[name];
      if (!action || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** When the focused control goes away, the focus moves to the nearest thing around it that is left. */
export function keepTheFocus(root: HTMLElement) {
  let around: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    around = event.composedPath().filter((node) => node instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (around[0]?.isConnected !== false || document.activeElement !== document.body) return;
    around.find((element) => element.isConnected && element.hasAttribute("tabindex"))?.focus({ preventScroll: true });
  }).observe(root, { childList: true, subtree: true });
}
