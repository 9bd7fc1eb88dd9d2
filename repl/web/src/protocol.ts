// Made from the Rust types of repl/workbench, and checked by its tests. Do not edit it.

export type Replies = {
  Welcome: Welcome;
  Compose: Composition;
  Suggest: SuggestionCard;
  Odds: OddsCard;
  BestPlay: BestPlayCard;
  Why: WhyCard;
  Search: Array<ArticleCard>;
  Chapters: Array<ChapterCard>;
  Sheets: Sheets;
  Replay: Replay;
  Save: string;
  Layout: LayoutScene;
  Study: StudyScene;
  StudyScript: StudyScript;
  Position: StudyStart;
  Link: string;
  OpenLink: OpenedLink;
  NewTable: TableCard;
  Watch: TableScene | null;
  Play: TableScene;
  Learn: LearnScene;
  Run: RunReport;
  Proofread: ScriptFault | null;
  Complete: Completions;
  Bundled: string;
  Decode: string;
};

/**
 * As much of an action as has been chosen.
 */
export type ActionDraft = { offer: string | null, picks: { [key in string]: string },
/**
 * A place that was pointed at for a row, though it is not among the row's choices.
 */
stray: [string, string] | null, };

export type AnswerCard = {
/**
 * The script function that gave it.
 */
function: string, rows: Array<AnswerCardRow>, };

export type AnswerCardRow = { text: string, opens: RowTarget | null, };

/**
 * One line of a workbench's answer to a request. Any news comes first, and then a reply or an error.
 */
export type AnswerLine = { "news": ScriptNews } | { "reply": unknown } | { "error": string };

export type ArticleCard = { id: string, title: string, text: string, example: string | null, details: Array<string>, rulings: Array<Labelled>, related: Array<Labelled>, source: string | null, };

export type BattleCard = { place: string, result: StoryLine, sides: Array<BattleColumn>, };

export type BattleColumn = { faction: string, has_won: boolean, plan: string,
/**
 * There is none if a traitor or an explosion decided the battle.
 */
total: string | null, terms: Array<StoryLine>, };

/**
 * The battle when both sides play as well as they can.
 */
export type BestPlayCard = { verdict: string, cases: Array<BestPlayCase>, assumptions: Array<string>, };

export type BestPlayCase = {
/**
 * What is done before the plans, if anything can be.
 */
heading: string | null, plans: Array<MixedPlan>,
/**
 * What the opponent plays, and how often.
 */
replies: Array<string>, };

/**
 * One thing on the table.
 */
export type BoardItem = {
/**
 * The same from one moment to the next, so that the page can tell what has changed.
 */
key: string,
/**
 * Where it is: the id of a place, `seat/` and the id of a faction, or `table`.
 */
holder: string, title: string, words: string, rules: Array<string>, look: ItemLook, };

export type Brush = { label: string, faction: string | null, kind: BrushKind, };

/**
 * What a click on the map puts down.
 */
export type BrushKind = { "forces": [string, ForceKind] } | "spice" | "storm";

export type Cast = { seats: Array<CastSeat>, worlds: Array<CastWorld>, map: GroundChanges, has_a_variant: boolean, };

export type CastSeat = { circle: MapPoint, id: string, name: string, mark: string, colour: string, ink: string,
/**
 * Whether a variant has added it.
 */
is_added: boolean, };

export type CastWorld = { id: string, name: string, native: string, };

export type ChapterCard = { title: string, is_of_a_variant: boolean,
/**
 * Each heading, with the articles under it.
 */
sections: Array<[string, Array<Labelled>]>, };

export type ChartBar = { label: string, livery: Livery | null,
/**
 * In percent, with the ends of its 95% interval.
 */
value: number, interval: [number, number] | null, words: string, };

export type ChoiceRow = { id: string, question: string, control: RowControl, choices: Array<RowChoice>,
/**
 * What was picked or, failing that, what is taken for granted. For text, it is the text.
 */
chosen: string | null, };

export type Completions = {
/**
 * The column at which the word begins.
 */
from: number, endings: Array<WordEnding>, };

/**
 * All that a seat can do now, and the controls of the action that it has begun.
 */
export type Composition = { seat: string, heading: Heading, offers: Array<Offer>,
/**
 * The offer that the rows belong to.
 */
offer: string | null, rows: Array<ChoiceRow>,
/**
 * Once the action is whole.
 */
quote: QuoteCard | null,
/**
 * Why the stray place, or the whole action, is not allowed.
 */
objections: Array<StoryLine>, };

export type CounterShape = "forces" | "bystanders" | "spice" | "token";

/**
 * Where the counters in one piece of Arrakis stand.
 */
export type CounterSpot = { name: string, territory: string, sector: number | null,
/**
 * The direction of a row of them, in degrees clockwise from level.
 */
row: number, x: number, y: number, };

export type DrawnTerritory = { id: string, name: string, terrain: "sand" | "rock" | "stronghold" | "sink" | "mobile",
/**
 * Whether this is the territory that Family Atomics destroy.
 */
is_wall: boolean,
/**
 * Whether it lies inside another, as a variant's places and the Discovery locations do.
 */
is_added: boolean,
/**
 * Whether it is drawn only once an item says that it has been revealed.
 */
is_location: boolean, outline: string,
/**
 * Each line of its name, with the path that it runs along.
 */
lines: Array<[string, string]>, pieces: Array<string>, };

export type FaultPlace = { path: string,
/**
 * From 1.
 */
line: number,
/**
 * From 0.
 */
column: number, length: number, };

export type FieldControl = { "kind": "toggle", on: boolean, when_on: JsonValue, } | { "kind": "number", value: number | null, least: number, most: number, } | { "kind": "text", value: string, } | { "kind": "one", chosen: JsonValue, options: Array<FieldOption>, } | { "kind": "many", chosen: Array<FieldOption>, options: Array<FieldOption>, };

export type FieldGroup = { "kind": "selected" } | { "kind": "game" } | { "kind": "moment" } | { "kind": "seat", "seat": string } | { "kind": "tokens" } | { "kind": "decks" } | { "kind": "rulings" };

export type FieldOption = { value: JsonValue, label: string, };

export type ForceKind = "normal" | "elite" | "bystanders";

export type GameScene = { about: Array<string>, cast: Cast, turn: number, phase: string, items: Array<BoardItem>,
/**
 * What the reader remembers or foresees. These have no past to look into.
 */
knowledge: Array<BoardItem>,
/**
 * The items as they were before the fresh steps.
 */
before: Array<BoardItem>, steps: Array<Step>,
/**
 * How many of the last steps are new to the reader.
 */
fresh: number,
/**
 * Who is close to winning.
 */
threats: Array<StoryLine>, };

/**
 * The game that a request is about.
 */
export type GameSubject = "printed" | { "variant": ScriptAmongFiles } | { "study": { study: Study, sight: string | null, actor: string | null, } } | { "table": TableId } | "lesson" | { "run": { number: number, sight: string | null, } };

/**
 * The printed map without anything on it.
 */
export type Ground = { territories: Array<DrawnTerritory>, sectors: Array<SectorWedge>,
/**
 * By the id of each piece of Arrakis.
 */
spots: { [key in string]: CounterSpot }, };

/**
 * Laid over the printed map, each by its id.
 */
export type GroundChanges = { territories: Array<DrawnTerritory>, spots: { [key in string]: CounterSpot }, };

export type Heading = {
/**
 * The kind of prompt, if the seat has one.
 */
prompt: string | null, occasion: StoryLine, lines: Array<StoryLine>, };

export type ItemLook = { "kind": "counter", shape: CounterShape, faction: string | null, mark: string, count: number, elite: number, } | { "kind": "entry", secret: boolean, } | { "kind": "storm", sector: number, } | { "kind": "breach" } | { "kind": "mobile", place: string, } | { "kind": "location" } | { "kind": "battlefield", places: Array<string>, } | { "kind": "side", high: boolean, } | { "kind": "victory" };

/**
 * Forces on their way, for an arrow on the map.
 */
export type Journey = { faction: string, from: string, to: string, };

export type JsonValue = number | string | boolean | Array<JsonValue> | { [key in string]: JsonValue } | null;

/**
 * Something that can be chosen, with the words to show for it.
 */
export type Labelled = { id: string, label: string, };

export type LayoutEdit = { "set": { path: Array<string>, value: JsonValue, } } | { "brush": { kind: BrushKind, by: number, } } | "refresh";

export type LayoutFault = {
/**
 * The key at fault. Setting it to nothing is one way to mend the position.
 */
path: Array<string>, text: string, places: Array<string>, };

export type LayoutField = { group: FieldGroup, path: Array<string>, label: string, help: string, control: FieldControl, };

export type LayoutRequest = { start: StudyStart,
/**
 * The place whose own fields are wanted.
 */
selected: string | null, edit: LayoutEdit | null,
/**
 * The user's own scripts, among which variants can be chosen.
 */
scripts: Array<TextFile>, };

export type LayoutScene = {
/**
 * With the edit made.
 */
start: StudyStart,
/**
 * As much of it as is sound, and the forces of the rest.
 */
scene: GameScene, fields: Array<LayoutField>, brushes: Array<Brush>,
/**
 * Every place that can be selected.
 */
places: Array<Labelled>, faults: Array<LayoutFault>,
/**
 * Why its variants cannot be used. That is then its one fault.
 */
mistakes: Array<ScriptFault>,
/**
 * Whether a script has changed since the position took a copy of it.
 */
is_outdated: boolean, };

export type LearnScene = { lessons: Array<LessonEntry>,
/**
 * The number of the lesson to take next.
 */
next: number | null,
/**
 * What has been said in this part of the lesson or, with none open, how the last one ended.
 */
notes: Array<LessonNote>,
/**
 * How many of the last notes are new.
 */
fresh: number, lesson: LessonScene | null, };

export type LessonAsk = { "kind": "guess", question: string, choices: Array<string>, } | { "kind": "move", composition: Composition, needs: Array<[string, boolean]>, } | { "kind": "retry" } | { "kind": "go_on" };

export type LessonDeed = "contents" | { "start": number } | "restart" | "go_on" | { "guess": string } | { "act": WrittenAction } | "hint" | "show" | "undo" | "retry";

export type LessonEntry = { number: number, title: string, chapter: string | null, status: "new" | "begun" | "done" | "broken", };

export type LessonNote = { "kind": "prose", text: string, } | { "kind": "task", text: string, } | { "kind": "aside", text: string, } | { "kind": "story", lines: Array<StoryLine>, } | { "kind": "verdict", is_right: boolean | null, text: string, needs: Array<[string, boolean]>, } | { "kind": "fault", text: string, };

export type LessonScene = { number: number, title: string, part: number, parts: number, seat: string, scene: GameScene, ask: LessonAsk, };

export type LinkedStudy = { title: string, study: Study, };

/**
 * How a faction's pieces look. The mark tells them apart for those who cannot tell the colours.
 */
export type Livery = { id: string, name: string, mark: string, colour: string, ink: string,
/**
 * Whether a variant has added it.
 */
is_added: boolean, };

export type MapPoint = { x: number, y: number, };

export type MixedPlan = { plan: string,
/**
 * The picks that make this plan, unless something has to be played first.
 */
picks: { [key in string]: string } | null,
/**
 * From 0 to 1, for the length of a bar.
 */
share: number, percent: string, };

export type MoveLabel = { seat: string | null, words: string, };

export type NewTable = {
/**
 * A new game, or any moment of the sandbox.
 */
from: Study, bots: { [key in string]: string }, seating: Seating, };

export type OddsCard = { verdict: string, plans: Array<PlanOdds>, assumptions: Array<string>, };

export type Offer = { id: string, label: string, role: OfferRole, };

export type OfferRole = { "kind": "answer" } | { "kind": "plan" } | { "kind": "aside" } | { "kind": "pass", action: JsonValue, };

export type OnwardMove = { label: string, make: StudyMove, };

export type OpenedLink = {
/**
 * The variant that would run if the study were opened. The page shows it, and asks first.
 */
script: string | null, title: string, study: Study, };

/**
 * The file that `sandtable web` was given, for the page to open.
 */
export type Opening = { "kind": "script",
/**
 * Which of the files it is.
 */
path: string,
/**
 * It, and those that it may need.
 */
files: Array<TextFile>, } | { "kind": "pack" } & PackFiles | { "kind": "game" } & TextFile;

/**
 * A teacher's lessons.
 */
export type PackFiles = {
/**
 * What its progress is kept under.
 */
key: string,
/**
 * Its scripts, by their paths within its folder.
 */
files: Array<TextFile>,
/**
 * If it is given, only this file is taken as a lesson, and the rest are there to be imported.
 */
only?: string, };

export type PageRequest = { "Welcome": Record<symbol, never> } | { "Compose": { about: GameSubject, draft: ActionDraft, } } | { "Suggest": { about: GameSubject, } } | { "Odds": { about: GameSubject, plan: WrittenAction | null, } } | { "BestPlay": { about: GameSubject, } } | { "Why": { about: GameSubject, rule: string, } } | { "Search": { about: GameSubject, words: string, } } | { "Chapters": { about: GameSubject, } } | { "Sheets": { about: GameSubject, } } | { "Replay": { about: GameSubject, } } | { "Save": { about: GameSubject, } } | { "Layout": { layout: LayoutRequest, } } | { "Study": { study: Study, sight: string | null, actor: string | null, } } | { "StudyScript": { study: Study, name: string, purpose: ScriptPurpose, } } | { "Position": { about: GameSubject, } } | { "Link": { linked: LinkedStudy, } } | { "OpenLink": { link: string, } } | { "NewTable": { table: NewTable, } } | { "Watch": { table: TableId, digest: string, } } | { "Play": { table: TableId, deed: TableDeed, } } | { "Learn": { pack: PackFiles | null, open: number | null, deed: LessonDeed, } } | { "Run": { script: ScriptAmongFiles, } } | { "Proofread": { script: ScriptAmongFiles, } } | { "Complete": { earlier: string, typed: string, } } | { "Bundled": { path: string, } } | { "Decode": { bytes: string, } };

export type PlanOdds = { plan: string,
/**
 * The picks that make this plan.
 */
picks: { [key in string]: string },
/**
 * From 0 to 1, for the length of a bar.
 */
share: number, chance: string, worst_case: string, forces_lost: string, spice: string, leader_lost: string,
/**
 * What else may come of it.
 */
risks: Array<string>, };

export type PrintedCard = { name: string, kind: string, texts: Array<string>, copies: number, };

export type PrintedFaction = { livery: Livery,
/**
 * Starred ones included.
 */
forces: number, elites: number, spice: number, free_revival: number, start: string,
/**
 * Each heading, with the advantages under it.
 */
advantages: Array<[string, Array<PrintedRule>]>,
/**
 * Each name, with its strength.
 */
leaders: Array<[string, number]>, world: PrintedWorld, };

export type PrintedPlace = { name: string, is_stronghold: boolean, text: string, };

export type PrintedRule = { title: string, text: string,
/**
 * When it holds, and what a Karama does to it.
 */
terms: string, };

export type PrintedWorld = { name: string, high: WorldSide, low: WorldSide, occupied: Array<string>, occupied_spice: number, };

export type QuoteCard = {
/**
 * To be sent back if the seat commits to it.
 */
action: JsonValue, summary: StoryLine, cost: number, lines: Array<StoryLine>, journeys: Array<Journey>, };

/**
 * Games as one reader saw them. It holds nothing that the reader did not see.
 *
 * Each game is written out as it is added, since the next may have other factions under the same numbers.
 */
export type Replay = { ground: Ground,
/**
 * Whose sight it is.
 */
sight: string,
/**
 * Games refer to these by index, since forks of one game share most of them.
 */
items: Array<BoardItem>, steps: Array<Step>, rules: Array<RuleText>, games: Array<ReplayGame>, };

export type ReplayGame = { number: number, title: string, about: Array<string>, cast: Cast, moments: Array<ReplayMoment>,
/**
 * The text of each rule that is cited, which a variant may have changed.
 */
rules: { [key in string]: number }, };

/**
 * A step, and the items that it took off the table and put on it.
 */
export type ReplayMoment = { step: number, gone: Array<number>, come: Array<number>, };

export type RowChoice = { id: string, label: string, note: string,
/**
 * Pointing at any of these picks it.
 */
places: Array<string>, rule: string | null, };

export type RowControl = "names" | "numbers" | "places" | "text";

export type RowTarget = { "kind": "game", number: number, title: string, } | { "kind": "script", name: string, text: string, };

export type RuleText = { title: string, text: string, };

export type RunReport = {
/**
 * Each test's name, and why it failed.
 */
tests: Array<[string, ScriptFault | null]>,
/**
 * What went wrong outside any test.
 */
fault: ScriptFault | null, lines: Array<TranscriptLine>, lines_left_out: number,
/**
 * The title of each game that it made. The first has the number 1.
 */
games: Array<string>, answers: Array<AnswerCard>, answers_left_out: number, };

/**
 * One script among the files that it may import or name as its variant.
 */
export type ScriptAmongFiles = { files: Array<TextFile>, path: string, };

export type ScriptFault = { message: string, remarks: Array<string>, place: FaultPlace | null, };

/**
 * What a run says before it ends.
 */
export type ScriptNews = { "kind": "progress", unit: string, done: number, of: number, } | { "kind": "bars", title: string, note: string, bars: Array<ChartBar>, } | { "kind": "sweep", titles: Array<string>, axes: number, rows: Array<Array<[string, number | null]>>, csv: string, };

/**
 * What a study's script is to do once it has made the moves so far.
 */
export type ScriptPurpose = "test" | { "explore": [string, WrittenAction] } | { "find_line": string };

export type SeatDecision = { "act": WrittenAction } | "skip_turn" | "skip_game" | { "bid_up_to": number };

/**
 * Where the player of one seat of a shared game joins it.
 */
export type SeatLink = {
/**
 * The id of the seat.
 */
seat: string,
/**
 * A whole address, which is that seat's secret.
 */
url: string, };

/**
 * How the people of a game share screens. It is fixed when the game is made, since it decides who may see what.
 */
export type Seating = "together" | "passing" | "apart";

export type SectorWedge = { number: number, wedge: string, label: MapPoint, };

export type Sheets = { factions: Array<PrintedFaction>,
/**
 * Treachery cards, and then Spice cards.
 */
cards: Array<PrintedCard>, places: Array<PrintedPlace>,
/**
 * The name of each kind of token.
 */
tokens: Array<string>,
/**
 * The rules that are on no sheet or card.
 */
house_rules: Array<PrintedRule>,
/**
 * What each parameter is set to.
 */
params: Array<string>, };

/**
 * A step in words.
 */
export type Step = { turn: number, phase: string, battles: Array<BattleCard>, lines: Array<StoryLine>, journeys: Array<Journey>, };

/**
 * Where the game stops to ask.
 */
export type StopsLevel = "chances" | "karama" | "all";

export type StoryLine = { tone: Tone, text: string, rules: Array<string>,
/**
 * The faction that acts.
 */
seat: string | null,
/**
 * Who alone saw it.
 */
known_to: string | null, };

export type Study = { start: StudyStart, line: Array<StudyMove>,
/**
 * How many moves of the line have been made. The rest have been taken back.
 */
at: number, };

/**
 * Links keep these, so their JSON is a stored format.
 */
export type StudyMove = { "act": [string, WrittenAction] } | "step" | { "until": string } | { "skip_to": [string, number] };

export type StudyScene = { scene: GameScene,
/**
 * The words for each move of the line that is legal.
 */
moves: Array<MoveLabel>, fault: string | null,
/**
 * The seats that have something to decide.
 */
awaited: Array<string>,
/**
 * For the seat that was named or, failing that, the first that is awaited.
 */
composition: Composition | null,
/**
 * Ways to go on without acting.
 */
onward: Array<OnwardMove>, skips: Array<OnwardMove>, };

export type StudyScript = { text: string, };

export type StudyStart = { "position": { keys: { [key in string]: JsonValue }, variant: VariantStack | null, } } | { "save": string };

export type StudyVariant = { name: string,
/**
 * Its script, unless it comes with the program.
 */
text: string | null, imports?: Array<TextFile>, };

export type SuggestionCard = { quote: QuoteCard,
/**
 * One sentence, addressed to the seat.
 */
reason: string, };

/**
 * What the page keeps of a game, to list it.
 */
export type TableCard = { id: TableId, seating: Seating, people: Array<string>, bots: Array<string>,
/**
 * Of the people's seats.
 */
liveries: Array<Livery>, };

export type TableDeed = { "decide": { stamp: string, decision: SeatDecision, } } | "undo" | { "set_stops": StopsLevel } | { "turn_to": string } | { "handed_over": string } | { "pass_roll_call": { stamp: string, for_the_turn: boolean, } } | "put_away";

/**
 * The name of a game, such as `apart-00ff00ff00ff00ff`. It is safe as the name of a file.
 */
export type TableId = string;

export type TableLiberties = { undo: boolean, skip_turn: boolean, skip_game: boolean, bid_up_to: boolean,
/**
 * Take the whole game away as a save.
 */
save: boolean, };

export type TableScene = { seating: Seating, scene: GameScene, people: Array<string>,
/**
 * The level of the bot in each other seat.
 */
bots: Array<[string, string]>, standing: TableStanding,
/**
 * For the seat that has the screen. It may have something to play even while it waits.
 */
composition: Composition | null, may: TableLiberties, stops: StopsLevel, stamp: string,
/**
 * Why the last deed was not done.
 */
objections: Array<StoryLine>,
/**
 * Of all the above but the objections. A screen that watches is sent a scene only when this changes.
 */
digest: string, };

export type TableStanding = { "kind": "asked" } | { "kind": "hand_over", seat: string, } | { "kind": "roll_call", occasion: StoryLine, seats: Array<string>, } | { "kind": "waiting", words: string, } | { "kind": "ended", result: StoryLine, } | { "kind": "failed", reason: StoryLine, };

/**
 * A file, by its path among the others.
 */
export type TextFile = {
/**
 * With `/` between its folders.
 */
path: string,
/**
 * All of it.
 */
text: string, };

export type Tone = "action" | "event" | "passes" | "warning";

export type TranscriptLine = { kind: "test" | "passed" | "failed" | "scene" | "action" | "answer" | "event" | "refusal" | "print", text: string, rules: Array<string>,
/**
 * The number of a game of the same test, whose variant may have rewritten those rules.
 */
game: number | null, };

/**
 * As a game's own key has it: one variant, or a list.
 */
export type VariantStack = StudyVariant | Array<StudyVariant>;

export type Welcome = { version: string, ground: Ground, factions: Array<Livery>, levels: Array<Labelled>,
/**
 * The names of the scripts that come with the program.
 */
bundled: Array<string>,
/**
 * Something to try at once in the sandbox.
 */
first_position: StudyStart, first_game: StudyStart, };

/**
 * An article and, if it is a rule and a game is in view, how it bears on that game.
 */
export type WhyCard = { article: ArticleCard, bearing: Array<StoryLine>, };

export type WordEnding = { word: string, usage: string, summary: string, };

export type WorldSide = {
/**
 * The least and the most forces at which it is up.
 */
population: [number, number], battle: number, texts: Array<string>, };

/**
 * An action as the page holds it. It may name a homebrew rule, so it can be read only once its game has been opened.
 */
export type WrittenAction = JsonValue;
