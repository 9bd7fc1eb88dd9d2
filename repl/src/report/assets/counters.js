// What stands in a place, and how it is drawn: the same on the map, on a Homeworld card and in the Tanks.

const COUNTER_RADIUS = 3.5;

/**
 * @param {Game} game
 * @param {TableFacts} table
 * @param {string} place
 * @returns {Counter[]}
 */
function forcesIn(game, table, place) {
  return game.seats.flatMap(({ id: faction, name }) =>
    table.all("forces", { place, faction }).map((forces) => {
      const { normal, elite } = forces;
      const elites = elite ? ` (${elite} elite)` : "";
      return {
        key: faction,
        shape: areBystanders(forces) ? "bystanders" : "forces",
        faction,
        mark: initials(name),
        count: normal + elite,
        elite,
        words: `${name} ${normal + elite}${elites}${areBystanders(forces) ? ` as ${replay.bystanders}` : ""}`,
      };
    }),
  );
}

/**
 * Whether forces are in their place without occupying it.
 * @param {Facts["forces"]} forces
 */
function areBystanders(forces) {
  return Reflect.get(forces, replay.bystanders) === true;
}

/**
 * A face-down token tells its face only in words, and only if the page has that secret.
 * @param {TableFacts} table
 * @param {string} place
 * @returns {Counter[]}
 */
function tokensIn(table, place) {
  return table.tokens.filter((stack) => stack.place === place).map(({ faction, name, mark, count, words }) => (
    { key: name, shape: "token", faction: faction ?? undefined, mark, words, ...(count > 1 && { count }) }
  ));
}

/**
 * @param {Game} game
 * @param {TableFacts} table
 * @param {string} place
 * @returns {Counter[]}
 */
function standingIn(game, table, place) {
  /** @type {Counter[]} */
  const spice = table.all("board_spice", { place }).map(({ spice }) => (
    { key: "spice", shape: "spice", mark: "", count: spice, words: `${spice} spice` }
  ));
  return [...forcesIn(game, table, place), ...spice, ...tokensIn(table, place)];
}

/**
 * What is in a place, marked with what the step changed, then what has just left it.
 * @param {Scene} scene
 * @param {string} place
 * @returns {Counter[]}
 */
function countersIn({ game, now, before }, place) {
  const [present, past] = [now, before].map((table) => standingIn(game, table, place));
  const staying = present.map((counter) => {
    const was = past.find(({ key }) => key === counter.key);
    // A single token shows no count, but is one fewer than a stack of two.
    const change = counter.count === undefined ? 0 : counter.count - (was ? was.count ?? 1 : 0);
    return { ...counter, change, isNew: was?.words !== counter.words };
  });
  const left = past.filter((counter) => !present.some(({ key }) => key === counter.key));
  const trace = (/** @type {Counter} */ { count, ...counter }) => (
    { ...counter, elite: 0, change: -(count ?? 0), isGone: true, words: `gone: ${counter.words}` }
  );
  return [...staying, ...left.map(trace)];
}

/** @param {Counter[]} counters */
function hasChanged(counters) {
  return counters.some((counter) => counter.isNew || counter.isGone);
}

/**
 * A small label on a counter's edge.
 * @param {string} kind
 * @param {number} y
 * @param {string} text
 */
function badge(kind, y, text) {
  const width = 1.3 * text.length + 1.2;
  const box = svg("rect", { x: -width / 2, y: -1.4, width, height: 2.8, rx: 1.4 });
  return svg("g", { class: `badge ${kind}`, transform: `translate(1.6 ${y})` }, box, svg("text", {}, text));
}

/**
 * Forces are round, spice is a diamond and tokens are square.
 * @param {Counter} counter
 */
function drawCounter({ shape, faction = "", mark, count, words, isGone }) {
  const r = COUNTER_RADIUS;
  const outline =
    shape === "spice" ? svg("path", { d: `M0,${-1.15 * r} ${1.15 * r},0 0,${1.15 * r} ${-1.15 * r},0Z` })
    : shape === "token" ? svg("rect", { x: -0.85 * r, y: -0.85 * r, width: 1.7 * r, height: 1.7 * r, rx: 0.6 })
    : svg("circle", { r });
  const isStacked = mark !== "" && count !== undefined;
  return svg(
    "g",
    { class: `counter ${shape} ${faction} ${isGone ? "gone" : ""}` },
    svg("title", {}, words),
    outline,
    mark && svg("text", { class: "mark", y: isStacked ? -1.55 : 0 }, mark),
    count !== undefined && svg("text", { class: "count", y: isStacked ? 1.25 : 0 }, String(count)),
  );
}

/** @param {Counter} counter */
function drawBadges({ elite, change }) {
  const edge = COUNTER_RADIUS + 0.7;
  const stars = !!elite && badge("elite", edge, `★${elite}`);
  return svg("g", {}, stars, !!change && badge("change", -edge, signed(change)));
}

/**
 * A counter to stand among words.
 * @param {Counter} counter
 */
function icon(counter) {
  return svg("svg", { class: "icon", viewBox: "-4.2 -4.2 8.4 8.4", role: "img", "aria-label": counter.words },
    drawCounter(counter), drawBadges(counter));
}

/**
 * A faction's initials in its colour.
 * @param {Seat} seat
 * @returns {Counter}
 */
function emblem({ id, name }) {
  return { key: id, shape: "forces", faction: id, mark: initials(name), words: name };
}
