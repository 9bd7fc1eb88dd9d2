// What one of a script's searches found. Its games open on the map, and its scenarios as scripts.

import type { AnswerCard, RowTarget } from "../protocol";
import { address, go } from "../route";
import { Button } from "../ui/controls";
import { addBeside } from "./scripts";

function Opener({ path, target }: { path: string; target: RowTarget }) {
  if (target.kind === "game") {
    return (
      <a href={address("script", path, target.number)} aria-label={`${target.title}, on the map`}>
        On the map
      </a>
    );
  }
  // The scenario names the variant as the script did, so it goes into the same folder.
  const open = () => go("script", addBeside(path.replace(/[^/]*$/, target.name), target.text));
  return (
    <Button look="quiet" label={`Open the scenario ${target.name}`} onClick={open}>
      Open the scenario
    </Button>
  );
}

export function Answer({ path, answer }: { path: string; answer: AnswerCard }) {
  return (
    <section class="found" aria-label={`What ${answer.function} found`}>
      {answer.rows.map(({ text, opens }, index) => (
        // A row that wraps keeps its indent, which shows its place in a tree.
        <p key={index} style={{ marginLeft: `${text.length - text.trimStart().length}ch` }}>
          {text.trimStart()} {opens && <Opener path={path} target={opens} />}
        </p>
      ))}
    </section>
  );
}
