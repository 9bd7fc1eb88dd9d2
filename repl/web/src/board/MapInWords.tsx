import { Entries } from "./Seats";
import type { Board } from "./table";

const KEY = [
  ["Plain, dotted and dark ground", "Sand, rock and a stronghold"],
  ["An octagon", "A revealed location or a place that a variant adds, inside the territory around it"],
  ["Hatching", "The storm. A dashed wedge is where it has just been"],
  ["A round counter", "A faction's forces. 8★2 is eight, of which two are starred. A white one is advisors"],
  ["An orange hexagon", "Spice"],
  ["A square", "A token. The list above names it"],
  ["A yellow ring", "It has just changed, and +3 or −3 says by how much. A dashed counter has just left"],
  ["An arrow", "A move. A dashed one, across the rim, is a journey onto or off Arrakis"],
  ["A red dashed outline", "The battle under way"],
  ["A dotted line to a ring", "Where the mobile stronghold in the corner points"],
];

export function MapInWords({ board }: { board: Board }) {
  const places = Object.entries(board.ground.spots).filter(([id]) => board.items.some(({ holder }) => holder === id));
  return (
    <>
      <h3>On Arrakis</h3>
      {places.length === 0 && <p class="faint">Nothing stands on Arrakis.</p>}
      {places.map(([id, { name }]) => (
        <div key={id} class="place">
          <h4>{name}</h4>
          <Entries board={board} holder={id} />
        </div>
      ))}
      <h3>How to read the map</h3>
      <dl class="key">
        {KEY.map(([sign, meaning]) => (
          <div key={sign}>
            <dt>{sign}</dt>
            <dd>{meaning}.</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
