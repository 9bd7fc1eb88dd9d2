// The cards, discs and counters of a variant. `sheets.css` gives each its size on paper.

import type { ComponentChildren } from "preact";
import { colours } from "../board/table";
import type { PrintedCard, PrintedFaction, PrintedPlace, WorldSide } from "../protocol";

/** The letters that fill each kind of piece at its full size of type. More are set smaller. */
const ROOM = { card: 330, world: 430, disc: 22, token: 7 };

const fitting = (room: number, ...texts: string[]) => ({
  "--fit": Math.min(1, Math.sqrt(room / texts.reduce((sum, text) => sum + text.length + room / 16, 0))).toFixed(2),
});

const paragraphs = (texts: string[]) => texts.map((text) => <p key={text}>{text}</p>);

type SideProps = { name: string; side: WorldSide; title: string; more?: string[]; children?: ComponentChildren };

function Side({ name, side: { population, battle, texts }, title, more = [], children }: SideProps) {
  return (
    <div class={`world-side ${title.toLowerCase()}`} style={fitting(ROOM.world, ...texts, ...more)}>
      <header>
        <h3>{name}</h3>
        <b>{title}</b>
      </header>
      <dl class="figures">
        <div>
          <dt>Forces here</dt>
          <dd>{population[0] === population[1] ? population[0] : population.join("–")}</dd>
        </div>
        <div>
          <dt>Battle number</dt>
          <dd>{battle}</dd>
        </div>
      </dl>
      <div class="words">{texts.length > 0 ? paragraphs(texts) : <p class="faint">No further effect.</p>}</div>
      {children}
    </div>
  );
}

/** Both sides, which are folded back to back. */
export function WorldCard({ faction: { livery, world } }: { faction: PrintedFaction }) {
  const occupied = [`Its occupier collects ${world.occupied_spice} spice a turn.`, ...world.occupied];
  return (
    <section class="world-card" style={colours(livery)} aria-label={`The card of ${world.name}`}>
      <Side name={world.name} title="High" side={world.high} />
      <Side name={world.name} title="Low" side={world.low} more={occupied}>
        <div class="words occupied">
          <b>Occupied</b>
          {paragraphs(occupied)}
        </div>
      </Side>
    </section>
  );
}

export function LeaderDiscs({ faction: { livery, leaders } }: { faction: PrintedFaction }) {
  return leaders.map(([name, strength]) => (
    <div key={name} class="disc" style={{ ...colours(livery), ...fitting(ROOM.disc, name) }}>
      <span>{name}</span>
      <b>{strength}</b>
      <small>{livery.mark}</small>
    </div>
  ));
}

export function TraitorCards({ faction: { livery, leaders } }: { faction: PrintedFaction }) {
  return leaders.map(([name, strength]) => (
    <div key={name} class="playing-card traitor" style={colours(livery)}>
      <header>
        <h3>Traitor</h3>
        <b>{livery.name}</b>
      </header>
      <div class="disc" style={fitting(ROOM.disc, name)}>
        <span>{name}</span>
        <b>{strength}</b>
        <small>{livery.mark}</small>
      </div>
      <p>If your opponent in a battle plays this leader, you may show this card to win at once, and lose nothing.</p>
    </div>
  ));
}

export function ForceCounters({ faction: { livery, forces, elites } }: { faction: PrintedFaction }) {
  return Array.from({ length: forces }, (_, index) => (
    <div key={index} class="force" style={colours(livery)}>
      {livery.mark}
      {index < elites && <span>★</span>}
    </div>
  ));
}

export function AddedCard({ card: { name, kind, texts } }: { card: PrintedCard }) {
  return (
    <div class="playing-card" style={fitting(ROOM.card, ...texts)}>
      <header>
        <h3>{name}</h3>
        <b>{kind}</b>
      </header>
      <div class="words">{paragraphs(texts)}</div>
    </div>
  );
}

export function PlaceMarker({ place: { name, is_stronghold, text } }: { place: PrintedPlace }) {
  return (
    <div class={is_stronghold ? "disc marker stronghold" : "disc marker"} style={fitting(ROOM.disc, name)}>
      <span>{name}</span>
      <small>
        {is_stronghold && "A stronghold. "}
        {text}
      </small>
    </div>
  );
}

export function TokenMarker({ name }: { name: string }) {
  return (
    <div class="token-marker" style={fitting(ROOM.token, name)}>
      {name}
    </div>
  );
}
