// The controls of one action, a row for each thing that is to be chosen.

import type { ChoiceRow } from "../protocol";
import { WhyButton } from "../story/Lines";
import { Button, Choices, Select, TextField } from "../ui/controls";
import { useWelcome } from "../welcome";
import type { Composer } from "./useComposer";

/** With more than these, a row is a list and not buttons. */
const MOST_BUTTONS = { numbers: 22, names: 10 };

const UNLIT = "unlit/";

type RowProps = { composer: Composer; row: ChoiceRow };

const optionsOf = (row: ChoiceRow) => [
  ...(row.chosen === null
    ? [{ id: "", label: row.control === "places" ? "Point at the map, or choose…" : "Choose…" }]
    : []),
  ...row.choices.map(({ id, label, note }) => ({ id, label: note ? `${label} (${note})` : label })),
];

function PlaceRow({ composer, row }: RowProps) {
  const { ground } = useWelcome();
  const lit = new Set(row.choices.flatMap(({ places }) => places));
  const unlit = Object.entries(ground.spots).filter(([id]) => !lit.has(id));
  const choose = (id: string) =>
    id.startsWith(UNLIT) ? composer.askWhyNot(row.id, id.slice(UNLIT.length)) : composer.pick(row.id, id);
  return (
    <div class="picker">
      <Select label={row.question} value={composer.chosenIn(row) ?? ""} options={optionsOf(row)} onChange={choose}>
        <optgroup label="Not allowed. Choose one to see why">
          {unlit.map(([id, { name }]) => (
            <option key={id} value={UNLIT + id}>
              {name}
            </option>
          ))}
        </optgroup>
      </Select>
      {composer.composition.rows.filter(({ control }) => control === "places").length > 1 && (
        <Button
          label={`Point at the map: ${row.question}`}
          isPressed={composer.pointedRow === row}
          onClick={() => composer.pointFor(row.id)}
        >
          Point
        </Button>
      )}
    </div>
  );
}

function Row({ composer, row }: RowProps) {
  const value = composer.chosenIn(row);
  const pick = (choice: string) => composer.pick(row.id, choice);
  if (row.control === "text") return <TextField label={row.question} value={value ?? ""} onInput={pick} />;
  if (row.control === "places") return <PlaceRow composer={composer} row={row} />;
  const rule = row.choices.find(({ id }) => id === value)?.rule;
  return (
    <>
      {row.choices.length > MOST_BUTTONS[row.control] ? (
        <Select label={row.question} value={value ?? ""} options={optionsOf(row)} onChange={pick} />
      ) : (
        <Choices legend={row.question} value={value} choices={row.choices} onChange={pick} />
      )}
      {rule && <WhyButton rules={[rule]} />}
    </>
  );
}

export function Rows({ composer }: { composer: Composer }) {
  return (
    <>
      {composer.composition.rows.map((row) => (
        <div key={row.id} data-row={row.chosen === null ? "open" : "answered"}>
          <Row composer={composer} row={row} />
        </div>
      ))}
    </>
  );
}
