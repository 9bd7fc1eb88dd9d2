// The engine behind `sandtable web`. Addresses are relative to the page's own, which holds the token.

import type { AnswerLine } from "../protocol";
import type { Transport } from "./transport";

/** Browsers finish a request after its page has closed only if it is small. */
const LONGEST_KEEPALIVE = 15_000;

async function ask(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, { headers: { "content-type": "application/json" }, ...init }).catch((error) => {
    throw init?.signal?.aborted ? error : new Error("The server cannot be reached. Is `sandtable web` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

async function converse(path: string, body: string, take: (line: AnswerLine) => void, signal?: AbortSignal) {
  const response = await ask(path, { method: "POST", body, signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    const lines = (rest + read.value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) take(JSON.parse(line));
  }
}

let readAt = 0;

/** The same in all the tabs that hear of one another's changes. */
function writer(): string {
  const id = localStorage.getItem("sandtable.writer") ?? crypto.randomUUID();
  localStorage.setItem("sandtable.writer", id);
  return id;
}

export const server: Transport = {
  send: (lane, request, take, signal) => converse(`call/${lane}`, request, take, signal),
  watch: (lane, request, take, signal) => converse(`watch/${lane}`, request, take, signal),
  async drafts(accept) {
    const asked = Date.now();
    if (accept(await (await ask("drafts")).json())) readAt = asked;
  },
  async keep(key, value) {
    const body = JSON.stringify({ key, value, writer: writer(), read_at: readAt });
    await ask("drafts", { method: "PUT", body, keepalive: body.length < LONGEST_KEEPALIVE });
  },
  opening: async () => (await ask("opening")).json(),
  links: async (table, seats) => (await ask(`links/${table}`, { method: "POST", body: JSON.stringify(seats) })).json(),
};
