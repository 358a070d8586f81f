// The time on a tournament's clock.

import { useSecondsOn } from "../../browser/ticking";
import type { Link, Table } from "../../connection/table";
import type { Scoreboard, Standings } from "../../protocol";

export interface Showing {
  id: string;
  link: Link;
  table: Table;
  board: Scoreboard;
  standings?: Standings;
}

/** Of the level or the break. The room's clock runs on while this page is cut off, so this does. */
export const useSecondsLeft = ({ table, board, link }: Showing) =>
  useSecondsOn(table.clock, board.ends, !table.lobby.paused && !link.trouble);

/** The seconds from the end of the level or the break in progress to the end of a later level. */
export function secondsOnTo(level: number, { board, standings }: Showing) {
  const rest = board.on_break ? 0 : board.blinds.break_minutes;
  const later = standings?.levels.slice(board.level, level) ?? [];
  return 60 * later.reduce((sum, each) => sum + each.minutes + each.break_minutes, rest);
}
