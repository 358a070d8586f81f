// A phone that locks its screen drops out of the game. Browsers offer a wake lock only over HTTPS.

import { useLayoutEffect } from "preact/hooks";

/** WebKit grants one only just after a tap, and every browser drops it when the page is hidden. */
const CHANCES = ["click", "keydown", "visibilitychange"];

export function useWakeLock(wanted: boolean) {
  useLayoutEffect(() => {
    if (!wanted) return;
    let lock: WakeLockSentinel | null = null;
    let asking = false;
    let over = false;

    async function ask() {
      if (asking || document.hidden || (lock && !lock.released)) return;
      asking = true;
      lock = await navigator.wakeLock?.request("screen").catch(() => null);
      asking = false;
      if (over) lock?.release();
    }

    ask();
    for (const type of CHANCES) document.addEventListener(type, ask);
    return () => {
      over = true;
      lock?.release();
      for (const type of CHANCES) document.removeEventListener(type, ask);
    };
  }, [wanted]);
}
