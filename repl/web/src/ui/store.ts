// A value that outlives the components that show it.

import { useLayoutEffect, useState } from "preact/hooks";

export class Store<T> {
  readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    setSeen(store.value);
    store.listeners.add(setSeen);
    return () => void store.listeners.delete(setSeen);
  }, [store]);
  return store.value;
}

/** Whether a media query holds, kept up to date. */
export function mediaStore(query: string): Store<boolean> {
  const list = matchMedia(query);
  const store = new Store(list.matches);
  list.addEventListener("change", () => store.set(list.matches));
  return store;
}
