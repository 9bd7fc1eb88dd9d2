// One lane of the static site. `repl/site/src/lib.rs` is the other side of these functions.

import { createStore, get, update } from "idb-keyval";
import type { WorkerTask, WorkerWord } from "./site";

type Engine = { memory: WebAssembly.Memory; input(length: number): number; restore(): void; answer(): void };

const shelf = createStore("sandtable-shelf", "records");

/** Each record as the engine last saw it stored. */
const known = new Map<string, string | undefined>();
const unstored = new Map<string, string>();
let engine: Engine;
let lastLine = "";

const tell = (word: WorkerWord) => postMessage(word);

function read(at: number, length: number): string {
  return new TextDecoder().decode(new Uint8Array(engine.memory.buffer, at, length));
}

function write(text: string) {
  const bytes = new TextEncoder().encode(text);
  const at = engine.input(bytes.length);
  new Uint8Array(engine.memory.buffer, at, bytes.length).set(bytes);
}

const imports = {
  say(at: number, length: number) {
    lastLine = read(at, length);
    if (lastLine.startsWith('{"news"')) tell({ line: lastLine });
  },
  keep(key: number, keyLength: number, record: number, recordLength: number) {
    unstored.set(read(key, keyLength), read(record, recordLength));
  },
  milliseconds: () => performance.now(),
  random: () => crypto.getRandomValues(new BigInt64Array(1))[0],
};

async function restore(key: string) {
  const record = await get<string>(key, shelf);
  if (record === undefined || record === known.get(key)) return;
  known.set(key, record);
  write(`${key}\n${record}`);
  engine.restore();
}

async function store() {
  for (const [key, record] of unstored) {
    const replace = (stored?: string) => {
      if (stored !== known.get(key)) throw new Error("another tab changed it at the same moment");
      return record;
    };
    await update(key, replace, shelf);
    known.set(key, record);
  }
  unstored.clear();
}

self.onmessage = async ({ data }: MessageEvent<WorkerTask>) => {
  try {
    engine ??= (await WebAssembly.instantiate(data.engine, { worker: imports })).exports as Engine;
    for (const key of data.lane.startsWith("learn-") ? ["progress"] : [data.lane, `${data.lane}.stops`])
      await restore(key);
    write(data.request);
    engine.answer();
  } catch {
    return tell({ failure: null });
  }
  await store().then(
    () => tell({ line: lastLine }),
    (error: Error) => tell({ failure: `This browser could not keep that, so it was not done: ${error.message}.` }),
  );
};
