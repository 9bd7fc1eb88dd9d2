// The ways from a variant's script to a game, a position, its sheets or a check.

import { keep } from "../drafts";
import { call } from "../engine";
import type { StudyStart } from "../protocol";
import { go } from "../route";
import { lookAt } from "../rules/subject";
import { addStudy, studyOf } from "../sandbox/studies";
import { Button } from "../ui/controls";
import { useWelcome } from "../welcome";
import { lastRun, run } from "./runs";
import { addBeside, scripts } from "./scripts";

export function VariantBar({ path }: { path: string }) {
  const { first_game, first_position } = useWelcome();
  /** Goes on with the variant's factions seated or, if it has mistakes, lists them beside the script. */
  const withIt = (start: StudyStart, goOn: (start: StudyStart) => void) => async () => {
    const edit = { set: { path: ["variant"], value: [{ own: path }] } };
    const layout = await call("Layout", { layout: { start, selected: null, edit, scripts: scripts() } });
    if (layout.mistakes.length > 0) {
      lastRun.value?.cancel?.();
      return lastRun.set({ path, charts: [], mistakes: layout.mistakes });
    }
    if (lastRun.value?.mistakes) lastRun.set(null);
    goOn(layout.start);
  };
  const play = (start: StudyStart) => {
    keep("new-game", start);
    go("play");
  };
  const layOut = (start: StudyStart) => go("sandbox", addStudy(path, studyOf(start), true));
  const check = () => {
    const script = addBeside(
      path.replace(/\.rhai$/, "_check"),
      `print(check(${JSON.stringify(path.split("/").at(-1))}));\n`,
    );
    go("script", script);
    run(script);
  };
  return (
    <div class="row toolbar variant">
      <b>This is a variant.</b>
      <Button onClick={withIt(first_game, play)}>Play it</Button>
      <Button onClick={withIt(first_position, layOut)}>Try it in the sandbox</Button>
      <Button onClick={withIt(first_game, () => lookAt({ label: path, own: path }, "sheets"))}>Sheets and cards</Button>
      <Button onClick={withIt(first_game, check)}>Check it</Button>
    </div>
  );
}
