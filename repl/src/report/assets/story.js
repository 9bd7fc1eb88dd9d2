// What happened in this step, and by which rules.

/** @param {Step} step */
function momentOf({ turn, phase }) {
  return phase === "Setup" ? phase : `Turn ${turn} · ${phase}`;
}

/**
 * A rule's text is given the first time that a step cites it.
 * @param {number} rule
 * @param {Set<number>} cited
 */
function citeRule(rule, cited) {
  const isFirst = !cited.has(rule);
  cited.add(rule);
  const { id, text } = replay.rules[rule];
  return html("p", "rule", html("code", "id", id), " ", isFirst && html("span", "says", ...prose(text)));
}

/**
 * @param {Line} line
 * @param {Set<number>} cited
 */
function tellLine({ kind, text, rules, known_to }, cited) {
  const secret = known_to && html("span", "secret", `known to ${known_to}`);
  return html("li", kind, html("p", "sentence", text, " ", secret), ...rules.map((rule) => citeRule(rule, cited)));
}

/**
 * Who has won, or who is fighting.
 * @param {Scene} scene
 */
function stakes({ game, now }) {
  const winners = now.all("winner").map(({ faction }) => nameOf(game, faction));
  if (winners.length > 0) return `The game is won by ${new Intl.ListFormat("en-GB").format(winners)}.`;
  const battle = now.one("battle");
  if (!battle) return "";
  const world = game.worlds.find(({ id }) => id === battle.area);
  const where = world ? `on ${world.name}` : `in ${part(`ground-${battle.area}`).textContent}`;
  return `Battle ${where}: ${nameOf(game, battle.aggressor)} against ${nameOf(game, battle.defender)}`;
}

/** @param {Scene} scene */
function tellStep(scene) {
  const { game, step } = scene;
  const cited = new Set();
  fill(part("moment"), [momentOf(step)]);
  fill(part("result"), [stakes(scene)]);
  fill(part("events"), [
    step === game.steps[0] && tellLine({ kind: "action", text: "The table is laid out", rules: [] }, cited),
    ...step.lines.map((index) => tellLine(replay.lines[index], cited)),
  ]);
}
