// A position that is being edited. Edits go to the engine one after another, each on the result of the last.

import { useEffect, useRef, useState } from "preact/hooks";
import { call } from "../engine";
import type { LayoutEdit, LayoutScene, StudyStart } from "../protocol";
import { scripts } from "../script/scripts";
import { messageOf } from "../ui/notices";
import { same } from "./studies";

export function useLayout(start: StudyStart, onChange: (start: StudyStart, before: StudyStart) => void) {
  const [shown, setShown] = useState<{ layout?: LayoutScene; selected: string | null; error?: string }>({
    selected: null,
  });
  const [waiting, setWaiting] = useState(0);
  const latest = useRef({ start, selected: null as string | null, queue: Promise.resolve(), onChange }).current;
  latest.onChange = onChange;

  /** With no edit it only looks again. */
  const send = (edit: LayoutEdit | null, selected = latest.selected) => {
    latest.selected = selected;
    setWaiting((count) => count + 1);
    latest.queue = latest.queue.then(async () => {
      try {
        const before = latest.start;
        const layout = await call("Layout", { layout: { start: before, selected, edit, scripts: scripts() } });
        if (edit && !same(layout.start, before)) {
          latest.start = layout.start;
          latest.onChange(layout.start, before);
        }
        setShown({ layout, selected });
      } catch (error) {
        setShown((earlier) => ({ ...earlier, error: messageOf(error) }));
      }
      setWaiting((count) => count - 1);
    });
  };

  // It is looked at when it is first shown, and when it is changed from outside, as by an undo.
  useEffect(() => {
    if (shown.layout && start === latest.start) return;
    latest.start = start;
    send(null);
  }, [start]);
  return { ...shown, isBusy: waiting > 0, send };
}

/** The same for a form that starts games, which always plays a script as it is now. */
export function useLatestLayout(start: StudyStart, onChange: (start: StudyStart) => void) {
  const own = useLayout(start, onChange);
  const isOutdated = own.layout?.is_outdated ?? false;
  useEffect(() => void (isOutdated && own.send("refresh")), [isOutdated]);
  return { ...own, isBusy: own.isBusy || isOutdated };
}
