// What is off Arrakis: the Homeworld cards, the seats and the Tanks.

/** The worlds whose texts the reader has opened. They stay open from step to step. @type {Set<string>} */
const openCards = new Set();

/**
 * One labelled value, marked if the step changed it. It is left out while there is nothing to say.
 * @param {Scene} scene
 * @param {string} label
 * @param {(table: TableFacts) => string | number | undefined} read
 */
function entry({ now, before }, label, read) {
  const [value, was] = [read(now) ?? "", read(before) ?? ""];
  if (value === "" && was === "") return null;
  const change = typeof value === "number" && typeof was === "number" && value !== was && ` (${signed(value - was)})`;
  const shown = html("b", "", value === "" ? "none" : String(value), change);
  return html("span", `entry ${changed(value, was)}`, `${label} `, shown);
}

/** @param {{ name: string }[]} things */
function namesOf(things) {
  return [...new Set(things.map(({ name }) => name))].join(", ");
}

/**
 * The texts of the faces that are in force.
 * @param {Scene} scene
 * @param {WorldCard} card
 */
function drawFaces({ now }, { id: world, occupied_spice }) {
  const faces = now.all("face", { world });
  const texts = faces.map(({ face, rule }) => (
    html("p", "", html("b", "", `${face}: `), ...prose(replay.rules[rule].text))
  ));
  const summary = html("summary", "", `In force: ${faces.map(({ face }) => face).join(", ")}`);
  const income = html("p", "", `An occupier collects ${occupied_spice} spice a turn.`);
  const details = html("details", "", summary, ...texts, income);
  details.toggleAttribute("open", openCards.has(world));
  summary.addEventListener("click", () => openCards.delete(world) || openCards.add(world));
  return details;
}

/**
 * @param {Scene} scene
 * @param {WorldCard} card
 */
function drawWorld(scene, card) {
  const { id: world, name, native, high_from } = card;
  const { game, now, before } = scene;
  const [state, was] = [now, before].map((table) => table.one("world", { world }));
  const occupier = (/** @type {TableFacts} */ table) => nameOf(game, table.one("world", { world })?.occupier ?? "");
  const side = html("span", `side ${changed(state?.side, was?.side)}`, state?.side === "high" ? "High" : "Low");
  const counters = countersIn(scene, world);
  const isTouched = hasChanged(counters) || changed(state, was);
  // As text, since the counter beside it already says by how much it changed.
  const population = entry(scene, "Population", (table) => `${table.one("world", { world })?.population}`);
  const isField = now.one("battle")?.area === world;
  return html(
    "article",
    `world ${native} ${state?.side} ${isTouched ? "touched" : ""} ${isField ? "battle" : ""}`,
    html("h3", "", html("span", "", name), side),
    html("div", "garrison", population, ...counters.map(icon)),
    html("span", "entry small", `High from ${high_from} · battle +${state?.battle_number}`),
    entry(scene, "Occupier", occupier),
    entry(scene, "Token", (table) => tokensIn(table, world).map(({ words }) => words).join(", ")),
    drawFaces(scene, card),
  );
}

/**
 * The cards themselves if the page has that secret, and otherwise their number.
 * @param {TableFacts} table
 * @param {string} seat
 */
function handOf(table, seat) {
  const cards = table.all("card", { seat }).map(({ name, copies }) => (copies > 1 ? `${name} ×${copies}` : name));
  const size = table.one("hand_size", { faction: seat })?.cards;
  return cards.join(", ") || (size ? `${size} unseen` : "");
}

/**
 * @param {Scene} scene
 * @param {Seat} player
 */
function drawSeat(scene, player) {
  const { game } = scene;
  const [seat, faction] = [player.id, player.id];
  /** @type {(table: TableFacts) => string | undefined} */
  const prediction = (table) => {
    const foretold = table.one("prediction", { seat });
    return foretold && `${nameOf(game, foretold.faction)}, turn ${foretold.turn}`;
  };
  const details = [
    entry(scene, "Spice", (table) => table.one("spice", { seat })?.spice ?? "unseen"),
    entry(scene, "Before its shield", (table) => table.one("held_spice", { faction })?.spice),
    game.worlds.length === 0 &&
      entry(scene, "Reserves", (table) => {
        const { normal = 0, elite = 0 } = table.one("forces", { faction, place: "reserves" }) ?? {};
        return elite ? `${normal + elite} (${elite} elite)` : normal;
      }),
    entry(scene, "Ally", (table) => nameOf(game, table.one("ally", { faction })?.ally ?? "")),
    entry(scene, "Hand", (table) => handOf(table, seat)),
    entry(scene, seat === "tleilaxu" ? "Face Dancers" : "Traitors", (table) => namesOf(table.all("traitor", { seat }))),
    entry(scene, "Tech", (table) => namesOf(table.all("tech_token", { faction }))),
    entry(scene, "Extra leaders", (table) => namesOf(table.all("extra_leader", { faction }))),
    entry(scene, "Captives", (table) => namesOf(table.all("captive", { seat }))),
    entry(scene, "Taken from it", (table) => namesOf(table.all("missing", { seat }))),
    entry(scene, "Predicts", prediction),
  ];
  const name = html("h3", "", player.name, scene.now.one("winner", { faction }) && " ★ wins");
  return html("article", "seat", icon(emblem(player)), html("div", "", name, ...details));
}

/** @param {Scene} scene */
function drawTanks(scene) {
  const counters = countersIn(scene, "tanks");
  const leaders = entry(scene, "Leaders", (table) => namesOf([...table.all("dead"), ...table.all("buried")]));
  return counters.length > 0 || leaders ? [html("div", "garrison", ...counters.map(icon)), leaders] : ["Empty."];
}

/** @param {Scene} scene */
function drawPanels(scene) {
  const { game } = scene;
  part("homeworlds").hidden = game.worlds.length === 0;
  fill(part("worlds"), game.worlds.map((card) => drawWorld(scene, card)));
  // On a phone the cards are a long way down, so those that the step is about are also shown under the map.
  const inPlay = game.worlds.map((card) => drawWorld(scene, card)).filter((card) => card.matches(".touched, .battle"));
  fill(part("spotlight"), inPlay);
  fill(part("seats"), game.seats.map((seat) => drawSeat(scene, seat)));
  fill(part("tanks"), drawTanks(scene));
}

/**
 * One square for each mark that comes up in a game, with the names that it stands for.
 * @param {Game} game
 * @returns {Counter[]}
 */
function tokenSamples(game) {
  const stacks = [...new Set(game.steps.map((step) => step.tokens))].flatMap((index) => replay.tokens[index]);
  return [...new Set(stacks.map(({ mark }) => mark))].map((mark) => (
    { key: "", shape: "token", mark, words: namesOf(stacks.filter((stack) => stack.mark === mark)) }
  ));
}

/**
 * What stays the same through a game: its rules, and the key to its counters.
 * @param {Game} game
 */
function drawKey(game) {
  fill(part("about"), [html("li", "", game.title), ...game.about.map((words) => html("li", "", ...prose(words)))]);
  const own = emblem(game.seats[0]);
  /** @type {Counter[]} */
  const samples = [
    { ...own, count: 5, elite: 2, words: "5 forces, 2 of them elite" },
    { ...own, count: 5, change: 3, words: "3 of them have just come" },
    { ...own, change: -5, isGone: true, words: "All 5 have just left" },
    { ...own, count: 2, shape: "bystanders", words: `2 as ${replay.bystanders}` },
    { key: "", shape: "spice", mark: "", count: 8, words: "8 spice" },
    ...tokenSamples(game),
  ];
  fill(part("legend"), samples.flatMap((sample) => [html("dt", "", icon(sample)), html("dd", "", sample.words)]));
}
