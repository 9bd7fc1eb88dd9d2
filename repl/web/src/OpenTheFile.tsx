// Opening the file that `sandtable web` was given, in the part where it belongs.

import { keep } from "./drafts";
import { transport } from "./engine";
import { redirect } from "./route";
import { addStudy, studyOfSave } from "./sandbox/studies";
import { addScripts } from "./script/scripts";
import { Awaited } from "./ui/Awaited";

async function open() {
  const opening = await transport.opening();
  switch (opening?.kind) {
    case "script":
      return redirect("script", addScripts(opening.files, opening.path));
    case "pack":
      keep("pack", { key: opening.key, files: opening.files });
      return redirect("learn");
    case "game":
      return redirect("sandbox", addStudy(opening.path, studyOfSave(opening.text)));
    default:
      return redirect("sandbox");
  }
}

export function OpenTheFile() {
  return (
    <div class="page">
      <Awaited load={open}>{() => null}</Awaited>
    </div>
  );
}
