// A form that writes a `simulate` or a `compare`, and runs it. The script stays, to be changed and run again.

import type { JsonValue, StudyStart } from "../protocol";
import { go } from "../route";
import { Faults, Fields } from "../sandbox/Fields";
import { useLayout } from "../sandbox/useLayout";
import { Absent } from "../ui/Awaited";
import { Checkbox, Fold, Form, NumberField, Select } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Store, useStore } from "../ui/store";
import { useWelcome } from "../welcome";
import { run } from "./runs";
import { addBeside, scripts } from "./scripts";

const MOST_GAMES = 100_000;

type Settings = { start?: StudyStart; games: number | null; bots: string; ownVariant: string; compares: boolean };

/** The form is as it was left when it is next opened. */
const form = new Store<Settings>({ games: 100, bots: "medium", ownVariant: "", compares: true });

/** Rhai writes a map as JSON does, but for a `#` in front. The keys here are all plain names. */
function rhai(value: JsonValue): string {
  if (Array.isArray(value)) return `[${value.map(rhai).join(", ")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const entries = Object.entries(value).map(([key, inner]) => `${key}: ${rhai(inner)}`);
  return `#{ ${entries.join(", ")} }`;
}

export function BotGames({ close }: { close: () => void }) {
  const { first_game, levels } = useWelcome();
  const { start = first_game, games, bots, ownVariant, compares } = useStore(form);
  const set = (change: Partial<Settings>) => form.set({ ...form.value, ...change });
  const { layout, error, isBusy, send } = useLayout(start, (start) => set({ start }));
  const own = scripts().filter(({ text }) => text.includes("fn variant("));

  const position = "position" in start ? start.position : { keys: {}, variant: null };
  const { phase: _, rulings, ...keys } = position.keys;
  const variant = ownVariant || position.variant?.name;
  const changes = { ...(variant && { variant }), ...(rulings && { rulings }) } as Record<string, JsonValue>;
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
            {own.length > 0 && (
              <Select
                label="Or a variant of your own"
                value={ownVariant}
                options={[{ id: "", label: "None" }, ...own.map(({ path }) => ({ id: path, label: path }))]}
                onChange={(ownVariant) => set({ ownVariant })}
              />
            )}
            <Fold title="Rulings">
              <Fields layout={layout} group={{ kind: "rulings" }} edit={send} />
            </Fold>
            <Faults faults={layout.faults} edit={send} />
          </>
        ) : (
          <Absent error={error} />
        )}
        {hasChanges && (
          <Checkbox
            label="Compare with the same games under the usual rules"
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
