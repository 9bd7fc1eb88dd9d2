import { useEffect, useState } from "preact/hooks";

const MILLISECONDS_STILL = 150;

/** A value as it was when the typing last paused. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), MILLISECONDS_STILL);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
