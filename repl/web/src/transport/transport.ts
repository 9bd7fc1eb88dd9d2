// What the page needs from whatever runs the engine.

import type { AnswerLine, JsonValue, Opening, SeatLink } from "../protocol";

export interface Transport {
  /** Each lane answers its requests in order, and one that fails takes no other with it. */
  send(lane: string, request: string, take: (line: AnswerLine) => void, signal?: AbortSignal): Promise<void>;
  /** As `send`, but a reply of nothing is held back for a while, in case something changes. */
  watch(lane: string, request: string, take: (line: AnswerLine) => void, signal?: AbortSignal): Promise<void>;
  /** `accept` says whether the page has taken them in. */
  drafts(accept: (drafts: Record<string, JsonValue>) => boolean): Promise<unknown>;
  /** A null removes it. */
  keep(key: string, value: JsonValue): Promise<void>;
  opening(): Promise<Opening | null>;
  links(table: string, seats: string[]): Promise<SeatLink[]>;
}
