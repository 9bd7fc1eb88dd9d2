// Where in the workbench the reader is, which the address holds after its `#`.

import { Store, useStore } from "./ui/store";

function read(): string[] {
  const parts = location.hash.split("/").slice(1);
  try {
    return parts.map(decodeURIComponent);
  } catch {
    return parts;
  }
}

const route = new Store(read());
addEventListener("hashchange", () => route.set(read()));

export const useRoute = () => useStore(route);

export const address = (...parts: (string | number)[]) => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: (string | number)[]) {
  location.hash = address(...parts);
  route.set(read());
}

/** As `go`, but the Back button will not return here. */
export function redirect(...parts: (string | number)[]) {
  history.replaceState(null, "", address(...parts));
  route.set(read());
}
