// The map: the storm, the counters, and what this step changed.

const COUNTERS_IN_A_ROW = 3;
const SPACING = 2 * COUNTER_RADIUS + 0.3;

/**
 * Sets counters in rows around a spot. A crowd is drawn smaller, to stay in its place.
 * @param {Spot} spot
 * @param {Counter[]} counters
 */
function drawGroup(spot, counters) {
  const rows = Math.ceil(counters.length / COUNTERS_IN_A_ROW);
  const inRow = Math.ceil(counters.length / rows);
  const scale = counters.length < 3 ? 1 : rows < 3 ? 0.88 : 0.72;
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((spot.row * Math.PI) / 180));
  const transforms = counters.map((_, index) => {
    const row = Math.floor(index / inRow);
    const along = ((index % inRow) - (Math.min(inRow, counters.length - row * inRow) - 1) / 2) * SPACING;
    const across = (row - (rows - 1) / 2) * SPACING;
    return `translate(${along * cos - across * sin} ${along * sin + across * cos})`;
  });
  // The badges come last, so that no neighbour hides one.
  const placed = [drawCounter, drawBadges].flatMap((draw) =>
    counters.map((counter, index) => svg("g", { transform: transforms[index] }, draw(counter))),
  );
  const group = svg("g", { class: `group ${hasChanged(counters) ? "changed" : ""}` }, ...placed);
  return svg("g", { transform: `translate(${spot.x} ${spot.y}) scale(${scale})` }, group);
}

/**
 * A bowed arrow that stops short of the counters at its ends.
 * @param {Point} from
 * @param {Point} to
 * @param {string} kind
 */
function drawArrow(from, to, kind) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = { x: from.x + dx / 2 + dy / 6, y: from.y + dy / 2 - dx / 6 };
  const short = (/** @type {Point} */ end) => {
    const share = Math.min(0.8, (2 * COUNTER_RADIUS) / Math.hypot(bend.x - end.x, bend.y - end.y));
    return `${end.x + (bend.x - end.x) * share},${end.y + (bend.y - end.y) * share}`;
  };
  return svg("path", { class: kind, d: `M${short(from)} Q${bend.x},${bend.y} ${short(to)}` });
}

/**
 * Forces that leave or come to Arrakis travel by way of their faction's player circle.
 * @param {Scene} scene
 */
function drawJourneys({ game, step }) {
  return step.journeys.map(([faction, from, to]) => {
    const circle = game.seats.find((seat) => seat.id === faction)?.circle;
    const [start, end] = [from, to].map((place) => replay.spots[place] ?? circle);
    return start !== end && drawArrow(start, end, start === circle || end === circle ? "shipped" : "moved");
  });
}

/**
 * A second line along a path of the ground.
 * @param {string} id
 * @param {string} kind
 */
function trace(id, kind) {
  return svg("path", { class: kind, d: part(id).getAttribute("d") ?? "" });
}

/** @param {Scene} scene */
function drawStorm({ now, before }) {
  const [sector, was] = [now, before].map((table) => table.one("storm")?.sector);
  part("sectors").querySelectorAll("text").forEach((number, index) => {
    number.classList.toggle("stormy", index + 1 === sector);
  });
  return [
    !!was && was !== sector && trace(`sector-${was}`, "storm-was"),
    !!sector && trace(`sector-${sector}`, `storm ${changed(sector, was)}`),
  ];
}

/** @param {Scene} scene */
function drawMap(scene) {
  const { game, now, before } = scene;
  const places = Object.entries(replay.spots).map(([id, spot]) => ({ spot, counters: countersIn(scene, id) }));
  const busy = places.filter(({ counters }) => counters.length > 0);
  const touched = new Set(busy.filter(({ counters }) => hasChanged(counters)).map(({ spot }) => spot.territory));
  const [isBreached, wasBreached] = [now, before].map((table) => !!table.one("shield_wall_destroyed"));
  if (isBreached !== wasBreached) touched.add("shield_wall");
  const field = places.find(({ spot }) => spot.territory === now.one("battle")?.area)?.spot.territory;

  part("map").classList.toggle("breached", isBreached);
  part("map").classList.toggle("mobile", !!now.one("mobile_stronghold"));
  for (const { spot } of places) {
    part(`name-${spot.territory}`).classList.toggle("touched", touched.has(spot.territory) || spot.territory === field);
  }
  fill(part("outlines"), [
    ...drawStorm(scene),
    ...[...touched].map((territory) => trace(`ground-${territory}`, "touched")),
    field && trace(`ground-${field}`, "battle"),
  ]);
  fill(part("arrows"), drawJourneys(scene));
  fill(part("counters"), [
    ...game.seats.map((seat) => svg("g", { transform: `translate(${seat.circle.x} ${seat.circle.y})` },
      drawCounter(emblem(seat)))),
    ...busy.map(({ spot, counters }) => drawGroup(spot, counters)),
  ]);
  listPlaces(scene, busy);
}

/**
 * The map in words.
 * @param {Scene} scene
 * @param {{ spot: Spot, counters: Counter[] }[]} busy
 */
function listPlaces({ now, before }, busy) {
  const [storm, was] = [now, before].map((table) => table.one("storm")?.sector);
  const moved = was && was !== storm ? `, having left sector ${was}` : "";
  fill(part("weather"), [
    storm ? `The storm is in sector ${storm}${moved}.` : "There is no storm yet.",
    now.one("shield_wall_destroyed") && " The Shield Wall is destroyed.",
  ]).className = changed(storm, was);
  fill(part("places"), busy.map(({ spot, counters }) => {
    const words = counters.map(({ words, change, isGone }) => (
      change && !isGone ? `${words} (${signed(change)})` : words
    ));
    const name = html("span", hasChanged(counters) ? "changed" : "", spot.name, spot.sector === storm && " (storm)");
    return html("tr", "", html("th", "", name), html("td", "", words.join(", ")));
  }));
}
