// A form that writes a `simulate` or a `compare`, and runs it. The script stays, to be changed and run again.

import type { JsonValue, StudyStart } from "../protocol";
import { go } from "../route";
import { Faults, Fields } from "../sandbox/Fields";
import { variantsOf } from "../sandbox/studies";
import { useLatestLayout } from "../sandbox/useLayout";
import { Absent } from "../ui/Awaited";
import { Checkbox, Fold, Form, NumberField, Select } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Store, useStore } from "../ui/store";
import { useWelcome } from "../welcome";
import { run } from "./runs";
import { addBeside } from "./scripts";

const MOST_GAMES = 100_000;

type Settings = { start?: StudyStart; games: number | null; bots: string; compares: boolean };

/** The form is as it was left when it is next opened. */
const form = new Store<Settings>({ games: 100, bots: "medium", compares: true });

/** Rhai writes a map as JSON does, but for a `#` in front. The keys here are all plain names. */
function rhai(value: JsonValue): string {
  if (Array.isArray(value)) return `[${value.map(rhai).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${rhai(inner)}`);
  return `#{ ${entries.join(", ")} }`;
}

export function BotGames({ close }: { close: () => void }) {
  const { first_game, levels } = useWelcome();
  const { start = first_game, games, bots, compares } = useStore(form);
  const set = (change: Partial<Settings>) => form.set({ ...form.value, ...change });
  const { layout, error, isBusy, send } = useLatestLayout(start, (start) => set({ start }));

  const position = "position" in start ? start.position : { keys: {}, variant: null };
  const { phase: _, rulings, params, ...others } = position.keys;
  // A name that ends in `.rhai` is only ever a file's.
  const names = variantsOf(start).map(({ name, text }) => (text === null ? name.replace(/\.rhai$/, "") : name));
  const variant = names.length > 0 && { variant: names.length === 1 ? names[0] : names };
  // An added faction has no seat under the usual rules, so its variant is played on both sides of a comparison.
  const hasAddedSeats = layout?.scene.cast.seats.some(({ is_added }) => is_added);
  const keys = { ...others, ...(hasAddedSeats && variant) } as Record<string, JsonValue>;
  const changes = { ...(!hasAddedSeats && variant), ...(params && { params }), ...(rulings && { rulings }) } as Record<
    string,
    JsonValue
  >;
  const hasChanges = Object.keys(changes).length > 0;
  const isReady = !isBusy && layout?.faults.length === 0 && games !== null;
  const play = () => {
    const series = { games, bots, ...keys };
    const call =
      hasChanges && compares
        ? `compare(\n    ${rhai(series)},\n    ${rhai(changes)}\n)`
        : `simulate(${rhai({ ...series, ...changes })})`;
    const path = addBeside("bot_games", `print(${call});\n`);
    go("script", path);
    close();
    run(path);
  };
  return (
    <Dialog title="Bot games" onClose={close}>
      <Form onSubmit={() => isReady && play()}>
        <div class="pair">
          <NumberField label="Games" value={games} least={1} most={MOST_GAMES} onChange={(games) => set({ games })} />
          <Select label="Bots" value={bots} options={levels} onChange={(bots) => set({ bots })} />
        </div>
        {layout ? (
          <>
            <Fields layout={layout} group={{ kind: "game" }} edit={send} />
            <Fold title="Rulings">
              <Fields layout={layout} group={{ kind: "rulings" }} edit={send} />
            </Fold>
            <Faults layout={layout} edit={send} />
          </>
        ) : (
          <Absent error={error} />
        )}
        {hasChanges && (
          <Checkbox
            label={`Compare with the same games under the usual ${hasAddedSeats ? "numbers and rulings" : "rules"}`}
            isOn={compares}
            onChange={(compares) => set({ compares })}
          />
        )}
        <button type="submit" class="primary" aria-disabled={!isReady}>
          Play them
        </button>
      </Form>
    </Dialog>
  );
}
