// A whole game of the engine's, to step through within the workbench.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useCall } from "../engine";
import type { GameSubject } from "../protocol";
import { Absent } from "../ui/Awaited";
import { ReplayView } from "./ReplayView";

type ReviewProps = { about: GameSubject; from: "start" | "end"; children: ComponentChildren };

export function Review({ about, from, children }: ReviewProps) {
  const { reply, error } = useCall("Replay", { about });
  const [at, setAt] = useState(from === "start" ? 0 : Number.POSITIVE_INFINITY);
  const game = reply?.games[0];
  if (!reply || !game) {
    return (
      <div class="page stack">
        {children}
        <Absent error={error} />
      </div>
    );
  }
  return (
    <ReplayView replay={reply} game={game} at={at} goTo={setAt}>
      {children}
    </ReplayView>
  );
}
