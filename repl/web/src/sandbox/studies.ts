// Studies as the page keeps them: a start, and every line that has been tried from it.

import { draftsOf, keep } from "../drafts";
import { freshId } from "../engine";
import type { GameSubject, Study, StudyMove, StudyStart, StudyVariant, TextFile } from "../protocol";

export type KeptStudy = {
  title: string;
  start: StudyStart;
  lines: StudyMove[][];
  /** Which of the lines is being followed, and how many of its moves have been made. */
  line: number;
  at: number;
  isLayingOut: boolean;
  /** The seat whose view is shown, if not everything is. */
  sight: string | null;
  /** When it was last changed, in milliseconds. */
  changed: number;
};

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The most recently changed comes first. */
export const studies = () => draftsOf<KeptStudy>("study").sort(([, one], [, other]) => other.changed - one.changed);

export const keepStudy = (id: string, study: KeptStudy) => keep(`study/${id}`, { ...study, changed: Date.now() });

export const studyOf = (start: StudyStart): Study => ({ start, line: [], at: 0 });

export const studyOfSave = (save: string) => studyOf({ save });

export const followed = ({ start, lines, line, at }: KeptStudy): Study => ({ start, line: lines[line] ?? [], at });

export const aboutTheStart = ({ start }: { start: StudyStart }): GameSubject => ({
  study: { study: studyOf(start), sight: null, actor: null },
});

export const variantsOf = (start: StudyStart): StudyVariant[] =>
  "position" in start ? [start.position.variant ?? []].flat() : [];

/** The copies that a start keeps of the user's own scripts. */
export const variantFiles = (start: StudyStart): TextFile[] =>
  variantsOf(start).flatMap(({ name, text, imports = [] }) =>
    text === null ? [] : [{ path: name, text }, ...imports],
  );

/** Returns its id. Nothing that is opened ever replaces a study that is here. */
export function addStudy(wanted: string, { start, line, at }: Study, isLayingOut = false): string {
  const titles = studies().map(([, { title }]) => title);
  let title = wanted;
  for (let number = 2; titles.includes(title); number += 1) title = `${wanted} ${number}`;
  const id = freshId();
  keepStudy(id, {
    title,
    start,
    lines: [line],
    line: 0,
    at: Math.min(at, line.length),
    isLayingOut,
    sight: null,
    changed: 0,
  });
  return id;
}

/** A move that differs from the one that was taken back begins a new line, and the old line stays. */
export function withMove(study: KeptStudy, move: StudyMove): KeptStudy {
  const { lines, line, at } = study;
  const made = [...(lines[line] ?? []).slice(0, at), move];
  const hasIt = (moves: StudyMove[] = []) => same(moves.slice(0, at + 1), made);
  const existing = hasIt(lines[line]) ? line : lines.findIndex(hasIt);
  if (existing >= 0) return { ...study, line: existing, at: at + 1 };
  if (lines[line]?.length === at) return { ...study, lines: lines.with(line, made), at: at + 1 };
  return { ...study, lines: [...lines, made], line: lines.length, at: at + 1 };
}

/** The other lines that first differ from the followed one at this move. */
export function branchesAt({ lines, line }: KeptStudy, index: number): number[] {
  const own = lines[line] ?? [];
  const parts = (other: StudyMove[]) =>
    other.length > index && !same(other[index], own[index]) && same(other.slice(0, index), own.slice(0, index));
  return [...lines.keys()].filter((other) => parts(lines[other] ?? []));
}

export function withoutLine(study: KeptStudy): KeptStudy {
  const lines = study.lines.toSpliced(study.line, 1);
  return { ...study, lines: lines.length > 0 ? lines : [[]], line: 0, at: 0 };
}
