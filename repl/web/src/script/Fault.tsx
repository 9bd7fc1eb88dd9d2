// A mistake in a script, with the way to its line.

import type { FaultPlace, ScriptFault } from "../protocol";
import { go } from "../route";
import { Prose } from "../ui/Prose";
import { Store } from "../ui/store";
import { scriptText } from "./scripts";

/** Where the editor is to put its cursor. */
export const wantedPlace = new Store<FaultPlace | undefined>(undefined);

function showInTheEditor(place: FaultPlace) {
  if (scriptText(place.path) === undefined) return;
  go("script", place.path);
  wantedPlace.set({ ...place });
}

export function Fault({ fault: { message, remarks, place } }: { fault: ScriptFault }) {
  return (
    <div class="problem">
      {[message, ...remarks].map((text) => (
        <p key={text} class="kept-lines">
          <Prose text={text} />
        </p>
      ))}
      {place && (
        <button type="button" class="value" onClick={() => showInTheEditor(place)}>
          {place.path}, line {place.line}
        </button>
      )}
    </div>
  );
}
