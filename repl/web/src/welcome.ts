// What the engine told the page when it opened.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Welcome } from "./protocol";

export const WelcomeContext = createContext<Welcome | null>(null);

export function useWelcome(): Welcome {
  const welcome = useContext(WelcomeContext);
  if (!welcome) throw new Error("The page was drawn before the engine had answered.");
  return welcome;
}
