// The engine of the static site: one Worker for each lane, and the browser's own storage.

import { createStore, del, entries, set } from "idb-keyval";
import { XzReadableStream } from "xz-decompress";
import type { AnswerLine, JsonValue } from "../protocol";
import type { Transport } from "./transport";

const STOPPED = "That needed more time or memory than is allowed, so it was stopped. Nothing that was kept is lost.";

/** For any request but a script's run, which goes on until it is cancelled. */
const MILLISECONDS_FOR_A_REQUEST = 120_000;
const MILLISECONDS_BETWEEN_LOOKS = 2_000;
const MOST_LANES = 6;

export type WorkerTask = { engine: WebAssembly.Module; lane: string; request: string };

/** A worker that has failed says why, and is of no further use. */
export type WorkerWord = { line: string } | { failure: string | null };

let compiled: Promise<WebAssembly.Module> | undefined;

/** `repl/site/build` packs the engine, so that the download is small whatever the file host compresses. */
async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch("engine.wasm.xz");
  if (!response.ok || !response.body) throw new Error("This site's file `engine.wasm.xz` is missing.");
  const engine = await new Response(new XzReadableStream(response.body)).arrayBuffer().catch(() => {
    throw new Error("This site's file `engine.wasm.xz` did not arrive whole. Reload the page to try again.");
  });
  return WebAssembly.compile(engine);
}

class Lane {
  private worker?: Worker;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private name: string) {}

  send(request: string, take: (line: AnswerLine) => void, signal?: AbortSignal): Promise<void> {
    const turn = this.queue.then(() => this.converse(request, take, signal));
    this.queue = turn.catch(() => this.stop());
    return turn;
  }

  retire() {
    this.queue = this.queue.then(() => this.stop());
  }

  private stop() {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private async converse(request: string, take: (line: AnswerLine) => void, signal?: AbortSignal) {
    compiled ??= compile();
    const task: WorkerTask = { engine: await compiled, lane: this.name, request };
    if (signal?.aborted) return;
    this.worker ??= new Worker("worker.js", { type: "module" });
    const worker = this.worker;
    const ending = this.name.startsWith("job-") ? signal : AbortSignal.timeout(MILLISECONDS_FOR_A_REQUEST);
    await new Promise<void>((resolve, reject) => {
      ending?.addEventListener("abort", () => reject(new Error(STOPPED)));
      worker.onerror = () => reject(new Error(STOPPED));
      worker.onmessage = ({ data }: MessageEvent<WorkerWord>) => {
        if ("failure" in data) return reject(new Error(data.failure ?? STOPPED));
        const line: AnswerLine = JSON.parse(data.line);
        take(line);
        if (!("news" in line)) resolve();
      };
      worker.postMessage(task);
    });
  }
}

/** The most recently used is last. */
const lanes = new Map<string, Lane>();

function laneOf(name: string): Lane {
  const lane = lanes.get(name) ?? new Lane(name);
  lanes.delete(name);
  lanes.set(name, lane);
  for (const [oldName, old] of [...lanes].slice(0, -MOST_LANES)) {
    old.retire();
    lanes.delete(oldName);
  }
  return lane;
}

const drafts = createStore("sandtable-drafts", "drafts");

export const site: Transport = {
  send: (lane, request, take, signal) => laneOf(lane).send(request, take, signal),
  async watch(lane, request, take, signal) {
    await new Promise((wake) => setTimeout(wake, MILLISECONDS_BETWEEN_LOOKS));
    await site.send(lane, request, take, signal);
  },
  drafts: async (accept) => accept(Object.fromEntries(await entries<string, JsonValue>(drafts))),
  keep: (key, value) => (value === null ? del(key, drafts) : set(key, value, drafts)),
  opening: async () => null,
  links: async () => [],
};
