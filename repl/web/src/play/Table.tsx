// A game that is being played, as this screen may see it.

import { useEffect, useState } from "preact/hooks";
import { boardOf, Stage } from "../board/Stage";
import { useComposer } from "../compose/useComposer";
import { call, linkedTable } from "../engine";
import { download } from "../files";
import type { StopsLevel } from "../protocol";
import { Review } from "../replay/Review";
import { go } from "../route";
import { addStudy, studyOfSave } from "../sandbox/studies";
import { homebrewPanel } from "../sheets/HomebrewPanel";
import { Lines } from "../story/Lines";
import { FreshResults, FreshSteps, momentOf, Steps } from "../story/Steps";
import { Absent, Problem } from "../ui/Awaited";
import { Button, Picker, Select } from "../ui/controls";
import { useWelcome } from "../welcome";
import { GameContext } from "../why/GameContext";
import { engineSource } from "../why/source";
import { SeatLinks } from "./SeatLinks";
import { Standing } from "./Standing";
import { useTable } from "./useTable";

const STOPS = [
  { id: "chances", label: "When a pass would lose me something" },
  { id: "karama", label: "Also whenever my Karama could stop something" },
  { id: "all", label: "Whenever I could do anything" },
];

export function Table({ id }: { id: string }) {
  const { ground } = useWelcome();
  const { scene: table, error, isBusy, send } = useTable(id);
  const [isReviewing, setReviewing] = useState(false);
  const about = { table: id };
  const composer = useComposer(table?.composition, about, table?.stamp ?? "");
  const isAsked = table?.standing.kind === "asked";
  useEffect(() => {
    document.title = `${isAsked ? "Your turn" : "Play"} · sandtable`;
  }, [isAsked]);

  if (!table) {
    return (
      <div class="page">
        <Absent error={error} />
      </div>
    );
  }
  if (isReviewing) {
    return (
      <Review about={about} from="end">
        <Button onClick={() => setReviewing(false)}>Back to the game</Button>
      </Review>
    );
  }

  const { scene, people, may } = table;
  const seat = table.composition?.seat;
  const isHost = table.seating === "apart" && !linkedTable;
  const others = scene.cast.seats.filter((it) => table.seating !== "apart" && people.includes(it.id) && it.id !== seat);
  const isOver = table.standing.kind === "ended";
  const play = (
    <>
      {error && <Problem text={error} />}
      {table.objections.length > 0 && (
        <div class="objection" role="alert">
          <Lines lines={table.objections} />
        </div>
      )}
      {!isOver && <FreshResults scene={scene} />}
      <Standing table={table} composer={composer} isBusy={isBusy} send={send} />
      {isHost && !isOver && <SeatLinks table={id} seats={people} />}
      {others.length > 0 && !isOver && (
        <Picker
          label="Act out of turn as"
          verb="Go"
          options={others.map(({ id, name }) => ({ id, label: name }))}
          onPick={(seat) => send({ turn_to: seat })}
        />
      )}
      <FreshSteps scene={scene} title="Since your last move" />
    </>
  );
  const game = (
    <>
      {seat && (
        <Select
          label="Stop to ask me"
          value={table.stops}
          options={STOPS}
          onChange={(level) => send({ set_stops: level as StopsLevel })}
        />
      )}
      {table.bots.length > 0 && (
        <p>
          Bots play{" "}
          {table.bots
            .map(([id, level]) => `${scene.cast.seats.find((it) => it.id === id)?.name} (${level})`)
            .join(", ")}
          .
        </p>
      )}
      {may.save && (
        <>
          <p class="faint">A save, and the sandbox, show every seat's secrets.</p>
          <div class="row">
            <Button onClick={async () => download("game.json", await call("Save", { about }))}>Download a save</Button>
            <Button
              onClick={async () => go("sandbox", addStudy("From a game", studyOfSave(await call("Save", { about }))))}
            >
              Open in the sandbox
            </Button>
          </div>
        </>
      )}
    </>
  );
  const story = (
    <>
      <Button onClick={() => setReviewing(true)}>Step through the game</Button>
      <Steps steps={scene.steps} />
    </>
  );
  const footer = table.seating !== "apart" && (
    <div class="stepper even">
      {table.seating === "together" ? (
        <Button isOff={!may.undo || isBusy} onClick={() => send("undo")}>
          Undo
        </Button>
      ) : (
        <Button isOff={!seat} onClick={() => send("put_away")}>
          Hide my secrets
        </Button>
      )}
    </div>
  );
  return (
    <GameContext cast={scene.cast} source={engineSource(about)}>
      <Stage
        board={boardOf(ground, scene, composer?.composition.quote?.journeys)}
        caption={momentOf(scene)}
        pointing={composer?.pointing}
        seat={seat}
        moment={table.stamp}
        panels={[
          { label: "Play", content: play },
          { label: "Story", content: story },
          { label: "Game", content: game },
          ...homebrewPanel(scene.cast, about, "Your game"),
        ]}
        footer={footer}
      />
    </GameContext>
  );
}
