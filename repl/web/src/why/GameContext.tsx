import type { ComponentChildren } from "preact";
import { Liveries } from "../board/table";
import type { Cast } from "../protocol";
import { Explainer, type WhySource } from "./Explainer";

type GameContextProps = { cast: Cast; source: WhySource; children: ComponentChildren };

/** All that is within it has one game's colours, and asks "why" of that game. */
export function GameContext({ cast, source, children }: GameContextProps) {
  return (
    <Liveries.Provider value={cast.seats}>
      <Explainer source={source}>{children}</Explainer>
    </Liveries.Provider>
  );
}
