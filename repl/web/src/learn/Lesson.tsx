// One lesson, on the map.

import { useState } from "preact/hooks";
import { boardOf, Stage } from "../board/Stage";
import { ActionPanel } from "../compose/ActionPanel";
import { useComposer } from "../compose/useComposer";
import type { LearnScene, LessonDeed, LessonScene } from "../protocol";
import { address } from "../route";
import { Cited } from "../story/Lines";
import { momentOf } from "../story/Steps";
import { Button, Form, TextField } from "../ui/controls";
import { useWelcome } from "../welcome";
import { GameContext } from "../why/GameContext";
import { engineSource } from "../why/source";
import { Needs, Notes } from "./Notes";

type LessonProps = {
  page: LearnScene;
  lesson: LessonScene;
  /** Changes with every reply. */
  moment: string;
  isBusy: boolean;
  send: (deed: LessonDeed) => unknown;
};

export function Lesson({ page, lesson, moment, isBusy, send }: LessonProps) {
  const { ground } = useWelcome();
  const { ask, scene } = lesson;
  const composer = useComposer(ask.kind === "move" ? ask.composition : null, "lesson", moment);
  const button = (label: string, deed: LessonDeed, look?: "primary") => (
    <Button key={label} look={look} isOff={isBusy} onClick={() => send(deed)}>
      {label}
    </Button>
  );
  const content = (
    <>
      <h2>
        <small>
          <a href={address("learn")}>All lessons</a> · Lesson {lesson.number}, part {lesson.part} of {lesson.parts}
        </small>
        {lesson.title}
      </h2>
      <Notes notes={page.notes} fresh={page.fresh} />
      {ask.kind === "guess" && (
        <div key={ask.question} class="stack">
          {page.notes.at(-1)?.kind !== "task" && (
            <p class="note task">
              <Cited text={ask.question} />
            </p>
          )}
          {ask.choices.length > 0 ? (
            <div class="row">{ask.choices.map((guess) => button(guess, { guess }))}</div>
          ) : (
            <NumberGuess guess={(guess) => isBusy || send({ guess })} />
          )}
        </div>
      )}
      {ask.kind === "move" && <Needs needs={ask.needs} />}
      {composer && <ActionPanel composer={composer} isBusy={isBusy} commit={(act) => send({ act })} />}
    </>
  );
  const footer = (
    <div class="stepper even">
      {(ask.kind === "move" || ask.kind === "retry") && button("Undo", "undo")}
      {ask.kind !== "go_on" && [button("Hint", "hint"), button("Show me", "show")]}
      {ask.kind === "retry" && button("Try again", "retry", "primary")}
      {ask.kind === "go_on" && [button("Start over", "restart"), button("Go on", "go_on", "primary")]}
    </div>
  );
  return (
    <GameContext cast={lesson.scene.cast} source={engineSource("lesson")}>
      <Stage
        board={boardOf(ground, scene, composer?.composition.quote?.journeys)}
        caption={momentOf(scene)}
        pointing={composer?.pointing}
        seat={lesson.seat}
        moment={`${lesson.number}/${lesson.part}`}
        panels={[{ label: "Lesson", content }]}
        footer={footer}
      />
    </GameContext>
  );
}

function NumberGuess({ guess }: { guess: (typed: string) => unknown }) {
  const [typed, setTyped] = useState("");
  return (
    <Form onSubmit={() => guess(typed)}>
      <div class="picker">
        <TextField label="Your answer, as a number" value={typed} onInput={setTyped} />
        <button type="submit" class="primary">
          Answer
        </button>
      </div>
    </Form>
  );
}
