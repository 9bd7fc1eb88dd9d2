// The games that have been started here, and the way to another.

import { Emblem } from "../board/Counters";
import { Liveries } from "../board/table";
import { draft, draftsOf, keep, useDrafts } from "../drafts";
import { address } from "../route";
import type { KeptStudy } from "../sandbox/studies";
import { Button } from "../ui/controls";
import { useWelcome } from "../welcome";
import { type KeptGame, NewGame, NewGameFrom } from "./NewGame";
import { Table } from "./Table";

const SEATINGS = { together: "Against bots", passing: "At one screen", apart: "Shared by links" };

export function Play({ route: [first, second] }: { route: string[] }) {
  useDrafts();
  const { factions } = useWelcome();
  const study = first === "from" ? draft<KeptStudy>(`study/${second}`) : undefined;
  if (first && first !== "from") return <Table key={first} id={first} />;

  const games = draftsOf<KeptGame>("game").sort(([, one], [, other]) => other.started - one.started);
  const forget = (id: string) => confirm("Take this game off the list?") && keep(`game/${id}`, null);
  return (
    <div class="page columns">
      <section class="stack" aria-label="A new game">
        {study ? <NewGameFrom study={study} /> : <NewGame />}
      </section>
      <section class="stack" aria-label="Your games">
        <h2>Your games</h2>
        {games.length === 0 && <p class="faint">A game that you start is listed here, and is kept after every move.</p>}
        <ul class="list">
          {games.map(([id, { people, bots, seating, started, liveries = factions }]) => (
            <li key={id} class="picker">
              <a href={address("play", id)}>
                <b class="row">
                  <Liveries.Provider value={liveries}>
                    {people.map((seat) => (
                      <span key={seat}>
                        <Emblem faction={seat} />
                      </span>
                    ))}
                  </Liveries.Provider>
                </b>
                {SEATINGS[seating]}, {people.length + bots.length} seats, started {new Date(started).toLocaleString()}
              </a>
              <Button look="quiet" label="Take off the list" onClick={() => forget(id)}>
                ×
              </Button>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}
