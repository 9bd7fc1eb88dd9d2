import { call } from "../engine";
import type { GameSubject } from "../protocol";
import type { WhySource } from "./Explainer";

/** Answers from the engine, about one game. */
export function engineSource(about: GameSubject): WhySource {
  return {
    rule: (rule) => call("Why", { about, rule }),
    past: about === "printed" ? undefined : async () => ({ replay: await call("Replay", { about }), game: 0 }),
  };
}
