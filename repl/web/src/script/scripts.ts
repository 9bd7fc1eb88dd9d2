// The scripts that are kept in the workbench. They can import one another and name one another as variants.

import { draft, draftsOf, keep } from "../drafts";
import type { ScriptAmongFiles, TextFile } from "../protocol";

export const FIRST_SCRIPT: TextFile = {
  path: "first.rhai",
  text: `// Press Run, or Ctrl+Enter. As you type, the editor offers the names that fit.

test("a shipment to a stronghold costs 1 spice a force", || {
    let g = position(#{ seats: ["atreides", "harkonnen"] });
    g.act("atreides", ship(#{ to: "arrakeen", forces: 4 }));
    assert_eq(g.seat("atreides").spice, 10 - 4);
});

// A sweep works out an answer for each value, and is drawn as a chart.
sweep("forces", 1..=5, "to", ["arrakeen", "basin"], |forces, to| {
    let g = position(#{ seats: ["atreides", "harkonnen"] });
    g.quote("atreides", ship(#{ to: to, forces: forces })).cost
});
`,
};

export const scriptText = (path: string) => draft<string>(`script/${path}`);

export const keepScript = (path: string, text: string | null) => keep(`script/${path}`, text);

export function scripts(): TextFile[] {
  const files = draftsOf<string>("script").map(([path, text]) => ({ path, text }));
  return files.sort((one, other) => one.path.localeCompare(other.path));
}

export const isAVariant = (text: string) => text.includes("fn variant(");

export const amongTheOthers = (path: string): ScriptAmongFiles => ({ files: scripts(), path });

/**
 * Adds files that belong together, and returns the path that `main` is now under. If any would replace a different
 * script, they all go into a new folder, where they still find one another.
 */
export function addScripts(files: TextFile[], main: string): string {
  const clashes = (folder: string) => files.some(({ path, text }) => (scriptText(folder + path) ?? text) !== text);
  let folder = "";
  for (let number = 2; clashes(folder); number += 1) folder = `copy ${number}/`;
  for (const { path, text } of files) keepScript(folder + path, text);
  return folder + main;
}

/** Adds a script where it finds all the others, under a name that replaces none of them, and returns its path. */
export function addBeside(name: string, text: string): string {
  let path = `${name}.rhai`;
  for (let number = 2; (scriptText(path) ?? text) !== text; number += 1) path = `${name}_${number}.rhai`;
  keepScript(path, text);
  return path;
}
