// The Homeworlds, in a row beside the map. They are places too, and can be pointed at.

import { useExplainer } from "../why/Explainer";
import { CounterIcon, describe } from "./Counters";
import { type Board, colours, countersIn, isChanged, lookOf, type Pointing } from "./table";

export function Worlds({ board, pointing }: { board: Board; pointing?: Pointing }) {
  const explainer = useExplainer();
  if (board.cast.worlds.length === 0) return null;
  const battlefield = lookOf(board.items, "battlefield")?.places ?? [];
  return (
    <ul class="worlds" aria-label="Homeworlds">
      {board.cast.worlds.map(({ id, name, native }) => {
        const side = board.items.find(({ holder, look }) => holder === id && look.kind === "side");
        const counters = countersIn(board, id);
        const states = [
          pointing?.lit && (pointing.lit.has(id) ? "lit" : "unlit"),
          pointing?.chosen.includes(id) && "chosen",
          pointing?.faulty?.has(id) && "faulty",
          battlefield.includes(id) && "battle",
        ];
        return (
          <li key={id}>
            <button
              type="button"
              class={["world", ...states.filter(Boolean)].join(" ")}
              data-place={id}
              style={colours(board.cast.seats.find((seat) => seat.id === native))}
              onClick={() => (pointing ? pointing.point(id) : side && explainer.item(side, board))}
            >
              <b>{name}</b>
              <span
                class={`side ${lookOf(side ? [side] : [], "side")?.high ? "high" : "low"} ${side && isChanged(board, side) ? "changed" : ""}`}
              >
                {side?.words}
              </span>
              <span class="counters">
                {counters.map((counter) => (
                  <CounterIcon key={counter.item.key} counter={counter} />
                ))}
                <span class="unseen">{counters.map(describe).join(", ")}</span>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
