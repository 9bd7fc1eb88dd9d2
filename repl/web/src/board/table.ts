// What the map and the panels are drawn from, and how it differs from the moment before.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { BoardItem, Cast, Ground, ItemLook, Journey, Livery } from "../protocol";

export type Board = {
  ground: Ground;
  cast: Cast;
  about: string[];
  items: BoardItem[];
  before: BoardItem[];
  /** What the reader remembers or foresees. */
  knowledge: BoardItem[];
  journeys: Journey[];
};

/** Pointing at a place. */
export type Pointing = {
  /** The places that may be chosen, or all of them. */
  lit?: Set<string>;
  chosen: string[];
  faulty?: Set<string>;
  point: (place: string) => void;
};

export type Look<K> = Extract<ItemLook, { kind: K }>;

export type Counter = {
  item: BoardItem;
  look: Look<"counter">;
  change: number;
  isChanged: boolean;
  isGone: boolean;
};

export function lookOf<K extends ItemLook["kind"]>(items: BoardItem[], kind: K): Look<K> | undefined {
  return items.find(({ look }) => look.kind === kind)?.look as Look<K> | undefined;
}

export function isChanged(board: Board, item: BoardItem): boolean {
  return board.before.find(({ key }) => key === item.key)?.words !== item.words;
}

export function nameOf({ ground, cast }: Board, holder: string): string {
  const named = cast.worlds.find(({ id }) => id === holder) ?? cast.seats.find(({ id }) => `seat/${id}` === holder);
  return (ground.spots[holder] ?? named)?.name ?? "The table";
}

const ORDER = ["forces", "bystanders", "token", "spice"];

/** The counters in a place, and a trace of those that have just left it. */
export function countersIn(board: Board, place: string): Counter[] {
  const counters = (items: BoardItem[]) =>
    items.flatMap((item) => (item.holder === place && item.look.kind === "counter" ? [{ item, look: item.look }] : []));
  const [now, before] = [counters(board.items), counters(board.before)];
  const staying = now.map(({ item, look }) => {
    const was = before.find((old) => old.item.key === item.key);
    const change = look.shape === "token" ? 0 : look.count - (was?.look.count ?? 0);
    return { item, look, change, isChanged: was?.item.words !== item.words, isGone: false };
  });
  const gone = before
    .filter((old) => !now.some(({ item }) => item.key === old.item.key))
    .map(({ item, look }) => ({ item, look, change: -look.count, isChanged: true, isGone: true }));
  return [...staying, ...gone].sort((one, other) => ORDER.indexOf(one.look.shape) - ORDER.indexOf(other.look.shape));
}

/** The printed map, with the places that one game renames, adds or has so far revealed. Those lie on top. */
export function groundOf(printed: Ground, { map }: Cast, items: BoardItem[]): Ground {
  const revealed = items.filter(({ look }) => look.kind === "location").map(({ holder }) => holder);
  const added = map.territories.filter((it) => (it.is_location ? revealed.includes(it.id) : it.is_added));
  const renamed = printed.territories.map((own) => map.territories.find(({ id }) => id === own.id) ?? own);
  const territories = [...renamed, ...added];
  return { ...printed, territories, spots: { ...printed.spots, ...map.spots } };
}

/** Those of the game that is shown. */
export const Liveries = createContext<Livery[]>([]);

export function useLivery(faction: string | null): Livery | undefined {
  return useContext(Liveries).find(({ id }) => id === faction);
}

export const colours = (livery?: Livery) => (livery ? { "--faction": livery.colour, "--on-faction": livery.ink } : {});
