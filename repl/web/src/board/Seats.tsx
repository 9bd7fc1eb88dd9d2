// What each seat has, and what belongs to the whole table. Every entry opens its "why".

import type { BoardItem } from "../protocol";
import { Fold } from "../ui/controls";
import { Prose } from "../ui/Prose";
import { useExplainer } from "../why/Explainer";
import { Emblem } from "./Counters";
import { type Board, colours, isChanged } from "./table";

/** Those that a player looks for first. The rest follow by name. */
const FIRST_TITLES = ["Spice", "Cards", "Hand", "Side", "Population", "Battle number"];

const rank = (title: string) => (FIRST_TITLES.includes(title) ? FIRST_TITLES.indexOf(title) : FIRST_TITLES.length);

export function Entries({ board, holder }: { board: Board; holder: string }) {
  const explainer = useExplainer();
  const own = (items: BoardItem[]) => items.filter((item) => item.holder === holder);
  const facts = own(board.items);
  const all = [...facts, ...own(board.knowledge)];
  const titles = [...new Set(all.map(({ title }) => title))].sort((one, other) => rank(one) - rank(other));
  const entry = (item: BoardItem) => {
    const isAFact = facts.includes(item);
    if (!isAFact && item.rules.length === 0) return <span key={item.key}>{item.words}</span>;
    return (
      <button
        key={item.key}
        type="button"
        class={isAFact && isChanged(board, item) ? "value changed" : "value"}
        onClick={() => (isAFact ? explainer.item(item, board) : explainer.rules(item.rules))}
      >
        {item.words}
      </button>
    );
  };
  return (
    <dl class="entries">
      {titles.map((title) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{all.filter((item) => item.title === title).map(entry)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** `first` is the seat whose view it is. */
export function Seats({ board, first }: { board: Board; first?: string | null }) {
  const seats = [...board.cast.seats].sort((one, other) => Number(other.id === first) - Number(one.id === first));
  return (
    <>
      {seats.map((seat) => (
        <section key={seat.id} class="seat" style={colours(seat)} aria-label={seat.name}>
          <h3>
            <Emblem faction={seat.id} />
          </h3>
          <Entries board={board} holder={`seat/${seat.id}`} />
          {board.cast.worlds
            .filter(({ native }) => native === seat.id)
            .map((world) => (
              <Fold key={world.id} title={world.name}>
                <Entries board={board} holder={world.id} />
              </Fold>
            ))}
        </section>
      ))}
      <section aria-label="The table">
        <h3>The table</h3>
        <Entries board={board} holder="table" />
        {board.about.map((line) => (
          <p key={line} class="faint">
            <Prose text={line} />
          </p>
        ))}
      </section>
    </>
  );
}
