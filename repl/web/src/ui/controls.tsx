// The few controls that every part is built from. All are the browser's own, so all work by keyboard.

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Labelled } from "../protocol";
import { attempt } from "./notices";

type ButtonProps = {
  children: ComponentChildren;
  onClick: () => unknown;
  look?: "primary" | "quiet" | "final";
  /** It still takes the focus, so that stepping to the end of something does not drop it. */
  isOff?: boolean;
  isPressed?: boolean;
  label?: string;
};

/** If `onClick` fails, the reader is told. */
export function Button({ children, onClick, look, isOff, isPressed, label }: ButtonProps) {
  return (
    <button
      type="button"
      class={look}
      aria-disabled={isOff}
      aria-pressed={isPressed}
      aria-label={label}
      title={label}
      onClick={() => isOff || attempt(onClick)}
    >
      {children}
    </button>
  );
}

type SelectProps = {
  label: string;
  hidesLabel?: boolean;
  value: string;
  options: Labelled[];
  onChange: (id: string) => unknown;
  children?: ComponentChildren;
};

export function Select({ label, hidesLabel, value, options, onChange, children }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hidesLabel ? "unseen" : undefined}>
        {label}
      </label>
      <select id={id} value={value} onChange={({ currentTarget }) => attempt(() => onChange(currentTarget.value))}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.label}
          </option>
        ))}
        {children}
      </select>
    </div>
  );
}

type PickerProps = { label: string; verb: string; options: Labelled[]; onPick: (id: string) => unknown };

/** A list that acts on what is picked. The arrow keys must be able to pass over its options, so a key needs the button too. */
export function Picker({ label, verb, options, onPick }: PickerProps) {
  const [wanted, setWanted] = useState("");
  const [isByKey, setByKey] = useState(false);
  const id = options.some((option) => option.id === wanted) ? wanted : "";
  const pick = async (id: string) => {
    setWanted(id);
    try {
      if (id) await onPick(id);
    } finally {
      requestAnimationFrame(() => setWanted(""));
    }
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only notes how its list is being used.
    <div
      class="picker"
      onKeyDown={() => setByKey(true)}
      onPointerDown={({ target }) => target instanceof HTMLSelectElement && setByKey(false)}
    >
      <Select
        label={label}
        hidesLabel
        value={id}
        options={[{ id: "", label: `${label}…` }, ...options]}
        onChange={(id) => (isByKey ? setWanted(id) : pick(id))}
      />
      {isByKey && (
        <Button isOff={!id} label={`${verb}: ${label}`} onClick={() => pick(id)}>
          {verb}
        </Button>
      )}
    </div>
  );
}

type Choice = { id: string; label: ComponentChildren; note?: string; isOff?: boolean };

type ChoicesProps = {
  legend: string;
  hidesLegend?: boolean;
  value: string | null;
  choices: Choice[];
  onChange: (id: string) => unknown;
};

export function Choices({ legend, hidesLegend, value, choices, onChange }: ChoicesProps) {
  const name = useId();
  return (
    <fieldset class="choices">
      <legend class={hidesLegend ? "unseen" : undefined}>{legend}</legend>
      {choices.map(({ id, label, note, isOff }) => (
        <label key={id}>
          <input
            type="radio"
            name={name}
            checked={id === value}
            disabled={isOff}
            onChange={() => attempt(() => onChange(id))}
          />
          <span>
            {label}
            {note && <small> · {note}</small>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

type TextFieldProps = {
  label: string;
  value: string;
  onInput: (text: string) => void;
  onBlur?: () => void;
  type?: "text" | "search";
};

export function TextField({ label, value, onInput, onBlur, type }: TextFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type={type as "text"}
        value={value}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onBlur={onBlur}
      />
    </label>
  );
}

type NumberFieldProps = {
  label: string;
  value: number | null;
  least: number;
  most: number;
  onChange: (value: number | null) => void;
};

/** A number that is out of range, or no number, is not passed on, and the browser says why. */
export function NumberField({ label, value, least, most, onChange }: NumberFieldProps) {
  // While it is being typed in, a reply to an earlier keystroke must not overwrite it.
  const [typed, setTyped] = useState<string | null>(null);
  const take = (input: HTMLInputElement) => {
    setTyped(input.value);
    if (input.validity.valid) onChange(input.value === "" ? null : input.valueAsNumber);
  };
  return (
    <label class="field number">
      <span>{label}</span>
      <input
        type="number"
        inputMode="numeric"
        min={least}
        max={most}
        value={typed ?? value ?? ""}
        onInput={({ currentTarget }) => take(currentTarget)}
        onChange={({ currentTarget }) => currentTarget.reportValidity()}
        onBlur={() => setTyped(null)}
      />
    </label>
  );
}

export function Checkbox({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={isOn} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(onSubmit);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function Fold({
  title,
  isOpen,
  children,
}: {
  title: ComponentChildren;
  isOpen?: boolean;
  children: ComponentChildren;
}) {
  return (
    <details open={isOpen}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Text of fixed width, which scrolls and so must take the focus. */
export function Listing({ label, text }: { label: string; text: string }) {
  return (
    <textarea
      class="listing"
      readOnly
      aria-label={label}
      value={text}
      rows={Math.min(text.split("\n").length + 1, 24)}
    />
  );
}
