import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./notices";
import { Prose } from "./Prose";

export function Problem({ text }: { text: string }) {
  return (
    <p class="problem" role="alert">
      <Prose text={text} />
    </p>
  );
}

/** What stands in for something that has not come, or will not. */
export function Absent({ error }: { error?: string }) {
  return error ? <Problem text={error} /> : <p class="waiting">One moment…</p>;
}

type AwaitedProps<T> = { load: () => Promise<T>; children: (value: T) => ComponentChildren };

/** Loads once. To load again, give it another `key`. */
export function Awaited<T>({ load, children }: AwaitedProps<T>) {
  const [state, setState] = useState<{ value: T } | { error?: string }>({});
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ error: messageOf(error) }),
    );
  }, []);
  return "value" in state ? children(state.value) : <Absent error={state.error} />;
}
