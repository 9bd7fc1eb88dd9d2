// A game's scene, kept up to date. It outlasts a lost connection and a restart of the server.

import { useEffect, useState } from "preact/hooks";
import { call } from "../engine";
import type { TableDeed, TableScene } from "../protocol";
import { messageOf } from "../ui/notices";

const MILLISECONDS_TO_RETRY = 1_000;

export function useTable(table: string) {
  const [scene, setScene] = useState<TableScene>();
  const [error, setError] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const digest = scene?.digest ?? "";

  // Nothing is watched while a deed is on its way, so an older scene cannot arrive after a newer.
  useEffect(() => {
    if (isBusy) return;
    const stop = new AbortController();
    const { signal } = stop;
    (async () => {
      for (let waits = digest !== ""; !signal.aborted; ) {
        try {
          const changed = await call("Watch", { table, digest }, { signal, waits });
          if (signal.aborted) return;
          setError(undefined);
          if (changed) return setScene(changed);
          waits = true;
        } catch (error) {
          if (signal.aborted) return;
          setError(messageOf(error));
          waits = false;
          await new Promise((wake) => setTimeout(wake, MILLISECONDS_TO_RETRY));
        }
      }
    })();
    return () => stop.abort();
  }, [table, digest, isBusy]);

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
