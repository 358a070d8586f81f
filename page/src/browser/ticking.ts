// Time passing on the screen.

import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** Whatever uses this is drawn again often enough to count seconds, all in the same frame. */
export function useTicking(runs = true) {
  const [ticked, tick] = useState(0);
  useEffect(() => {
    if (!runs) return;
    const timer = setTimeout(() => tick(ticked + 1), TICK_MS - (performance.now() % TICK_MS) + 1);
    return () => clearTimeout(timer);
  }, [runs, ticked]);
}

/** The seconds until a time on a table's clock, which was `clock.table` at `clock.local` here. */
export function useSecondsOn(clock: { table: number; local: number }, time: number, runs: boolean) {
  useTicking(runs);
  const passed = runs ? (performance.now() - clock.local) / 1000 : 0;
  // The room rounds its clock, which must not make 30 seconds read as 31.
  return Math.max(0, time - clock.table - passed - 0.01);
}
