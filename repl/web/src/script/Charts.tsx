// Charts. Each is also a table, so its numbers can be read exactly and by a screen reader.

import { colours } from "../board/table";
import { download } from "../files";
import type { ChartBar } from "../protocol";
import { Button, Fold } from "../ui/controls";
import type { Chart } from "./runs";

type ChartOf<K> = Extract<Chart, { kind: K }>;

/** Where each number falls, from 0 to 1, on a scale that takes in all of these and zero. */
function scaleOf(numbers: number[]) {
  const [least, most] = [numbers.reduce((a, b) => Math.min(a, b), 0), numbers.reduce((a, b) => Math.max(a, b), 0)];
  return { least, most, at: (number: number) => (number - least) / (most - least || 1) };
}

function Bar({ bar, at }: { bar: ChartBar; at: (number: number) => number }) {
  const span = (from: number, to: number) => ({
    left: `${100 * at(Math.min(from, to))}%`,
    width: `${100 * Math.abs(at(to) - at(from))}%`,
  });
  return (
    <tr style={colours(bar.livery ?? undefined)}>
      <th scope="row">{bar.label}</th>
      <td class="plot">
        <div>
          <span class="zero" style={span(0, 0)} />
          <span class="length" style={span(0, bar.value)} />
          {bar.interval && <span class="interval" style={span(...bar.interval)} />}
        </div>
      </td>
      <td class="figure">{bar.words}</td>
    </tr>
  );
}

export function BarChart({ title, note, bars }: ChartOf<"bars">) {
  const { at } = scaleOf(bars.flatMap(({ value, interval }) => [value, ...(interval ?? [])]));
  return (
    <figure class="card stack">
      <h3>{title}</h3>
      <table class="bars">
        <tbody>
          {bars.map((bar) => (
            <Bar key={bar.label} bar={bar} at={at} />
          ))}
        </tbody>
      </table>
      {note && <figcaption class="faint">{note}</figcaption>}
    </figure>
  );
}

const INKS = ["#1f4fb0", "#b8500a", "#1e6b34", "#b42a86", "#0d7380", "#6a2c9c", "#7c2438", "#1b1b1b"];
const DASHES = ["none", "7 3", "2 3", "9 3 2 3"];
const PLOT = { left: 44, top: 12, width: 400, height: 170 };
const MOST_TICKS = 10;

type Cell = [string, number | null];

/** One measure against the first axis, with a line for each value of the second. */
function LineChart({ titles, axes, rows, column }: ChartOf<"sweep"> & { column: number }) {
  const words = (row: Cell[], index: number) => row[index]?.[0] ?? "";
  const numberOf = (row: Cell[], index = column) => row[index]?.[1] ?? null;
  const values = [...new Map(rows.map((row) => [words(row, 0), numberOf(row, 0)]))];
  const names = axes > 1 ? [...new Set(rows.map((row) => words(row, 1)))] : [""];
  // Numbers are set apart by their size, and names evenly.
  const isNumeric = values.every(([, number]) => number !== null);
  const places = new Map(values.map(([value, number], index) => [value, isNumeric ? (number ?? 0) : index]));
  const [first, last] = [Math.min(...places.values()), Math.max(...places.values())];
  const x = (value: string) => PLOT.left + (PLOT.width * ((places.get(value) ?? 0) - first)) / (last - first || 1);
  const scale = scaleOf(rows.flatMap((row) => numberOf(row) ?? []));
  const y = (number: number) => PLOT.top + PLOT.height * (1 - scale.at(number));
  const look = (index: number) => ({
    stroke: INKS[index % INKS.length],
    "stroke-dasharray": DASHES[index % DASHES.length],
  });
  return (
    <>
      <h3>
        {titles[column]}, by {titles[0]}
      </h3>
      <svg class="line-chart" viewBox="0 0 470 205" role="img" aria-label="A chart of the table below">
        {[...new Set([scale.least, (scale.least + scale.most) / 2, scale.most])].map((number) => (
          <g key={number}>
            <path class="grid" d={`M${PLOT.left},${y(number)}h${PLOT.width}`} />
            <text x={PLOT.left - 22} y={y(number)}>
              {Number(number.toPrecision(3))}
            </text>
          </g>
        ))}
        {values
          .filter((_, index) => index % Math.ceil(values.length / MOST_TICKS) === 0)
          .map(([value]) => (
            <text key={value} x={x(value)} y={PLOT.top + PLOT.height + 14}>
              {value}
            </text>
          ))}
        {names.map((name, index) => {
          const own = rows.filter((row) => axes === 1 || words(row, 1) === name);
          own.sort((one, other) => x(words(one, 0)) - x(words(other, 0)));
          const points = own.map((row) =>
            numberOf(row) === null ? null : { cx: x(words(row, 0)), cy: y(numberOf(row) ?? 0) },
          );
          const path = points.map((point, at) => (point ? `${points[at - 1] ? "L" : "M"}${point.cx},${point.cy}` : ""));
          return (
            <g key={name}>
              <path class="line" d={path.join("")} {...look(index)} />
              {points.map((point, at) => point && <circle key={at} r="3" fill={look(index).stroke} {...point} />)}
            </g>
          );
        })}
      </svg>
      {axes > 1 && (
        <p class="row legend">
          <b>{titles[1]}:</b>
          {names.map((name, index) => (
            <span key={name}>
              <svg viewBox="0 -4 26 8" aria-hidden="true">
                <path class="line" d="M0,0h26" {...look(index)} />
              </svg>{" "}
              {name}
            </span>
          ))}
        </p>
      )}
    </>
  );
}

export function SweepChart(sweep: ChartOf<"sweep">) {
  const { titles, axes, rows, csv } = sweep;
  const measures = [...titles.keys()].filter(
    (column) => column >= axes && rows.some((row) => row[column]?.[1] !== null),
  );
  return (
    <figure class="card stack">
      {measures.map((column) => (
        <LineChart key={column} {...sweep} column={column} />
      ))}
      <Fold title="The numbers" isOpen={measures.length === 0}>
        <table class="numbers">
          <thead>
            <tr>
              {titles.map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {row.map(([words], column) => (
                  <td key={column}>{words}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <Button onClick={() => download("sweep.csv", csv)}>Download as CSV</Button>
      </Fold>
    </figure>
  );
}
