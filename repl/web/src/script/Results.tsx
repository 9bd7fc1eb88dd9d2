// What came of a run: its progress, faults, tests, charts, games and transcript.

import { call } from "../engine";
import type { RunReport, TranscriptLine } from "../protocol";
import { address } from "../route";
import { WhyButton } from "../story/Lines";
import { Problem } from "../ui/Awaited";
import { Button, Fold } from "../ui/controls";
import { Explainer, type WhySource } from "../why/Explainer";
import { Answer } from "./Answer";
import { BarChart, SweepChart } from "./Charts";
import { Fault } from "./Fault";
import type { Run } from "./runs";

/** A sweep makes a game at every point, and nobody looks at them all. */
const MOST_GAMES_LISTED = 200;

function Transcript({ lines }: { lines: TranscriptLine[] }) {
  const starts = [...lines.keys()].filter((index) => index === 0 || lines[index]?.game !== lines[index - 1]?.game);
  const sourceOf = (number?: number | null): WhySource => ({
    // How a rule bears on a game is known only for the game's end, which these lines are not about.
    async rule(rule) {
      const { article } = await call("Why", { about: number ? { run: { number, sight: null } } : "printed", rule });
      return { article, bearing: [] };
    },
  });
  return (
    <div class="transcript">
      {starts.map((start, order) => (
        <Explainer key={start} source={sourceOf(lines[start]?.game)}>
          {lines.slice(start, starts[order + 1]).map(({ kind, text, rules }, index) => (
            <p key={index} class={kind}>
              {text} <WhyButton rules={rules} />
            </p>
          ))}
        </Explainer>
      ))}
    </div>
  );
}

function summary({ tests, fault }: RunReport): string {
  const passed = tests.filter(([, failure]) => !failure).length;
  if (fault) return "The script stopped at a fault.";
  if (tests.length === 0) return "The script ran to its end.";
  return `${passed} of ${tests.length} ${tests.length === 1 ? "test" : "tests"} passed.`;
}

const counted = (mistakes: number) => `The variant has ${mistakes === 1 ? "a mistake" : `${mistakes} mistakes`}.`;

export function Results({ run: { path, charts, progress, cancel, report, error, mistakes } }: { run: Run }) {
  const hasNothingElse = charts.length === 0 && !report?.answers.length;
  return (
    <>
      <h2 aria-live="polite">
        <small>{path}</small>
        {report ? summary(report) : cancel ? "Running…" : mistakes ? counted(mistakes.length) : "It did not finish."}
      </h2>
      {cancel && (
        <div class="picker">
          <label class="field">
            <span>{progress ? `${progress.done} of ${progress.of} ${progress.unit}` : "Working"}</span>
            <progress key={Boolean(progress)} {...(progress && { value: progress.done, max: progress.of })} />
          </label>
          <Button onClick={cancel}>Cancel</Button>
        </div>
      )}
      {error && <Problem text={error} />}
      {mistakes?.map((mistake, index) => (
        <Fault key={index} fault={mistake} />
      ))}
      {report?.fault && <Fault fault={report.fault} />}
      <ul class="needs">
        {report?.tests.map(([name, failure], index) => (
          <li key={index} class={failure ? undefined : "holds"}>
            <b>{failure ? "Failed" : "Passed"}</b>
            <div>
              {name}
              {failure && <Fault fault={failure} />}
            </div>
          </li>
        ))}
      </ul>
      {charts.map((chart, index) =>
        chart.kind === "bars" ? <BarChart key={index} {...chart} /> : <SweepChart key={index} {...chart} />,
      )}
      {report?.answers.map((answer, index) => (
        <Answer key={index} path={path} answer={answer} />
      ))}
      {report && report.answers_left_out > 0 && (
        <p class="faint">The answers to {report.answers_left_out} more searches are not shown.</p>
      )}
      {report && (
        <div>
          {report.games.length > 0 && (
            <Fold title={`Step through a game (${report.games.length})`} isOpen={hasNothingElse}>
              <ol class="list">
                {report.games.slice(0, MOST_GAMES_LISTED).map((title, index) => (
                  <li key={title}>
                    <a href={address("script", path, index + 1)}>{title}</a>
                  </li>
                ))}
              </ol>
              {report.games.length > MOST_GAMES_LISTED && (
                <p class="faint">Only the first {MOST_GAMES_LISTED} are listed.</p>
              )}
            </Fold>
          )}
          {report.lines.length > 0 && (
            <Fold title="Transcript" isOpen={hasNothingElse}>
              {report.lines_left_out > 0 && <p class="faint">The first {report.lines_left_out} lines are left out.</p>}
              <Transcript lines={report.lines} />
            </Fold>
          )}
        </div>
      )}
    </>
  );
}
