// Stepping, by key, button, slider or address.

const games = /** @type {HTMLSelectElement} */ (part("game"));
const phases = /** @type {HTMLSelectElement} */ (part("phase"));
const slider = /** @type {HTMLInputElement} */ (part("slider"));
const rules = /** @type {HTMLInputElement} */ (part("rules"));

/** Browsers refuse to rewrite the address as fast as a held key steps, so that waits so many milliseconds. */
const ADDRESS_DELAY = 200;

let game = replay.games[0];
let at = 0;
let addressTimer = 0;

/** The first step of each phase of the game. @type {number[]} */
let phaseStarts = [];

/**
 * Shows a step, or the nearest that there is.
 * @param {number} index
 */
function show(index) {
  const last = game.steps.length - 1;
  at = Math.max(0, Math.min(index, last));
  const scene = sceneAt(game, at);
  drawMap(scene);
  tellStep(scene);
  drawPanels(scene);
  part("story").scrollTop = 0;
  followChange();

  slider.value = String(at + 1);
  slider.setAttribute("aria-valuetext", `${at + 1}: ${momentOf(scene.step)}`);
  phases.selectedIndex = phaseStarts.filter((start) => start <= at).length - 1;
  fill(part("count"), [`${at + 1} / ${last + 1}`]);
  // A button that is really disabled would drop the keyboard's focus.
  part("back").setAttribute("aria-disabled", String(at === 0));
  part("next").setAttribute("aria-disabled", String(at === last));
  clearTimeout(addressTimer);
  const address = `#game=${games.selectedIndex + 1}&step=${at + 1}`;
  addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_DELAY);
}

/**
 * @param {number} index
 * @param {number} step
 */
function showGame(index, step) {
  games.selectedIndex = index in replay.games ? index : 0;
  game = replay.games[games.selectedIndex];
  const moments = game.steps.map(momentOf);
  phaseStarts = [...moments.keys()].filter((start) => moments[start] !== moments[start - 1]);
  fill(phases, phaseStarts.map((start) => new Option(moments[start])));
  slider.max = String(game.steps.length);
  drawKey(game);
  show(step);
}

function showAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const index = (/** @type {string} */ key) => (parseInt(asked.get(key) ?? "") || 1) - 1;
  showGame(index("game"), index("step"));
}

/** Scrolls a zoomed map to what the step changed. */
function followChange() {
  const change = document.querySelector(".zoomed .group.changed") ?? document.querySelector(".zoomed .storm.changed");
  if (!change) return;
  const [to, from] = [change, part("pane")].map((element) => element.getBoundingClientRect());
  part("pane").scrollBy(to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2);
}

function toggleZoom() {
  const pane = part("pane");
  part("zoom").setAttribute("aria-pressed", String(pane.classList.toggle("zoomed")));
  pane.scrollTo((pane.scrollWidth - pane.clientWidth) / 2, (pane.scrollHeight - pane.clientHeight) / 2);
  followChange();
}

/** @type {Record<string, (byPhase: boolean) => void>} */
const KEYS = {
  arrowleft: (byPhase) => show(byPhase ? (phaseStarts.filter((start) => start < at).at(-1) ?? 0) : at - 1),
  arrowright: (byPhase) => show(byPhase ? (phaseStarts.find((start) => start > at) ?? Infinity) : at + 1),
  home: () => show(0),
  end: () => show(Infinity),
  r: () => rules.click(),
  z: toggleZoom,
};

document.addEventListener("keydown", (event) => {
  const [command, { target }] = [KEYS[event.key.toLowerCase()], event];
  // A list keeps all but Left and Right for choosing, and a zoomed map that has the focus scrolls.
  const isTaken =
    (target instanceof HTMLSelectElement && !event.key.startsWith("Arrow")) ||
    (target === part("pane") && part("pane").matches(".zoomed") && event.key.startsWith("Arrow"));
  if (!command || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  command(event.shiftKey);
});
part("back").addEventListener("click", () => show(at - 1));
part("next").addEventListener("click", () => show(at + 1));
part("zoom").addEventListener("click", toggleZoom);
slider.addEventListener("input", () => show(slider.valueAsNumber - 1));
phases.addEventListener("change", () => show(phaseStarts[phases.selectedIndex]));
games.addEventListener("change", () => showGame(games.selectedIndex, 0));
window.addEventListener("hashchange", showAddress);

fill(games, replay.games.map(({ title }) => new Option(title)));
games.disabled = replay.games.length === 1;
games.hidden = games.disabled && game.title === "Game 1";
showAddress();
