// A game's scene, kept up to date. It outlasts a lost connection and a restart of the server.

import { useEffect, useState } from "preact/hooks";
import { call } from "../engine";
import type { TableDeed, TableScene } from "../protocol";
import { messageOf } from "../ui/notices";
import { Store, useStore } from "../ui/store";

const MILLISECONDS_TO_RETRY = 1_000;
const MILLISECONDS_BETWEEN_GLANCES = 3_000;

const sleep = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

/** A browser opens only six connections to a server, so a tab that is out of sight does not hold one waiting. */
const hiding = new Store(document.hidden);
document.addEventListener("visibilitychange", () => hiding.set(document.hidden));

export function useTable(table: string) {
  const [scene, setScene] = useState<TableScene>();
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const isHidden = useStore(hiding);
  const digest = scene?.digest ?? "";

  // Nothing is watched while a deed is on its way, so an older scene cannot arrive after a newer.
  useEffect(() => {
    if (isBusy) return;
    const stop = new AbortController();
    const { signal } = stop;
    (async () => {
      for (let waits = digest !== ""; !signal.aborted; ) {
        try {
          const changed = await call("Watch", { table, digest }, { signal, waits: waits && !isHidden });
          if (signal.aborted) return;
          setError(undefined);
          if (changed) return setScene(changed);
          waits = true;
          if (isHidden) await sleep(MILLISECONDS_BETWEEN_GLANCES);
        } catch (error) {
          if (signal.aborted) return;
          setError(messageOf(error));
          waits = false;
          await sleep(MILLISECONDS_TO_RETRY);
        }
      }
    })();
    return () => stop.abort();
  }, [table, digest, isBusy, isHidden]);

  const send = async (deed: TableDeed) => {
    setBusy(true);
    try {
      setScene(await call("Play", { table, deed }));
    } finally {
      setBusy(false);
    }
  };
  return { scene, error, isBusy, send };
}
