// The table at any step. The page knows no rules: it only takes away and adds the facts that each step lists.

/** @type {Replay} */
const replay = JSON.parse(part("replay").textContent ?? "");

class TableFacts {
  /**
   * The table after so many of a game's steps.
   * @param {Game} game
   * @param {number} count
   */
  constructor(game, count) {
    /** @type {Set<number>} */
    const holding = new Set();
    for (const step of game.steps.slice(0, count)) {
      step.gone.forEach((index) => holding.delete(index));
      step.come.forEach((index) => holding.add(index));
    }
    this.facts = [...holding].sort((one, other) => one - other).map((index) => replay.facts[index]);
    this.tokens = replay.tokens[game.steps[count - 1].tokens];
  }

  /**
   * The facts of one kind that have these values.
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {Partial<Facts[Kind]>} values
   */
  all(kind, values = {}) {
    const wanted = Object.entries({ fact: kind, ...values });
    const found = this.facts.filter((fact) => wanted.every(([key, value]) => Reflect.get(fact, key) === value));
    return /** @type {Facts[Kind][]} */ (/** @type {unknown} */ (found));
  }

  /**
   * @template {keyof Facts} Kind
   * @param {Kind} kind
   * @param {Partial<Facts[Kind]>} values
   */
  one(kind, values = {}) {
    return this.all(kind, values).at(0);
  }
}

/**
 * @param {Game} game
 * @param {number} index
 * @returns {Scene}
 */
function sceneAt(game, index) {
  const [now, before] = [new TableFacts(game, index + 1), new TableFacts(game, index || 1)];
  return { game, step: game.steps[index], now, before };
}

/**
 * @param {Game} game
 * @param {string} faction
 */
function nameOf(game, faction) {
  return game.seats.find((seat) => seat.id === faction)?.name ?? faction;
}

/**
 * The two letters that tell a faction's counters apart without their colour.
 * @param {string} name
 */
function initials(name) {
  const [first, second] = name.split(" ");
  return second ? first[0] + second[0] : first.slice(0, 2);
}
