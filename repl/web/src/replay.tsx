// The page that `sandtable report` writes. Its games are in the page itself, and it asks nothing of anyone.

import "./style/base.css";
import "./style/stage.css";
import "./style/map.css";
import "./style/story.css";
import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "./protocol";
import { ReplayView } from "./replay/ReplayView";
import { Problem } from "./ui/Awaited";
import { Select } from "./ui/controls";
import { keepTheFocus } from "./ui/keyboard";

/** Browsers allow only so many changes of address in a second, and a held key makes more. */
const MILLISECONDS_TO_ADDRESS = 200;

const replay: Replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");

function placeInAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  return { game: asked.get("game") ?? "1", step: (Number.parseInt(asked.get("step") ?? "", 10) || 1) - 1 };
}

function ReplayPage({ title }: { title: string }) {
  const [place, setPlace] = useState(placeInAddress);
  const game = replay.games[Number(place.game) - 1];
  useEffect(() => addEventListener("hashchange", () => setPlace(placeInAddress())), []);
  useEffect(() => {
    const write = () => game && history.replaceState(null, "", `#game=${place.game}&step=${place.step + 1}`);
    const timer = setTimeout(write, MILLISECONDS_TO_ADDRESS);
    return () => clearTimeout(timer);
  }, [place, game]);

  const options = replay.games.map(({ title }, index) => ({ id: String(index + 1), label: title }));
  return (
    <>
      <header class="bar">
        <h1>{title}</h1>
        {(options.length > 1 || !game) && (
          <div class="stepper">
            <Select
              label="Game"
              hidesLabel
              value={game ? String(Number(place.game)) : ""}
              options={game ? options : [{ id: "", label: "Choose a game…" }, ...options]}
              onChange={(game) => setPlace({ game, step: 0 })}
            />
          </div>
        )}
      </header>
      <main tabIndex={-1}>
        {game ? (
          <ReplayView replay={replay} game={game} at={place.step} goTo={(step) => setPlace({ ...place, step })} />
        ) : (
          <div class="page">
            <Problem
              text={`The address asks for game ${place.game}, which this page does not have. Choose one from the list.`}
            />
          </div>
        )}
      </main>
    </>
  );
}

const root = document.getElementById("app");
if (root) {
  keepTheFocus(root);
  render(<ReplayPage title={root.dataset.title ?? ""} />, root);
}
