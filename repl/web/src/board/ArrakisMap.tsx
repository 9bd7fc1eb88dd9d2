// The map. It is for the pointer and the eye: each thing that it shows or does is also in a panel, for the keyboard.

import type { DrawnTerritory, Ground, Journey, MapPoint } from "../protocol";
import { useExplainer } from "../why/Explainer";
import { CounterGroup } from "./Counters";
import { type Board, type Counter, colours, countersIn, lookOf, type Pointing } from "./table";

/** The places that cannot be chosen are shaded. If no more than these can be, they are also outlined. */
const FEW_PLACES = 30;

const classOf = ({ terrain, is_wall, is_added }: DrawnTerritory) =>
  `${terrain} ${is_wall ? "wall" : ""} ${is_added ? "added" : ""}`;

export function ArrakisMap({ board, pointing }: { board: Board; pointing?: Pointing }) {
  const { ground, cast, items, before } = board;
  const explainer = useExplainer();
  const [storm, stormWas] = [items, before].map((list) => lookOf(list, "storm")?.sector);
  const wedge = (sector?: number) => ground.sectors.find(({ number }) => number === sector)?.wedge;
  const mobile = lookOf(items, "mobile");
  const territories = ground.territories.filter(({ terrain }) => mobile || terrain !== "mobile");
  const counters = new Map(Object.keys(ground.spots).map((place) => [place, countersIn(board, place)]));
  const battlefield = lookOf(items, "battlefield")?.places ?? [];
  const isTouched = ({ pieces }: DrawnTerritory) =>
    pieces.some((place) => pointing?.chosen.includes(place) || counters.get(place)?.some((it) => it.isChanged));
  const outlineClass = (territory: DrawnTerritory) => {
    if (territory.pieces.some((place) => pointing?.faulty?.has(place))) return "faulty";
    if (territory.pieces.some((place) => battlefield.includes(place))) return "battle";
    return isTouched(territory) ? "touched" : undefined;
  };
  const press = (place: string, counter: Counter) =>
    pointing ? pointing.point(place) : explainer.item(counter.item, board);
  const mobileSpot = mobile && ground.spots[mobile.place];
  const mobileHome = ground.spots[territories.find(({ terrain }) => terrain === "mobile")?.pieces[0] ?? ""];

  return (
    <svg
      class={`map ${pointing ? "pointing" : ""} ${pointing?.lit && pointing.lit.size <= FEW_PLACES ? "few-lit" : ""} ${lookOf(items, "breach") ? "breached" : ""}`}
      viewBox="-116 -116 232 232"
      role="img"
      aria-label="Arrakis. The panel “Map” has the same in words."
    >
      <Patterns />
      <circle class="rim" r="107.5" />
      {territories.map((territory) => (
        <TerritoryGround key={territory.id} ground={ground} territory={territory} pointing={pointing} />
      ))}
      <g class="sectors">
        {ground.sectors.map(({ number, wedge, label }) => (
          <g key={number}>
            <path d={wedge} />
            <text {...label} class={number === storm ? "stormy" : undefined}>
              {number}
            </text>
          </g>
        ))}
      </g>
      <g class="outlines">
        {stormWas !== storm && stormWas && <path class="storm-was" d={wedge(stormWas)} />}
        {storm && <path class={stormWas === storm ? "storm" : "storm changed"} d={wedge(storm)} />}
        {territories.map((it) => outlineClass(it) && <path key={it.id} class={outlineClass(it)} d={it.outline} />)}
        {mobileSpot && mobileHome && (
          <g class="tether">
            <path d={`M${mobileHome.x},${mobileHome.y} ${mobileSpot.x},${mobileSpot.y}`} />
            <circle cx={mobileSpot.x} cy={mobileSpot.y} r="5.2" />
          </g>
        )}
      </g>
      <g class="names">
        {territories.map((territory) => (
          <g key={territory.id} class={`${classOf(territory)} ${isTouched(territory) ? "touched" : ""}`}>
            {territory.lines.map(([words, path], line) => (
              <g key={path}>
                <path id={`line-${territory.id}-${line}`} d={path} />
                <text>
                  <textPath href={`#line-${territory.id}-${line}`} startOffset="50%">
                    {words}
                  </textPath>
                </text>
              </g>
            ))}
          </g>
        ))}
      </g>
      <g class="arrows">
        {board.journeys.map((journey) => (
          <Arrow key={JSON.stringify(journey)} board={board} journey={journey} />
        ))}
      </g>
      {cast.seats.map((seat) => (
        <g
          key={seat.id}
          class="counter circle"
          style={colours(seat)}
          transform={`translate(${seat.circle.x} ${seat.circle.y})`}
        >
          <title>{`The player circle of ${seat.name}`}</title>
          <circle class="body" r="3.6" />
          <text class="count">{seat.mark}</text>
        </g>
      ))}
      {[...counters].map(([place, group]) => {
        const spot = ground.spots[place];
        if (!spot || group.length === 0) return null;
        return (
          <g
            key={place}
            class={group.some((it) => it.isChanged) ? "changed" : undefined}
            data-counters={place}
            transform={`translate(${spot.x} ${spot.y})`}
          >
            <CounterGroup counters={group} degrees={spot.row} onClick={(counter) => press(place, counter)} />
          </g>
        );
      })}
    </svg>
  );
}

function Patterns() {
  return (
    <defs>
      <pattern id="rock" width="2.4" height="2.4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect width="2.4" height="2.4" />
        <circle cx="1.2" cy="1.2" r=".26" />
      </pattern>
      <pattern id="gale" width="2.6" height="2.6" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <rect width="2.6" height="2.6" />
        <path d="M1.3,0v2.6" />
      </pattern>
      <marker id="head" viewBox="0 0 4 4" refX="2.5" refY="2" markerWidth="4" markerHeight="4" orient="auto">
        <path d="M0,0 4,2 0,4Z" />
      </marker>
    </defs>
  );
}

type GroundProps = { ground: Ground; territory: DrawnTerritory; pointing?: Pointing };

/** A territory, and over it the part of each sector that lies within it, to be pointed at. */
function TerritoryGround({ ground, territory, pointing }: GroundProps) {
  const state = (place: string) => {
    if (pointing?.chosen.includes(place)) return "chosen";
    if (!pointing?.lit) return "";
    return pointing.lit.has(place) ? "lit" : "unlit";
  };
  const shape = (place: string) =>
    ground.sectors.find(({ number }) => territory.pieces.length > 1 && number === ground.spots[place]?.sector)?.wedge;
  return (
    <g>
      <clipPath id={`within-${territory.id}`}>
        <path d={territory.outline} />
      </clipPath>
      <path class={`ground ${classOf(territory)}`} d={territory.outline} />
      {territory.pieces.map((place) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard chooses a place from a list.
        <path
          key={place}
          class={`piece ${state(place)}`}
          data-place={place}
          d={shape(place) ?? territory.outline}
          clip-path={`url(#within-${territory.id})`}
          onClick={() => pointing?.point(place)}
        >
          <title>{ground.spots[place]?.name}</title>
        </path>
      ))}
    </g>
  );
}

/** How far short of its ends an arrow stops, to clear the counters there. */
const CLEARANCE = 5;

/** Just beyond the rim of the map. */
const ORBIT = 115;

/** The nearest point in orbit, a little to one side so that an arrow from there misses the sector's number. */
function above({ x, y }: MapPoint): MapPoint {
  const angle = Math.atan2(y, x) + 0.07;
  return { x: ORBIT * Math.cos(angle), y: ORBIT * Math.sin(angle) };
}

/** A journey onto or off Arrakis crosses the rim. One between two worlds has no arrow. */
function Arrow({ board, journey }: { board: Board; journey: Journey }) {
  const [start, end] = [journey.from, journey.to].map((place) => board.ground.spots[place]);
  const [from, to] = [start ?? (end && above(end)), end ?? (start && above(start))];
  if (!from || !to) return null;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length <= 2 * CLEARANCE) return null;
  const at = (distance: number) =>
    `${from.x + ((to.x - from.x) * distance) / length},${from.y + ((to.y - from.y) * distance) / length}`;
  const path = `M${at(start ? CLEARANCE : 0)} ${at(end ? length - CLEARANCE : length)}`;
  return <path class={start && end ? undefined : "shipped"} d={path} />;
}
