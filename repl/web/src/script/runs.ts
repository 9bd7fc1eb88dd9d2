// The script that is running or last ran. It goes on while the reader looks at another part.

import { call } from "../engine";
import type { RunReport, ScriptFault, ScriptNews } from "../protocol";
import { messageOf } from "../ui/notices";
import { Store } from "../ui/store";
import { amongTheOthers } from "./scripts";

export type Chart = Exclude<ScriptNews, { kind: "progress" }>;

export type Run = {
  path: string;
  charts: Chart[];
  progress?: Extract<ScriptNews, { kind: "progress" }>;
  /** While it is running. */
  cancel?: () => void;
  report?: RunReport;
  error?: string;
  /** Why it could not be tried as a variant. */
  mistakes?: ScriptFault[];
};

export const lastRun = new Store<Run | null>(null);

export async function run(path: string) {
  lastRun.value?.cancel?.();
  const stop = new AbortController();
  let own: Run = { path, charts: [] };
  const update = (change: Partial<Run>) => {
    if (stop.signal.aborted) return;
    own = { ...own, ...change };
    lastRun.set(own);
  };
  const cancel = () => {
    update({ cancel: undefined, error: "The run was cancelled." });
    stop.abort();
  };
  update({ cancel });
  const news = (news: ScriptNews) =>
    update(news.kind === "progress" ? { progress: news } : { charts: [...own.charts, news] });
  try {
    update({
      report: await call("Run", { script: amongTheOthers(path) }, { signal: stop.signal, news }),
      cancel: undefined,
    });
  } catch (error) {
    update({ error: messageOf(error), cancel: undefined });
  }
}
