// Acting for any seat of a study, and moving back and forth through its lines.

import { useState } from "preact/hooks";
import { boardOf, Stage } from "../board/Stage";
import { ActionPanel } from "../compose/ActionPanel";
import { useComposer } from "../compose/useComposer";
import { call, useCall } from "../engine";
import type { JsonValue, StudyMove } from "../protocol";
import { run } from "../script/runs";
import { homebrewPanel } from "../sheets/HomebrewPanel";
import { FreshResults, FreshSteps, momentOf, Steps } from "../story/Steps";
import { Absent, Problem } from "../ui/Awaited";
import { Button, Picker, Select } from "../ui/controls";
import { useKeys } from "../ui/keyboard";
import { useWelcome } from "../welcome";
import { GameContext } from "../why/GameContext";
import { engineSource } from "../why/source";
import { Moves } from "./Moves";
import { openQuestion } from "./questions";
import { Sharing } from "./Sharing";
import { StudyBar, type StudyProps } from "./StudyBar";
import { aboutTheStart, followed, keepStudy, withMove } from "./studies";

export function Acting({ id, study }: StudyProps) {
  const { ground } = useWelcome();
  const { sight } = study;
  const position = `${study.line}/${study.at}`;
  const [chosen, setChosen] = useState({ position, actor: null as string | null });
  const [isMoving, setMoving] = useState(false);
  const line = followed(study);
  const asked = useCall("Study", { study: line, sight, actor: chosen.position === position ? chosen.actor : null });
  const shown = asked.reply;
  const actor = shown?.composition?.seat ?? null;
  const about = { study: { study: line, sight, actor } };
  const moment = `${position}/${actor}/${sight}`;
  const composer = useComposer(shown?.composition, about, moment);

  const last = shown && !asked.isPending ? shown.moves.length : line.line.length;
  const goTo = (at: number) => keepStudy(id, { ...study, at: Math.max(0, Math.min(at, last)) });
  useKeys({
    ArrowLeft: () => goTo(study.at - 1),
    ArrowRight: () => goTo(study.at + 1),
    Home: () => goTo(0),
    End: () => goTo(last),
  });
  if (!shown) {
    return (
      <div class="page stack">
        <StudyBar id={id} study={study} />
        <Absent error={asked.error} />
      </div>
    );
  }

  const isBusy = asked.isPending || isMoving;
  /** A move is tried before it is kept, so one that fails leaves no line behind. */
  const make = async (move: StudyMove) => {
    const next = withMove({ ...study, at: Math.min(study.at, last) }, move);
    setMoving(true);
    try {
      const tried = await call("Study", { study: followed(next), sight, actor: null });
      if (tried.moves.length < next.at) throw new Error(tried.fault ?? "");
      keepStudy(id, next);
    } finally {
      setMoving(false);
    }
  };
  const explore = async (seat: string, action: JsonValue) =>
    void run(await openQuestion(study, "every_ending", { explore: [seat, action] }));
  const { scene, awaited } = shown;
  const seats = scene.cast.seats.map(({ id, name }) => ({ id, label: name }));
  const actors = seats.map(({ id, label }) => ({ id, label: awaited.includes(id) ? `${label} (asked)` : label }));

  const act = (
    <>
      <StudyBar id={id} study={study} />
      <div class="pair">
        <Select
          label="Show"
          value={sight ?? ""}
          options={[
            { id: "", label: "Everything" },
            ...seats.map(({ id, label }) => ({ id, label: `What ${label} sees` })),
          ]}
          onChange={(seat) => keepStudy(id, { ...study, sight: seat || null })}
        />
        {!sight && actor && (
          <Select label="Act for" value={actor} options={actors} onChange={(actor) => setChosen({ position, actor })} />
        )}
      </div>
      {shown.fault && (
        <>
          <Problem text={shown.fault} />
          <Button
            onClick={() => keepStudy(id, { ...study, lines: study.lines.with(study.line, line.line.slice(0, last)) })}
          >
            Drop the moves that do not fit
          </Button>
        </>
      )}
      <FreshResults scene={scene} />
      {composer && (
        <ActionPanel
          composer={composer}
          isBusy={isBusy}
          commit={(action) => make({ act: [composer.composition.seat, action] })}
          explore={(action) => explore(composer.composition.seat, action)}
        />
      )}
      <div class="row">
        {shown.onward.map(({ label, make: move }) => (
          <Button key={label} look="primary" isOff={isBusy} onClick={() => make(move)}>
            {label}
          </Button>
        ))}
      </div>
      {actor && (
        <div class="row">
          <Button look="quiet" isOff={isBusy} onClick={() => openQuestion(study, "find_a_line", { find_line: actor })}>
            Find a line…
          </Button>
        </div>
      )}
      <FreshSteps scene={scene} title="What the last move did" />
      {shown.skips.length > 0 && (
        <Picker
          label="Skip ahead to"
          verb="Go"
          options={shown.skips.map(({ label, make }) => ({ id: JSON.stringify(make), label }))}
          onPick={(move) => make(JSON.parse(move))}
        />
      )}
    </>
  );
  const footer = (
    <div class="stepper even">
      <Button isOff={study.at === 0} onClick={() => goTo(study.at - 1)}>
        Undo
      </Button>
      <output>
        Move {Math.min(study.at, last)} of {last}
      </output>
      <Button isOff={study.at >= last} onClick={() => goTo(study.at + 1)}>
        Redo
      </Button>
    </div>
  );
  return (
    <GameContext cast={scene.cast} source={engineSource(about)}>
      <Stage
        board={boardOf(ground, scene, composer?.composition.quote?.journeys)}
        caption={momentOf(scene)}
        pointing={isBusy ? undefined : composer?.pointing}
        seat={sight}
        moment={position}
        panels={[
          { label: "Act", content: act },
          { label: "Moves", content: <Moves id={id} study={study} labels={shown.moves} /> },
          { label: "Story", content: <Steps steps={scene.steps} /> },
          { label: "Share", content: <Sharing id={id} study={study} /> },
          ...homebrewPanel(scene.cast, aboutTheStart(study), study.title),
        ]}
        footer={footer}
      />
    </GameContext>
  );
}
