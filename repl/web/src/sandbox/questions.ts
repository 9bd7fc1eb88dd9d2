// Taking a study to the script page, with a question about it.

import { call } from "../engine";
import type { ScriptPurpose } from "../protocol";
import { go } from "../route";
import { wantedPlace } from "../script/Fault";
import { addScripts } from "../script/scripts";
import type { StudyProps } from "./StudyBar";
import { followed, variantFiles } from "./studies";

/** Opens a script that makes the study's moves so far and then asks the question. Returns its path. */
export async function openQuestion(study: StudyProps["study"], name: string, purpose: ScriptPurpose): Promise<string> {
  const { text } = await call("StudyScript", { study: followed(study), name, purpose });
  const path = addScripts([{ path: `${name}.rhai`, text }, ...variantFiles(study.start)], `${name}.rhai`);
  go("script", path);
  // The question comes after the position, which may be longer than the screen.
  wantedPlace.set({ path, line: text.split("\n").length, column: 0, length: 0 });
  return path;
}
