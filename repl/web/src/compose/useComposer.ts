// An action as it is being put together. The engine says what can be chosen, and this only remembers what was.

import { useState } from "preact/hooks";
import type { Pointing } from "../board/table";
import { useCall } from "../engine";
import type { ActionDraft, ChoiceRow, Composition, GameSubject } from "../protocol";

export type Composer = {
  about: GameSubject;
  composition: Composition;
  error?: string;
  /** While this holds, the quote is for an earlier draft, and must not be committed. */
  isPending: boolean;
  /** Whether anything has been picked. */
  isBegun: boolean;
  /** The row that pointing at the map answers. */
  pointedRow?: ChoiceRow;
  pointing?: Pointing;
  chosenIn(row: ChoiceRow): string | null;
  begin(offer: string | null): void;
  pick(row: string, choice: string): void;
  pickAll(picks: ActionDraft["picks"]): void;
  pointFor(row: string): void;
  askWhyNot(row: string, place: string): void;
};

type Progress = { moment: string; draft: ActionDraft | null; pointedRow?: string };

/** `moment` changes when the picks so far no longer apply. `opening` is what the seat is offered before any. */
export function useComposer(
  opening: Composition | null | undefined,
  about: GameSubject,
  moment: string,
): Composer | undefined {
  const [kept, setProgress] = useState<Progress>({ moment, draft: null });
  const progress: Progress = kept.moment === moment ? kept : { moment, draft: null };
  const { draft } = progress;
  const asked = useCall("Compose", opening && draft ? { about, draft } : null);
  if (!opening) return undefined;

  const composition = asked.reply ?? opening;
  const current: ActionDraft = { offer: draft ? draft.offer : opening.offer, picks: draft?.picks ?? {}, stray: null };
  const chosenIn = (row: ChoiceRow) => {
    const picked = current.picks[row.id];
    return picked !== undefined && (asked.isPending || row.control === "text") ? picked : row.chosen;
  };
  const pick = (row: string, choice: string) =>
    setProgress({ moment, draft: { ...current, picks: { ...current.picks, [row]: choice } } });
  const askWhyNot = (row: string, place: string) =>
    setProgress({ ...progress, draft: { ...current, stray: [row, place] } });

  const placeRows = composition.rows.filter(({ control }) => control === "places");
  const isRequired = (row: ChoiceRow) => row.choices.every(({ places }) => places.length > 0);
  const pointedRow =
    placeRows.find(({ id }) => id === progress.pointedRow) ??
    placeRows.find(({ chosen }) => chosen === null) ??
    placeRows.findLast(isRequired) ??
    placeRows.at(-1);
  const pointing = pointedRow && {
    lit: new Set(pointedRow.choices.flatMap(({ places }) => places)),
    chosen: placeRows.flatMap((row) => row.choices.find(({ id }) => id === chosenIn(row))?.places ?? []),
    point(place: string) {
      // A sector that can be chosen by itself is meant before the territory that it is part of.
      const fitting = pointedRow.choices.filter(({ places }) => places.includes(place));
      const choice = fitting.sort((one, other) => one.places.length - other.places.length)[0];
      if (choice) pick(pointedRow.id, choice.id);
      else askWhyNot(pointedRow.id, place);
    },
  };
  return {
    about,
    composition,
    error: asked.error,
    isPending: asked.isPending || asked.error !== undefined,
    isBegun: draft !== null,
    pointedRow,
    pointing,
    chosenIn,
    begin: (offer) => setProgress({ moment, draft: offer ? { offer, picks: {}, stray: null } : null }),
    pick,
    pickAll: (picks) => setProgress({ moment, draft: { ...current, picks } }),
    pointFor: (row) => setProgress({ ...progress, pointedRow: row }),
    askWhyNot,
  };
}
