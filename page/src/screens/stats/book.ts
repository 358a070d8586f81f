// The hands that the room has counted, gathered from any number of its answers.

import type { Counted, CountedSeat, CountedStakes, Story } from "../../protocol";
import { isoDay } from "../../words/times";

export const MOST_HANDS = 100_000;
const MOST_PROBLEMS = 50;

export interface Hand {
  /** Its place in the book, from 1. */
  id: number;
  /** Its file or its table, and where it is there. */
  source: number;
  place: number;
  number: string;
  /** In milliseconds, or 0. */
  time: number;
  /** As in "2025-12-31" and "2025-12", or "". */
  day: string;
  month: string;
  stakes: CountedStakes;
  pot: number;
  made: string;
  winners: string[];
}

/** One player in one hand. */
export interface Played {
  hand: Hand;
  name: string;
  row: CountedSeat;
}

/** Fetches a hand for the replayer. Those that are `near` it in the list may be wanted next. */
type Teller = (hand: Hand, near: Hand[]) => Promise<Story>;

export class Book {
  seats: Played[] = [];
  hands = 0;
  duplicates = 0;
  leftOut = 0;
  problems: string[] = [];
  rates: string[] = [];
  positions: string[] = [];
  /** How many hands each name's own history has. */
  heroes = new Map<string, number>();
  /** The finest that each unit is counted in. */
  decimals = new Map<string, number>();
  isFull = false;
  private seen = new Set<string>();

  /** `tables` are its sources, unless those are files. */
  constructor(
    readonly tell: Teller,
    readonly tables: string[] = [],
  ) {}

  /** `sources` are the files or the table that the room was asked about, with their names. */
  add(counted: Counted, sources: Array<[source: number, name: string]>) {
    ({ rates: this.rates, positions: this.positions } = counted);
    this.leftOut += counted.left_out;
    for (const [source, text] of counted.problems)
      this.note([sources[source][1], text].filter(Boolean).join(": "));
    for (const { unit, decimals } of counted.stakes)
      this.decimals.set(unit, Math.max(decimals, this.decimals.get(unit) ?? 0));

    for (const { identity, seats, hero, place, number, pot, made, ...told } of counted.hands) {
      if (this.seen.has(identity)) {
        this.duplicates++;
        continue;
      }
      if ((this.isFull = this.hands === MOST_HANDS)) return;
      this.seen.add(identity);
      const names = seats.map(([name]) => counted.names[name]);
      const time = new Date(told.time).getTime() || 0;
      const day = time ? isoDay(time / 1000) : "";
      const hand: Hand = {
        ...{ id: ++this.hands, source: sources[told.source][0], place, number, pot, made },
        time,
        day,
        month: day.slice(0, 7),
        stakes: counted.stakes[told.stakes],
        winners: names.filter((_, seat) => seats[seat][WON]),
      };
      seats.forEach((row, seat) => this.seats.push({ hand, name: names[seat], row }));
      if (hero !== null) this.heroes.set(names[hero], 1 + (this.heroes.get(names[hero]) ?? 0));
    }
  }

  note(problem: string) {
    if (this.problems.length < MOST_PROBLEMS) this.problems.push(problem);
  }

  /** Files come in any order, and some run newest first. */
  inOrder() {
    this.seats.sort((a, b) => a.hand.time - b.hand.time || a.hand.id - b.hand.id);
    return this;
  }
}

/** Where each is in a seat's row. */
export const [POSITION, CHANCES, TIMES, BETS, CALLS, FOLDS, NET, ADJUSTED, WON, CARDS, START] = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11,
] as const;

export function groupedBy<Key>(seats: Played[], keyOf: (seat: Played) => Key) {
  const groups = new Map<Key, Played[]>();
  for (const seat of seats) {
    const key = keyOf(seat);
    groups.get(key)?.push(seat) ?? groups.set(key, [seat]);
  }
  return groups;
}

export const biggestFirst = <Key>(groups: Map<Key, Played[]>) =>
  [...groups].sort(([, a], [, b]) => b.length - a.length);
