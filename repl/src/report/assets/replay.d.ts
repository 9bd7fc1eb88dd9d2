// The games as `replay.rs` writes them. Factions, places, territories and worlds are given by their ids.

interface Replay {
  /** The only faction whose secrets are here, if they are not all. */
  seat: string | null;
  spots: Record<string, Spot>;
  /** The word for forces that do not occupy their place. A fact of forces has it as a key, true or false. */
  bystanders: string;
  rules: Rule[];
  facts: Fact[];
  /** Each is all the tokens that are on the board at one time. */
  tokens: TokenStack[][];
  lines: Line[];
  games: Game[];
}

interface Point { x: number; y: number }
interface Spot extends Point { name: string; territory: string; sector: number | null; row: number }
interface Rule { id: string; text: string }
interface Line { kind: "action" | "event" | "passes"; text: string; rules: number[]; known_to?: string }
interface Game { title: string; about: string[]; seats: Seat[]; worlds: WorldCard[]; steps: Step[] }
interface Seat { id: string; name: string; circle: Point }
interface WorldCard { id: string; name: string; native: string; high_from: number; occupied_spice: number }

interface TokenStack { place: string; faction: string | null; name: string; mark: string; count: number; words: string }

/** `lines`, `gone`, `come` and `tokens` are indexes into the replay's lists. */
interface Step {
  turn: number;
  phase: string;
  lines: number[];
  gone: number[];
  come: number[];
  tokens: number;
  journeys: [faction: string, from: string, to: string][];
}

interface OfLeader { name: string }

/** The kinds of the core's `Fact` that the page reads, with the words for what they name. */
interface Facts {
  storm: { sector: number };
  shield_wall_destroyed: {};
  forces: { faction: string; place: string; normal: number; elite: number };
  board_spice: { place: string; spice: number };
  world: { world: string; side: "high" | "low"; population: number; battle_number: number; occupier: string | null };
  face: { world: string; face: "high" | "low" | "occupied"; rule: number };
  mobile_stronghold: { place: string };
  battle: { area: string; aggressor: string; defender: string };
  ally: { faction: string; ally: string };
  hand_size: { faction: string; cards: number };
  held_spice: { faction: string; spice: number };
  tech_token: { faction: string; name: string };
  extra_leader: { faction: string } & OfLeader;
  dead: OfLeader;
  winner: { faction: string };
  spice: { seat: string; spice: number };
  card: { seat: string; name: string; copies: number };
  traitor: { seat: string } & OfLeader;
  captive: { seat: string } & OfLeader;
  missing: { seat: string } & OfLeader;
  buried: { seat: string } & OfLeader;
  prediction: { seat: string; faction: string; turn: number };
}

type Fact = { [Kind in keyof Facts]: { fact: Kind } & Facts[Kind] }[keyof Facts];

/** One step of one game, with the table after it and before it. The first step is its own `before`. */
interface Scene { game: Game; step: Step; now: TableFacts; before: TableFacts }

/** Something that stands in a place. */
interface Counter {
  /** What it is, whatever its number. */
  key: string;
  shape: "forces" | "bystanders" | "spice" | "token";
  faction?: string;
  /** The letters above its number. */
  mark: string;
  count?: number;
  elite?: number;
  words: string;
  /** By how much its count has just changed. */
  change?: number;
  isNew?: boolean;
  isGone?: boolean;
}
