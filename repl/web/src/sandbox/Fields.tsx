// The fields of a position, as the engine lists them. Each shows the faults of its own key.

import { useState } from "preact/hooks";
import type {
  FieldGroup,
  FieldOption,
  JsonValue,
  LayoutEdit,
  LayoutFault,
  LayoutField,
  LayoutScene,
} from "../protocol";
import { Fault } from "../script/Fault";
import { Checkbox, Choices, NumberField, Picker, Select, TextField } from "../ui/controls";
import { Prose } from "../ui/Prose";
import { same } from "./studies";

type Edit = (edit: LayoutEdit) => void;

/** A list would cut off a longer option, such as a ruling's. */
const LONGEST_IN_A_LIST = 80;

const asOptions = (options: FieldOption[]) => options.map(({ value, label }) => ({ id: JSON.stringify(value), label }));

/** While it is being typed in, a reply to an earlier keystroke must not overwrite it. */
function Words({ label, value, set }: { label: string; value: string; set: (value: string) => void }) {
  const [typed, setTyped] = useState<string | null>(null);
  const take = (text: string) => {
    setTyped(text);
    set(text);
  };
  return <TextField label={label} value={typed ?? value} onInput={take} onBlur={() => setTyped(null)} />;
}

function Control({ field: { label, control }, set }: { field: LayoutField; set: (value: JsonValue) => void }) {
  switch (control.kind) {
    case "toggle":
      return <Checkbox label={label} isOn={control.on} onChange={(isOn) => set(isOn ? control.when_on : null)} />;
    case "number":
      return <NumberField label={label} {...control} onChange={set} />;
    case "text":
      return <Words label={label} value={control.value} set={set} />;
    case "one":
      if (control.options.some(({ label }) => label.length > LONGEST_IN_A_LIST)) {
        const choices = asOptions(control.options);
        return (
          <Choices
            legend={label}
            value={JSON.stringify(control.chosen)}
            choices={choices}
            onChange={(id) => set(JSON.parse(id))}
          />
        );
      }
      return (
        <Select
          label={label}
          value={JSON.stringify(control.chosen)}
          options={asOptions(control.options)}
          onChange={(id) => set(JSON.parse(id))}
        />
      );
    case "many": {
      const values = control.chosen.map(({ value }) => value);
      return (
        <fieldset class="many">
          <legend>{label}</legend>
          {control.chosen.map((chosen, index) => (
            <button
              key={index}
              type="button"
              class="chip"
              aria-label={`Remove ${chosen.label}`}
              onClick={() => set(values.toSpliced(index, 1))}
            >
              {chosen.label} ×
            </button>
          ))}
          {control.options.length > 0 && (
            <Picker
              label={label}
              verb="Add"
              options={asOptions(control.options)}
              onPick={(id) => set([...values, JSON.parse(id)])}
            />
          )}
        </fieldset>
      );
    }
  }
}

/** A fault in a whole faction's forces is shown on the map, and not under every count. */
const isOf = (field: LayoutField, { path }: LayoutFault) =>
  path.length > 0 && path.length >= field.path.length - 1 && same(field.path.slice(0, path.length), path);

export const inGroup = (layout: LayoutScene, group: FieldGroup) =>
  layout.fields.filter((field) => same(field.group, group));

export const hasFault = (layout: LayoutScene, group: FieldGroup) =>
  inGroup(layout, group).some((field) => layout.faults.some((fault) => isOf(field, fault)));

export function Fields({ layout, group, edit }: { layout: LayoutScene; group: FieldGroup; edit: Edit }) {
  return (
    <div class="fields">
      {inGroup(layout, group).map((field) => {
        const faults = layout.faults.filter((fault) => isOf(field, fault));
        return (
          <div key={field.path.join("/")} class={`${field.control.kind} ${faults.length > 0 ? "faulty" : ""}`}>
            <Control field={field} set={(value) => edit({ set: { path: field.path, value } })} />
            {field.help && (
              <p class="faint">
                <Prose text={field.help} />
              </p>
            )}
            {faults.map(({ text }) => (
              <p key={text} class="problem">
                <Prose text={text} />
              </p>
            ))}
          </div>
        );
      })}
    </div>
  );
}

/** To clear all the seats or all the forces would mend one fault at the cost of the whole position. */
const mayBeCleared = (path: string[]) => !["", "seats", "forces"].includes(path.join());

export function Faults({ layout: { faults, mistakes }, edit }: { layout: LayoutScene; edit: Edit }) {
  return (
    <div class="faults stack" role="status">
      {faults.map(({ text, path }) => (
        <p key={text + path.join()} class="problem">
          <Prose text={text} />{" "}
          {mayBeCleared(path) && (
            <button type="button" class="value" onClick={() => edit({ set: { path, value: null } })}>
              Take this out of the position
            </button>
          )}
        </p>
      ))}
      {mistakes.map((mistake, index) => (
        <Fault key={index} fault={mistake} />
      ))}
    </div>
  );
}
