// Whose rules the part Rules shows. It lasts as long as the tab.

import { useDrafts } from "../drafts";
import { linkedTable } from "../engine";
import type { GameSubject } from "../protocol";
import { go } from "../route";
import { amongTheOthers, isAVariant, scripts } from "../script/scripts";
import { Store, useStore } from "../ui/store";
import { useWelcome } from "../welcome";

/** One of the user's scripts is kept by its path, so that it is always read as it is now. */
type RulesChoice = { label: string } & ({ own: string } | { about: GameSubject });

const KEY = "sandtable.rules";
const PRINTED: RulesChoice = { label: "The printed game", about: "printed" };

// A seat's link has no choice, and its phone may refuse all storage.
const kept = linkedTable ? null : sessionStorage.getItem(KEY);
const chosen = new Store<RulesChoice>(kept ? JSON.parse(kept) : PRINTED);

export function choose(choice: RulesChoice) {
  if (linkedTable) return;
  chosen.set(choice);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(choice));
  } catch {
    // A long save may not fit. A reload then shows the printed rules.
    sessionStorage.removeItem(KEY);
  }
}

export function lookAt(choice: RulesChoice, ...page: string[]) {
  choose(choice);
  go("rules", ...page);
}

/** The chosen one comes first. A seat's link has only its own game. */
export function useRulesSubject(): { about: GameSubject; choices: RulesChoice[] } {
  useDrafts();
  const { bundled } = useWelcome();
  const choice = useStore(chosen);
  if (linkedTable) return { about: { table: linkedTable }, choices: [] };
  const own = scripts().filter(({ text }) => isAVariant(text));
  const all = [
    PRINTED,
    ...own.map(({ path }) => ({ label: path, own: path })),
    ...bundled.flatMap((path) => {
      const label = path.match(/^variants\/(.*)\.rhai$/)?.[1]?.replaceAll("_", " ");
      return label ? [{ label: `Variant: ${label}`, about: { variant: { files: [], path } } }] : [];
    }),
  ];
  return {
    about: "own" in choice ? { variant: amongTheOthers(choice.own) } : choice.about,
    choices: [choice, ...all.filter(({ label }) => label !== choice.label)],
  };
}
