// What a game's variant adds, beside the map.

import { useCall } from "../engine";
import type { Cast, GameSubject } from "../protocol";
import { lookAt } from "../rules/subject";
import { Absent } from "../ui/Awaited";
import { Button } from "../ui/controls";
import type { Panel } from "../ui/Tabs";
import { AddedCard, WorldCard } from "./Pieces";
import { FactionSheet, HouseRules } from "./Sheet";

function Homebrew({ about, label }: { about: GameSubject; label: string }) {
  const { reply, error } = useCall("Sheets", { about });
  if (!reply) return <Absent error={error} />;
  return (
    <>
      <div class="row">
        <Button onClick={() => lookAt({ label, about }, "sheets")}>Sheets and cards</Button>
        <Button onClick={() => lookAt({ label, about })}>Search its rules</Button>
      </div>
      {reply.factions.map((faction) => (
        <div key={faction.livery.id} class="stack beside">
          <FactionSheet faction={faction} />
          <WorldCard faction={faction} />
        </div>
      ))}
      <div class="stack beside">
        {reply.cards.map((card) => (
          <AddedCard key={card.name} card={card} />
        ))}
        <HouseRules sheets={reply} />
      </div>
    </>
  );
}

/** None, if the game has no variant. `label` is what the part Rules will call the game. */
export const homebrewPanel = (cast: Cast, about: GameSubject, label: string): Panel[] =>
  cast.has_a_variant ? [{ label: "Variant", content: <Homebrew about={about} label={label} /> }] : [];
