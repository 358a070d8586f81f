// Each figure: how it is added up from what the room has counted, and which hands are behind it.

import type { ComponentChildren } from "preact";
import type { Unit } from "../../protocol";
import { brief, signed, unitOf } from "../../words/amounts";
import { counted, grouped } from "../../words/counts";
import { ADJUSTED, BETS, type Book, CALLS, CHANCES, FOLDS, NET, type Played, TIMES } from "./book";

/** Hands of one unit, which may be added up. */
export interface Scope {
  book: Book;
  unit: Unit;
}

/** Some of the hands behind a figure. */
export type Choice = [text: string, has: (seat: Played) => boolean];

export interface Figure {
  title: string;
  /** Over a narrow column. */
  heading: string;
  means: string;
  /** The figure, and what it rests on. A table's cell has less room for both than a tile. */
  tell: (seats: Played[], scope: Scope, isCell?: boolean) => [ComponentChildren, string];
  choices: (scope: Scope) => Choice[];
}

const ALL: Choice = ["All hands", () => true];
const ALL_INS: Choice = ["All-ins", ({ row }) => row[ADJUSTED] !== null];

export function sum(seats: Played[], of: (seat: Played) => number) {
  let total = 0;
  for (let nth = 0; nth < seats.length; nth++) total += of(seats[nth]);
  return total;
}

export const netOf = ({ row }: Played) => row[NET];
export const adjustedOf = ({ row }: Played) => row[ADJUSTED] ?? row[NET];

export const inUnit = (of: typeof netOf, unit: Unit) => (seat: Played) => {
  const finer = unit.decimals - seat.hand.stakes.decimals;
  return finer ? of(seat) * 10 ** finer : of(seat);
};

export const inBlinds = (of: typeof netOf) => (seat: Played) =>
  of(seat) / seat.hand.stakes.big_blind;

export function withSign(number: number, places = 0) {
  const size = grouped(Math.abs(number), places);
  return /[1-9]/.test(size) ? (number > 0 ? "+" : "−") + size : size;
}

const toned = (text: string) => (
  <span class={text[0] === "+" ? "up" : text[0] === "−" ? "down" : undefined}>{text}</span>
);

const amount =
  (of: typeof netOf) =>
  (seats: Played[], { unit }: Scope, isCell?: boolean) => {
    const total = Math.round(sum(seats, inUnit(of, unit)));
    const text = signed(total, unit);
    return toned(isCell || text.length > 11 ? (total > 0 ? "+" : "") + brief(total, unit) : text);
  };

function per100(seats: Played[], of: typeof netOf) {
  const rate = (100 * sum(seats, inBlinds(of))) / seats.length;
  if (Math.abs(rate) >= 1e4) return (rate > 0 ? "+" : "") + brief(Math.round(rate), unitOf(""), 0);
  return withSign(rate, Math.abs(rate) < 100 ? 1 : 0);
}

function share(times: number, chances: number, isCell?: boolean): [string, string] {
  if (!chances) return ["–", isCell ? "" : "no chance"];
  const percent = `${Math.round((100 * times) / chances)}%`;
  return [percent, isCell ? grouped(chances) : `${grouped(times)} of ${grouped(chances)}`];
}

function rate(name: string, title: string, heading: string, words: string[]): Figure {
  const [did, didNot, means] = words;
  const bit = ({ book }: Scope, column: typeof TIMES | typeof CHANCES) => {
    const place = book.rates.indexOf(name);
    return ({ row }: Played) => (row[column] >> place) & 1;
  };
  return {
    ...{ title, heading, means },
    tell: (seats, scope, isCell) =>
      share(sum(seats, bit(scope, TIMES)), sum(seats, bit(scope, CHANCES)), isCell),
    choices(scope) {
      const [times, chances] = [bit(scope, TIMES), bit(scope, CHANCES)];
      return [
        [did, (seat) => times(seat) > 0],
        [didNot, (seat) => chances(seat) > times(seat)],
        ["All chances", (seat) => chances(seat) > 0],
      ];
    },
  };
}

const moves = ({ row }: Played) => row[BETS] + row[CALLS] + row[FOLDS];

export const HANDS: Figure = {
  title: "Hands",
  heading: "Hands",
  means: "Hands that they were dealt into.",
  tell: (seats) => [grouped(seats.length), ""],
  choices: () => [ALL],
};

export const GROUPS: Record<string, Figure[]> = {
  Winnings: [
    HANDS,
    {
      title: "Net",
      heading: "Net",
      means: "What they won less what they put in, after rake and side bets.",
      tell: (seats, scope, isCell) => [amount(netOf)(seats, scope, isCell), ""],
      choices: () => [ALL, ["Won", (s) => netOf(s) > 0], ["Lost", (s) => netOf(s) < 0]],
    },
    {
      title: "All-in adjusted",
      heading: "Adjusted",
      means: "The net, if each all-in with cards to come had paid what it wins on average.",
      tell: (seats, scope, isCell) => [
        amount(adjustedOf)(seats, scope, isCell),
        isCell ? "" : counted(seats.filter(ALL_INS[1]).length, "all-in"),
      ],
      choices: () => [ALL_INS, ALL],
    },
    {
      title: "bb/100",
      heading: "bb/100",
      means: "Big blinds won in a hundred hands.",
      tell: (seats, _, isCell) => [
        toned(per100(seats, netOf)),
        isCell ? "" : `${per100(seats, adjustedOf)} adjusted`,
      ],
      choices: () => [ALL],
    },
  ],
  "Before the flop": [
    rate("vpip", "VPIP", "VPIP", [
      "Played",
      "Did not",
      "Called or raised in the first round, of the hands in which they had a turn there. A walk or a bomb pot gives none.",
    ]),
    rate("pfr", "Pre-flop raise", "PFR", [
      "Raised",
      "Did not",
      "Raised in the first round, of the same hands.",
    ]),
    rate("three_bet", "Three-bet", "3-bet", [
      "Three-bet",
      "Did not",
      "Raised again, when they faced one raise and could.",
    ]),
    rate("fold_to_three_bet", "Fold to three-bet", "Fold to 3-bet", [
      "Folded",
      "Played on",
      "Folded, when their first raise was raised.",
    ]),
    rate("steal", "Steal", "Steal", [
      "Raised",
      "Did not",
      "Raised, when it was folded to them in the cutoff, on the button or in the small blind.",
    ]),
  ],
  "After the flop": [
    rate("cbet", "Continuation bet", "C-bet", [
      "Bet",
      "Checked",
      "Bet the flop, when they had raised last before it and nobody had bet yet.",
    ]),
    rate("fold_to_cbet", "Fold to c-bet", "Fold to c-bet", [
      "Folded",
      "Played on",
      "Folded to a continuation bet that nobody had raised.",
    ]),
    {
      title: "Aggression",
      heading: "Aggr.",
      means: "Bets and raises, of all their bets, raises, calls and folds from the flop on.",
      tell: (seats, _, isCell) =>
        share(
          sum(seats, ({ row }) => row[BETS]),
          sum(seats, moves),
          isCell,
        ),
      choices: () => [
        ["Bet, raised", ({ row }) => row[BETS] > 0],
        ["Did neither", (seat) => moves(seat) > 0 && !seat.row[BETS]],
        ["All chances", (seat) => moves(seat) > 0],
      ],
    },
    rate("went_to_showdown", "Went to showdown", "Went to SD", [
      "Got there",
      "Did not",
      "Were still in at a showdown, of the hands in which they saw the flop.",
    ]),
    rate("won_at_showdown", "Won at showdown", "Won at SD", [
      "Won",
      "Lost",
      "Won a pot or a part of one, of those showdowns.",
    ]),
  ],
};
