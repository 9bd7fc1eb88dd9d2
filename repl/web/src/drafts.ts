// The page's own work, kept across a reload. Every open tab sees each change.
//
// What is kept here must open in every later release: `study/ID`, `script/PATH`, `game/ID`, `pack` and `new-game`.

import { transport } from "./engine";
import type { JsonValue } from "./protocol";
import { complain, messageOf } from "./ui/notices";
import { Store, useStore } from "./ui/store";

const MILLISECONDS_TO_RETRY = 3_000;

const drafts = new Store<Record<string, unknown>>({});
const otherTabs = new BroadcastChannel("sandtable-drafts");
const unsent = new Set<string>();
let isSending = false;

const put = (key: string, value: unknown) => drafts.set({ ...drafts.value, [key]: value });
const send = (key: string) => transport.keep(key, (drafts.value[key] ?? null) as JsonValue);

otherTabs.onmessage = ({ data: [key, value] }) => put(key, value);
addEventListener("pagehide", () => unsent.forEach(send));

/** They are read again whenever the reader comes back to the page, perhaps from the workbench in another browser. */
export async function loadDrafts() {
  await readAgain();
  // While the server is away, what the page has is the best there is.
  addEventListener("focus", () => isSending || unsent.size > 0 || readAgain().catch(() => {}));
}

function readAgain() {
  const before = drafts.value;
  const isSame = (key: string, value: unknown) => JSON.stringify(value) === JSON.stringify(before[key]);
  return transport.drafts((stored) => {
    if (drafts.value !== before) return false;
    // One that has not changed stays the same object, so that nothing that shows it starts over.
    const newer = Object.entries(stored).map(([key, value]) => [key, isSame(key, value) ? before[key] : value]);
    drafts.set(Object.fromEntries(newer));
    return true;
  });
}

export const draft = <T>(key: string) => (drafts.value[key] ?? undefined) as T | undefined;

/** A null removes it. */
export function keep(key: string, value: unknown) {
  put(key, value);
  otherTabs.postMessage([key, value]);
  unsent.add(key);
  sendAll();
}

/** One at a time, so that an older value cannot overtake a newer. */
async function sendAll() {
  if (isSending) return;
  isSending = true;
  for (const key of unsent) {
    unsent.delete(key);
    try {
      await send(key);
    } catch (error) {
      unsent.add(key);
      complain(`Your latest change is not kept yet. ${messageOf(error)}`);
      setTimeout(sendAll, MILLISECONDS_TO_RETRY);
      break;
    }
  }
  isSending = false;
}

/** Those whose keys begin with `kind/`, by the rest of the key. */
export function draftsOf<T>(kind: string): [string, T][] {
  const own = Object.entries(drafts.value).filter(([key, value]) => key.startsWith(`${kind}/`) && value !== null);
  return own.map(([key, value]) => [key.slice(kind.length + 1), value as T]);
}

/** Draws the component again whenever a draft changes. */
export function useDrafts() {
  useStore(drafts);
}
