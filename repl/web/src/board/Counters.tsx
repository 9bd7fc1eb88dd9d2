// The pieces. All that a counter says is within its own outline, so none can cover another's number.

import type { Counter } from "./table";
import { colours, useLivery } from "./table";

const HEIGHT = 7;
const GAP = 0.5;
const MOST_IN_A_ROW = 3;

const signed = (change: number) => (change > 0 ? `+${change}` : `−${-change}`);

/** The count, with how many of them are starred. */
function figure({ look, change, isGone }: Counter): string {
  if (look.shape === "token") return look.count > 1 ? `×${look.count}` : "";
  if (isGone) return signed(change);
  return look.elite ? `${look.count}★${look.elite}` : String(look.count);
}

const hasChange = ({ change, isGone, look }: Counter) => change !== 0 && !isGone && change !== look.count;

function widthOf(counter: Counter): number {
  const top = hasChange(counter) ? 3.5 + signed(counter.change).length : 0;
  return Math.max(HEIGHT, 1.45 * top + 2.6, 2.3 * figure(counter).length + 2);
}

export const describe = ({ item, isGone }: Counter) => `${item.title}: ${isGone ? "gone" : item.words}`;

function CounterFace({ counter }: { counter: Counter }) {
  const { look, change, isChanged, isGone } = counter;
  const livery = useLivery(look.faction);
  const mark = look.shape === "spice" ? "" : look.mark || livery?.mark;
  const top = [mark, hasChange(counter) && signed(change)].filter(Boolean).join(" ");
  const bottom = figure(counter);
  const [x, y] = [widthOf(counter) / 2, HEIGHT / 2];
  const corner = look.shape === "token" ? 0.8 : y;
  const outline =
    look.shape === "spice"
      ? { d: `M${-x - 0.4},0 ${-x + 1.8},${-y} ${x - 1.8},${-y} ${x + 0.4},0 ${x - 1.8},${y} ${-x + 1.8},${y}Z` }
      : undefined;
  const shape = (name: string) =>
    outline ? (
      <path class={name} {...outline} />
    ) : (
      <rect class={name} x={-x} y={-y} width={2 * x} height={2 * y} rx={corner} />
    );
  return (
    <g class={`counter ${look.shape} ${isGone ? "gone" : ""}`} style={colours(livery)}>
      <title>{describe(counter)}</title>
      {isChanged && !isGone && shape("halo")}
      {shape("body")}
      {top && (
        <text class="mark" y={bottom ? -1.6 : 0}>
          {top}
        </text>
      )}
      {bottom && (
        <text class="count" y={top ? 1.25 : 0}>
          {bottom}
        </text>
      )}
    </g>
  );
}

/** One counter outside the map. */
export function CounterIcon({ counter }: { counter: Counter }) {
  const width = widthOf(counter) + 2;
  return (
    <svg
      class="icon"
      viewBox={`${-width / 2} -4.5 ${width} 9`}
      style={{ aspectRatio: `${width} / 9` }}
      aria-hidden="true"
    >
      <CounterFace counter={counter} />
    </svg>
  );
}

type GroupProps = { counters: Counter[]; degrees: number; onClick: (counter: Counter) => void };

/** The counters of one place, in rows that run in a direction. */
export function CounterGroup({ counters, degrees, onClick }: GroupProps) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const width = Math.max(...counters.map(widthOf));
  // The least distance in each direction at which two upright counters do not overlap.
  const apart = (across: number, down: number) => Math.min(width / Math.abs(across), HEIGHT / Math.abs(down)) + GAP;
  const rows = Math.ceil(counters.length / MOST_IN_A_ROW);
  const columns = Math.ceil(counters.length / rows);
  return (
    <g class="group">
      {counters.map((counter, index) => {
        const along = ((index % columns) - (columns - 1) / 2) * apart(cos, sin);
        const aside = (Math.floor(index / columns) - (rows - 1) / 2) * apart(sin, cos);
        return (
          // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the same in the panel "Map".
          <g
            key={counter.item.key}
            transform={`translate(${along * cos - aside * sin} ${along * sin + aside * cos})`}
            onClick={() => onClick(counter)}
          >
            <CounterFace counter={counter} />
          </g>
        );
      })}
    </g>
  );
}

/** A faction's disc, and its name unless the words around it have that. */
export function Emblem({ faction, isBare }: { faction: string; isBare?: boolean }) {
  const livery = useLivery(faction);
  return (
    <>
      <span class="emblem" style={colours(livery)} data-mark={livery?.mark} aria-hidden="true" />
      {!isBare && livery?.name}
    </>
  );
}
