// All that a variant adds, laid out to be printed and cut out.

import type { ComponentChildren } from "preact";
import { useCall } from "../engine";
import type { GameSubject, Sheets } from "../protocol";
import { Absent } from "../ui/Awaited";
import { Button } from "../ui/controls";
import { AddedCard, ForceCounters, LeaderDiscs, PlaceMarker, TokenMarker, TraitorCards, WorldCard } from "./Pieces";
import { FactionSheet, HouseRules } from "./Sheet";

/** A variant does not say how many of a token there are, so there is one for each seat. */
const TOKENS_OF_A_KIND = 6;

const times = <T,>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, at) => make(at));

export function SheetsPage({ about, children }: { about: GameSubject; children: ComponentChildren }) {
  const { reply, error } = useCall("Sheets", { about });
  const isEmpty = reply && Object.values(reply).every((list) => list.length === 0);
  return (
    <div class="page stack sheets">
      <div class="stack unprinted">
        <h2>Sheets and cards</h2>
        <div class="picker">
          {children || <span />}
          <Button look="primary" isOff={!reply || isEmpty} onClick={() => print()}>
            Print
          </Button>
        </div>
        <p class="faint">
          {isEmpty
            ? "These rules add nothing to print. Choose a variant that adds a faction, a card, a place or a rule."
            : "Print at 100%, on A4 or Letter. Cut along the outlines, and fold each world's card down its middle."}
        </p>
      </div>
      {reply ? <Leaves sheets={reply} /> : <Absent error={error} />}
    </div>
  );
}

/** Each leaf begins a page. */
function Leaves({ sheets }: { sheets: Sheets }) {
  const { factions, cards, places, tokens } = sheets;
  return (
    <>
      {factions.map((faction) => [
        <div key={faction.livery.id} class="leaf">
          <FactionSheet faction={faction} />
        </div>,
        <div key={`${faction.livery.id}/pieces`} class="leaf">
          <WorldCard faction={faction} />
          <div class="cut-outs">
            <LeaderDiscs faction={faction} />
          </div>
          <div class="cut-outs" role="img" aria-label={`The ${faction.forces} counters of ${faction.livery.name}`}>
            <ForceCounters faction={faction} />
          </div>
        </div>,
      ])}
      <div class="leaf">
        <div class="cut-outs cards">
          {factions.map((faction) => (
            <TraitorCards key={faction.livery.id} faction={faction} />
          ))}
          {cards.map((card) => times(card.copies, (copy) => <AddedCard key={`${card.name}/${copy}`} card={card} />))}
        </div>
        <div class="cut-outs">
          {places.map((place) => (
            <PlaceMarker key={place.name} place={place} />
          ))}
          {tokens.map((name) => times(TOKENS_OF_A_KIND, (copy) => <TokenMarker key={`${name}/${copy}`} name={name} />))}
        </div>
        <HouseRules sheets={sheets} />
      </div>
    </>
  );
}
