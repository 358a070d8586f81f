// Calling a player to his turn. A silenced phone makes no sound, so the screen itself lights up.

import { useEffect } from "preact/hooks";
import { chime } from "../../browser/sound";
import { Button, classes } from "../../controls/Button";
import type { Turn } from "../../protocol";
import { Seconds, useSecondsUntil } from "./context";

const [TURN, HURRY] = [
  [660, 880],
  [880, 880, 880],
];
const HURRY_SECONDS = 5;

export function TurnAlert({ turn }: { turn: Turn }) {
  const isLate =
    useSecondsUntil(turn.ends) <= Math.min(HURRY_SECONDS, (turn.ends - turn.starts) / 2);
  useEffect(() => chime(isLate || turn.on_bank ? HURRY : TURN), [turn.id, isLate]);
  return <div key={turn.id} class={classes("glow", (isLate || turn.on_bank) && "late")} />;
}

/** For whatever covers the table. */
export const WayBack = ({ turn, does }: { turn: Turn; does: () => void }) => (
  <Button class="primary way-back" does={does}>
    Your turn · <Seconds until={turn.ends} />
  </Button>
);
