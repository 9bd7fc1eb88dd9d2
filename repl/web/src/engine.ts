// Asking the engine, with the types of the protocol.

import { useEffect, useRef, useState } from "preact/hooks";
import type { AnswerLine, GameSubject, PageRequest, Replies, ScriptNews } from "./protocol";
import { server } from "./transport/server";
import { site } from "./transport/site";
import { messageOf } from "./ui/notices";

type Call = keyof Replies;
type Arguments<C extends Call> = Extract<PageRequest, Record<C, unknown>>[C];
type CallOptions = { signal?: AbortSignal; news?: (news: ScriptNews) => void; waits?: boolean };

const marks = document.getElementById("app")?.dataset ?? {};

/** Who serves the page: a file host, `sandtable web` without or with `--share`, or that to one seat's player. */
export const host = marks.host as "site" | "server" | "sharing" | "seat";

/** The game that a seat's link is for. */
export const linkedTable = marks.table;

export const transport = host === "site" ? site : server;

export const freshId = () => crypto.getRandomValues(new BigUint64Array(1)).join("");

const tab = freshId();

/** A request goes to the lane that holds what it is about. */
function laneFor(name: Call, { about, table }: { about?: GameSubject; table?: unknown }): string {
  if (linkedTable) return linkedTable;
  if (typeof table === "string") return table;
  if (typeof about === "object" && "table" in about) return about.table;
  if (name === "Run" || (typeof about === "object" && "run" in about)) return `job-${tab}`;
  return name === "Learn" || about === "lesson" ? `learn-${tab}` : `bench-${tab}`;
}

export async function call<C extends Call>(
  name: C,
  args: Arguments<C>,
  options: CallOptions = {},
): Promise<Replies[C]> {
  let last: AnswerLine = { error: "The answer was cut off." };
  const take = (line: AnswerLine) => {
    if ("news" in line) options.news?.(line.news);
    else last = line;
  };
  const send = options.waits ? transport.watch : transport.send;
  await send(laneFor(name, args as object), JSON.stringify({ [name]: args }), take, options.signal);
  if ("error" in last) throw new Error(last.error);
  return (last as { reply: Replies[C] }).reply;
}

export type Asked<T> = { reply?: T; error?: string; isPending: boolean };

/** The reply to a request that is made again whenever it changes. The old reply stays until the new one comes. */
export function useCall<C extends Call>(name: C, args: Arguments<C> | null): Asked<Replies[C]> {
  const key = JSON.stringify(args);
  const [state, setState] = useState<{ key?: string; reply?: Replies[C]; error?: string }>({});
  const latest = useRef(args);
  latest.current = args;
  useEffect(() => {
    if (!latest.current) return setState({ key });
    const stale = new AbortController();
    call(name, latest.current).then(
      (reply) => stale.signal.aborted || setState({ key, reply }),
      (error) => stale.signal.aborted || setState({ key, error: messageOf(error) }),
    );
    return () => stale.abort();
  }, [name, key]);
  return args ? { ...state, isPending: state.key !== key } : { isPending: false };
}
