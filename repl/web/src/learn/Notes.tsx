// What a lesson has said so far.

import { useLayoutEffect, useRef } from "preact/hooks";
import type { LessonNote } from "../protocol";
import { Cited, Lines } from "../story/Lines";
import { Listing } from "../ui/controls";

export function Needs({ needs }: { needs: [string, boolean][] }) {
  return (
    <ul class="needs">
      {needs.map(([words, holds]) => (
        <li key={words} class={holds ? "holds" : undefined}>
          <b>{holds ? "Yes" : "No"}</b> <Cited text={words} />
        </li>
      ))}
    </ul>
  );
}

function Note({ note }: { note: LessonNote }) {
  switch (note.kind) {
    case "story":
      return <Lines lines={note.lines} />;
    case "fault":
      return <Listing label="The fault in the lesson" text={note.text} />;
    case "verdict":
      return (
        <div class={`verdict ${note.is_right ? "right" : ""}`}>
          <Cited text={note.text} />
          {note.needs.length > 0 && <Needs needs={note.needs} />}
        </div>
      );
    default:
      return note.text.split(/\n\s*\n|\n\s*(?=- )/).map((paragraph) => (
        <p key={paragraph} class={`note ${note.kind} ${paragraph.startsWith("- ") ? "item" : ""}`}>
          <Cited text={paragraph.replace(/^- /, "")} />
        </p>
      ));
  }
}

/** The first of the `fresh` last notes is brought into sight. */
export function Notes({ notes, fresh }: { notes: LessonNote[]; fresh: number }) {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = fresh > 0 && fresh < notes.length ? list.current?.children[notes.length - fresh] : undefined;
    first?.scrollIntoView({ block: "start" });
  }, [notes, fresh]);
  return (
    <div ref={list} class="stack" aria-live="polite">
      {notes.map((note, index) => (
        <div key={index} class="stack">
          <Note note={note} />
        </div>
      ))}
    </div>
  );
}
