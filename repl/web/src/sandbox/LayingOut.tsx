// Laying out a study's position, by pointing and by its fields.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Emblem } from "../board/Counters";
import { boardOf, Stage } from "../board/Stage";
import type { FieldGroup, StudyStart } from "../protocol";
import { homebrewPanel } from "../sheets/HomebrewPanel";
import { momentOf } from "../story/Steps";
import { Absent, Problem } from "../ui/Awaited";
import { Button, Choices, Fold, Select } from "../ui/controls";
import { useWelcome } from "../welcome";
import { GameContext } from "../why/GameContext";
import { engineSource } from "../why/source";
import { Faults, Fields, hasFault, inGroup } from "./Fields";
import { Sharing } from "./Sharing";
import { StudyBar, type StudyProps } from "./StudyBar";
import { aboutTheStart, keepStudy } from "./studies";
import { useLayout } from "./useLayout";

const AMOUNTS = [
  { id: "1", label: "+1" },
  { id: "5", label: "+5" },
  { id: "-1", label: "−1" },
  { id: "-100", label: "Clear" },
];

const SELECT = "Select";

export function LayingOut({ id, study }: StudyProps) {
  const { ground } = useWelcome();
  const [history, setHistory] = useState({ earlier: [] as StudyStart[], later: [] as StudyStart[] });
  const [brushLabel, setBrushLabel] = useState(SELECT);
  const [amount, setAmount] = useState("1");
  const setStart = (start: StudyStart) => keepStudy(id, { ...study, start, at: 0 });
  const { layout, selected, error, isBusy, send } = useLayout(study.start, (start, before) => {
    setHistory(({ earlier }) => ({ earlier: [...earlier, before], later: [] }));
    setStart(start);
  });
  if (!layout) {
    return (
      <div class="page stack">
        <StudyBar id={id} study={study} />
        <Absent error={error} />
      </div>
    );
  }

  const { earlier, later } = history;
  const [undone, redone] = [earlier.at(-1), later.at(-1)];
  const undo = (start: StudyStart) => {
    setHistory({ earlier: earlier.slice(0, -1), later: [...later, study.start] });
    setStart(start);
  };
  const redo = (start: StudyStart) => {
    setHistory({ earlier: [...earlier, study.start], later: later.slice(0, -1) });
    setStart(start);
  };
  const brush = layout.brushes.find(({ label }) => label === brushLabel);
  const pointing = {
    chosen: selected ? [selected] : [],
    faulty: new Set(layout.faults.flatMap(({ places }) => places)),
    point: (place: string) => send(brush ? { brush: { kind: brush.kind, by: Number(amount) } } : null, place),
  };
  const fold = (title: ComponentChildren, group: FieldGroup, isOpen = false) =>
    inGroup(layout, group).length > 0 && (
      <Fold
        key={JSON.stringify(group)}
        title={[title, hasFault(layout, group) && <b class="fault-mark"> has a fault</b>]}
        isOpen={isOpen}
      >
        <Fields layout={layout} group={group} edit={send} />
      </Fold>
    );
  const brushes = layout.brushes.map(({ label, faction }) => ({
    id: label,
    label: [faction && <Emblem faction={faction} isBare />, label],
  }));
  const about = aboutTheStart(study);
  const hasItsOwnRules = layout.scene.cast.has_a_variant && layout.faults.length === 0;
  const hasABoard = layout.places.length > 0;

  const form = (
    <div class="stack" aria-busy={isBusy}>
      <StudyBar id={id} study={study} hasFaults={layout.faults.length > 0} />
      {error && <Problem text={error} />}
      <Faults layout={layout} edit={send} />
      {layout.is_outdated && (
        <p class="card">
          The variant's script has changed since this study took a copy of it.{" "}
          <Button onClick={() => send("refresh")}>Use it as it is now</Button>
        </p>
      )}
      {hasABoard && (
        <>
          <Choices
            legend="What a click on the map puts down"
            value={brush?.label ?? SELECT}
            choices={[{ id: SELECT, label: "Nothing" }, ...brushes]}
            onChange={setBrushLabel}
          />
          {brush && brush.kind !== "storm" && (
            <Choices legend="How many" value={amount} choices={AMOUNTS} onChange={setAmount} />
          )}
          <div class="card stack">
            <Select
              label="Place"
              value={selected ?? ""}
              options={[{ id: "", label: "Point at the map, or choose…" }, ...layout.places]}
              onChange={(place) => send(null, place || null)}
            />
            <Fields key={selected} layout={layout} group={{ kind: "selected" }} edit={send} />
          </div>
        </>
      )}
      <div>
        {fold("Seats and rules", { kind: "game" }, !hasABoard)}
        {fold("Turn, phase, storm and alliances", { kind: "moment" })}
        {layout.scene.cast.seats.map((seat) => fold(<Emblem faction={seat.id} />, { kind: "seat", seat: seat.id }))}
        {fold("Tokens and factions' own pieces", { kind: "tokens" })}
        {fold("Leaders and decks", { kind: "decks" })}
        {fold("Rulings", { kind: "rulings" })}
      </div>
    </div>
  );
  const footer = (
    <div class="stepper even">
      <Button isOff={!undone || isBusy} onClick={() => undone && undo(undone)}>
        Undo
      </Button>
      <Button isOff={!redone || isBusy} onClick={() => redone && redo(redone)}>
        Redo
      </Button>
    </div>
  );
  return (
    <GameContext cast={layout.scene.cast} source={{ rule: engineSource(hasItsOwnRules ? about : "printed").rule }}>
      <Stage
        board={boardOf(ground, layout.scene)}
        caption={momentOf(layout.scene)}
        pointing={hasABoard ? pointing : undefined}
        panels={[
          { label: "Position", content: form },
          { label: "Share", content: <Sharing id={id} study={{ ...study, at: 0 }} /> },
          ...homebrewPanel(layout.scene.cast, about, study.title),
        ]}
        footer={footer}
      />
    </GameContext>
  );
}
