// What every part of a table's screen is drawn from.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useSecondsOn } from "../../browser/ticking";
import type { Link, Table } from "../../connection/table";
import type { Scene } from "../../felt/scene";
import type { Command, Placed, Turn } from "../../protocol";

export interface Sitting {
  id: string;
  secret: string;
  link: Link;
  table: Table;
  /** Its date and its club. */
  placed?: Placed;
  refreshPlace: () => void;
  scene?: Scene;
  /** The turn, if it waits for this person. */
  myTurn?: Turn;
  ask: (command: Command) => Promise<void>;
}

export const TableContext = createContext<Sitting | null>(null);

export const useTable = () => useContext(TableContext) as Sitting;

export function turnOf({ play, you, me, lobby }: Table, link: Link) {
  const turn = play?.turn;
  const isPlayedForHim = me?.leaving || me?.away || you.ahead;
  const isStopped = lobby.paused || link.trouble || !link.online;
  return turn && turn.seat === you.holding?.seat && !isPlayedForHim && !isStopped
    ? turn
    : undefined;
}

/** The seconds until a time on the table's clock. Whatever uses this is drawn again as they pass. */
export function useSecondsUntil(time: number | null | undefined) {
  const { table, link } = useTable();
  const runs = typeof time === "number" && link.online && !link.trouble && !table.lobby.paused;
  return useSecondsOn(table.clock, time ?? 0, runs);
}

export const Seconds = ({ until }: { until: number | null }) =>
  `${Math.ceil(useSecondsUntil(until))} s`;
