// The lessons: those that come with the program, or a teacher's own.

import { useEffect, useState } from "preact/hooks";
import { draft, keep, useDrafts } from "../drafts";
import { call } from "../engine";
import { FileButton } from "../files";
import type { LearnScene, LessonDeed, PackFiles, TextFile } from "../protocol";
import { address, redirect } from "../route";
import { Absent } from "../ui/Awaited";
import { Button } from "../ui/controls";
import { messageOf } from "../ui/notices";
import { Lesson } from "./Lesson";
import { Notes } from "./Notes";

const STATUSES = { new: "", begun: "Begun", done: "✓ Done", broken: "Has a fault" };

export function Learn({ route: [number] }: { route: string[] }) {
  useDrafts();
  const pack = draft<PackFiles>("pack") ?? null;
  const [shown, setShown] = useState<{ scene?: LearnScene; error?: string; turn: number }>({ turn: 0 });
  const [isBusy, setBusy] = useState(false);
  const send = async (deed: LessonDeed) => {
    setBusy(true);
    try {
      const scene = await call("Learn", { pack, open: shown.scene?.lesson?.number ?? null, deed });
      setShown(({ turn }) => ({ scene, turn: turn + 1 }));
      if (!scene.lesson) redirect("learn");
    } finally {
      setBusy(false);
    }
  };
  const { scene } = shown;
  useEffect(() => {
    // A lesson that has just ended has brought the contents with it, and its last words.
    if (!number && scene && !scene.lesson && scene.notes.length > 0) return;
    send(number ? { start: Number(number) || 0 } : "contents").catch((error) =>
      setShown({ error: messageOf(error), turn: 0 }),
    );
  }, [number, pack]);

  if (scene?.lesson)
    return <Lesson page={scene} lesson={scene.lesson} moment={String(shown.turn)} isBusy={isBusy} send={send} />;
  const setPack = (pack: PackFiles | null) => {
    setShown({ turn: 0 });
    keep("pack", pack);
  };
  const openFolder = (files: TextFile[]) => {
    const inside = files.map(({ path, text }) => ({ path: path.slice(path.indexOf("/") + 1), text }));
    setPack({ key: files[0]?.path.split("/")[0] ?? "", files: inside });
  };
  return (
    <div class="page stack">
      <h2>{pack ? `Lessons: ${pack.key.split(/[\\/]/).at(-1)}` : "Learn the game, one idea at a time"}</h2>
      {scene ? <Contents scene={scene} /> : <Absent error={shown.error} />}
      <div class="row">
        <FileButton label="Open a teacher's folder of lessons…" ending=".rhai" picks="folder" take={openFolder} />
        {pack && <Button onClick={() => setPack(null)}>Back to the built-in lessons</Button>}
      </div>
    </div>
  );
}

function Contents({ scene: { lessons, next, notes } }: { scene: LearnScene }) {
  const chapters = [...new Set(lessons.map(({ chapter }) => chapter))];
  const upcoming = lessons.find(({ number }) => number === next);
  return (
    <>
      <Notes notes={notes} fresh={0} />
      {upcoming && (
        <p>
          <a class="button primary" href={address("learn", upcoming.number)}>
            {upcoming.status === "begun" ? "Go on with" : "Start"} lesson {upcoming.number}: {upcoming.title}
          </a>
        </p>
      )}
      {chapters.map((chapter) => (
        <section key={chapter} class="stack">
          {chapter && <h3>{chapter}</h3>}
          <ol class="list tiles">
            {lessons
              .filter((lesson) => lesson.chapter === chapter)
              .map(({ number, title, status }) => (
                <li key={number}>
                  <a href={address("learn", number)} class={status}>
                    <b>
                      {number}. {title}
                    </b>
                    {STATUSES[status]}
                  </a>
                </li>
              ))}
          </ol>
        </section>
      ))}
    </>
  );
}
