// The moves of the line that is being followed, with a way into each line that parts from it.

import { Emblem } from "../board/Counters";
import type { MoveLabel } from "../protocol";
import { Button } from "../ui/controls";
import { layOutFromHere, type StudyProps } from "./StudyBar";
import { branchesAt, keepStudy, withoutLine } from "./studies";

export function Moves({ id, study, labels }: StudyProps & { labels: MoveLabel[] }) {
  const goTo = (line: number, at: number) => keepStudy(id, { ...study, line, at });
  const branches = (index: number) =>
    branchesAt(study, index).map((line) => (
      <Button key={line} look="quiet" onClick={() => goTo(line, index + 1)}>
        ↳ Line {line + 1} goes another way here
      </Button>
    ));
  const remove = () => confirm(`Delete line ${study.line + 1}?`) && keepStudy(id, withoutLine(study));
  return (
    <>
      <h3>
        Line {study.line + 1} of {study.lines.length}
      </h3>
      <ol class="list moves">
        <li>
          <button type="button" aria-current={study.at === 0} onClick={() => goTo(study.line, 0)}>
            The position as it was laid out
          </button>
        </li>
        {labels.map(({ seat, words }, index) => (
          <li key={index}>
            <button type="button" aria-current={study.at === index + 1} onClick={() => goTo(study.line, index + 1)}>
              <span>
                {index + 1}. {seat && <Emblem faction={seat} isBare />}
                {words}
              </span>
            </button>
            {branches(index)}
          </li>
        ))}
        <li>{branches(labels.length)}</li>
      </ol>
      <p class="faint">To try something else, go back to a move and act differently. The old line is kept.</p>
      <div class="row">
        <Button onClick={() => layOutFromHere(study)}>Lay out from this phase's start</Button>
        <Button isOff={study.lines.flat().length === 0} onClick={remove}>
          Delete this line
        </Button>
      </div>
    </>
  );
}
