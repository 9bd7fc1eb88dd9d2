// The frame that every game is shown in: the map, with panels beside or below it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameScene, Ground, Journey } from "../protocol";
import { Button } from "../ui/controls";
import { useKeys } from "../ui/keyboard";
import { mediaStore, useStore } from "../ui/store";
import { type Panel, Tabs } from "../ui/Tabs";
import { ArrakisMap } from "./ArrakisMap";
import { MapInWords } from "./MapInWords";
import { Seats } from "./Seats";
import { type Board, groundOf, type Pointing } from "./table";
import { Worlds } from "./Worlds";

const hasThreeColumns = mediaStore("(min-width: 1180px)");

/** A round of moves would cover the map in arrows, so only the latest few are drawn. */
const MOST_ARROWS = 6;

/** `planned` are the journeys of an action that is being considered, which are shown in place of those just made. */
export function boardOf(ground: Ground, scene: GameScene, planned: Journey[] = []): Board {
  const made = scene.steps.slice(scene.steps.length - scene.fresh).flatMap((step) => step.journeys);
  return {
    ...scene,
    ground: groundOf(ground, scene.cast, scene.items),
    journeys: planned.length > 0 ? planned : made.slice(-MOST_ARROWS),
  };
}

type StageProps = {
  board: Board;
  caption: string;
  pointing?: Pointing;
  /** The first has a column of its own where there is room. */
  panels: [Panel, ...Panel[]];
  /** The seat whose view it is. */
  seat?: string | null;
  /** When this changes, the first panel is read from its top again. */
  moment?: unknown;
  footer?: ComponentChildren;
};

export function Stage({ board, caption, pointing, panels, seat, moment, footer }: StageProps) {
  const isWide = useStore(hasThreeColumns);
  const [isZoomed, setZoomed] = useState(false);
  const [isFolded, setFolded] = useState(false);
  const pane = useRef<HTMLDivElement>(null);
  useKeys({ z: () => setZoomed(!isZoomed) });
  useLayoutEffect(() => void (isZoomed && pane.current && followTheChange(pane.current)), [isZoomed, moment]);

  const [first, ...others] = panels;
  const rest = [
    { label: "Seats", content: <Seats board={board} first={seat} /> },
    ...others,
    { label: "Map", content: <MapInWords board={board} /> },
  ];
  return (
    <div class={isFolded ? "stage folded" : "stage"}>
      <div class="table">
        <p class="caption">{caption}</p>
        <div class="zoom">
          <Button label="Zoom the map (Z)" isPressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
            Zoom
          </Button>
        </div>
        <div class="zoom fold">
          <Button onClick={() => setFolded(!isFolded)}>{isFolded ? "Show map" : "Hide map"}</Button>
        </div>
        <div ref={pane} class={isZoomed ? "pane zoomed" : "pane"} tabIndex={isZoomed ? 0 : undefined}>
          <ArrakisMap board={board} pointing={pointing} />
        </div>
        <Worlds board={board} pointing={pointing} />
      </div>
      <div class="lead">
        <Tabs panels={isWide ? [first] : [first, ...rest]} moment={moment} />
        {footer}
      </div>
      {isWide && (
        <div class="aside">
          <Tabs panels={rest} />
        </div>
      )}
    </div>
  );
}

function followTheChange(pane: HTMLElement) {
  const target = pane.querySelector("[data-counters].changed") ?? pane.querySelector(".storm.changed");
  const [to, from] = [target ?? pane.querySelector(".rim"), pane].map((element) => element?.getBoundingClientRect());
  if (!to || !from || (!target && pane.scrollLeft > 0)) return;
  pane.scrollBy(to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2);
}
