// Choosing a game's rules, and who plays each seat.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Emblem } from "../board/Counters";
import { Liveries } from "../board/table";
import { draft, keep } from "../drafts";
import { call, host, useCall } from "../engine";
import type { CastSeat, Seating, Study, StudyStart, TableCard } from "../protocol";
import { go } from "../route";
import { lookAt } from "../rules/subject";
import { Faults, Fields } from "../sandbox/Fields";
import { aboutTheStart, followed, type KeptStudy, studyOf, variantsOf } from "../sandbox/studies";
import { useLatestLayout } from "../sandbox/useLayout";
import { momentOf } from "../story/Steps";
import { Absent } from "../ui/Awaited";
import { Button, Choices, Fold, Select } from "../ui/controls";
import { useWelcome } from "../welcome";

/** A game that was started before factions could be added has no liveries. */
export type KeptGame = Omit<TableCard, "liveries"> & Partial<TableCard> & { started: number };

const PERSON = "person";
const USUAL_LEVEL = "medium";

export function NewGame() {
  const { first_game } = useWelcome();
  const start = draft<StudyStart>("new-game") ?? first_game;
  const { layout, error, isBusy, send } = useLatestLayout(start, (start) => keep("new-game", start));
  if (!layout) return <Absent error={error} />;
  const variants = variantsOf(start).map(({ name }) => name);
  const showSheets = () => lookAt({ label: "The new game", about: aboutTheStart({ start }) }, "sheets");
  return (
    <>
      <h2>A new game</h2>
      <Players from={studyOf(start)} seats={layout.scene.cast.seats} isReady={!isBusy && layout.faults.length === 0}>
        <div>
          <Fold title="Change the factions and the rules">
            <Fields layout={layout} group={{ kind: "game" }} edit={send} />
          </Fold>
          <Fold title="Rulings">
            <Fields layout={layout} group={{ kind: "rulings" }} edit={send} />
          </Fold>
        </div>
        <p class="faint">
          {layout.scene.about[0]}.{variants.length > 0 && ` Played with ${variants.join(", ")}. `}
          {variants.length > 0 && layout.faults.length === 0 && (
            <button type="button" class="value" onClick={showSheets}>
              Sheets and cards
            </button>
          )}
        </p>
        <Faults layout={layout} edit={send} />
      </Players>
    </>
  );
}

export function NewGameFrom({ study }: { study: KeptStudy }) {
  const from = followed(study);
  const { reply, error } = useCall("Study", { study: from, sight: null, actor: null });
  if (!reply) return <Absent error={error} />;
  return (
    <>
      <h2>Play on from “{study.title}”</h2>
      <p>{momentOf(reply.scene)}. Whoever laid this position out knows its secrets.</p>
      <Players from={from} seats={reply.scene.cast.seats} isReady />
    </>
  );
}

type PlayersProps = { from: Study; seats: CastSeat[]; isReady: boolean; children?: ComponentChildren };

function Players({ from, seats, isReady, children }: PlayersProps) {
  const { levels } = useWelcome();
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [wanted, setWanted] = useState<Seating>();
  const own = seats.find(({ is_added }) => is_added) ?? seats[0];
  const playerOf = (seat: string) => chosen[seat] ?? (seat === own?.id ? PERSON : USUAL_LEVEL);
  const bots = Object.fromEntries(seats.map(({ id }) => [id, playerOf(id)]).filter(([, player]) => player !== PERSON));
  const hasCompany = seats.length - Object.keys(bots).length > 1;
  const seating = hasCompany ? (wanted ?? (host === "sharing" ? "apart" : "passing")) : "together";
  const players = [
    { id: PERSON, label: "A person" },
    ...levels.map(({ id, label }) => ({ id, label: `${label} bot` })),
  ];
  const seatings = [
    { id: "passing", label: "Hand this screen around" },
    {
      id: "apart",
      label: "A phone each",
      isOff: host !== "sharing",
      note: host === "sharing" ? "" : "needs sandtable web --share",
    },
    { id: "together", label: "One person plays them all" },
  ];
  const start = async () => {
    const card = await call("NewTable", { table: { from, bots, seating } });
    keep(`game/${card.id}`, { ...card, started: Date.now() } satisfies KeptGame);
    go("play", card.id);
  };
  return (
    <Liveries.Provider value={seats}>
      <div class="players">
        {seats.map(({ id, name }) => (
          <div key={id} class="row">
            <Emblem faction={id} isBare />
            <Select
              label={name}
              value={playerOf(id)}
              options={players}
              onChange={(player) => setChosen({ ...chosen, [id]: player })}
            />
          </div>
        ))}
      </div>
      {hasCompany && (
        <Choices
          legend="How do the people play?"
          value={seating}
          choices={seatings}
          onChange={(id) => setWanted(id as Seating)}
        />
      )}
      {children}
      <div class="row">
        <Button look="primary" isOff={!isReady} onClick={start}>
          Start the game
        </Button>
      </div>
    </Liveries.Provider>
  );
}
