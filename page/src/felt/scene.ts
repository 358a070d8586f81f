// Where the chips and cards lie after some of a hand's events. This adds up; it judges nothing.

import type { Story } from "../protocol";

export interface SeatScene {
  stack: number;
  bet: number;
  won: number;
  /** Folded or mucked. */
  out: boolean;
  allIn: boolean;
  shown: number[];
  drew: number | null;
  /** The kind of its last move in this round. */
  did: string;
}

export interface Scene {
  seats: SeatScene[];
  boards: number[][];
  pot: number;
  /** The pots have been paid. */
  over: boolean;
  /** No event is still to come, so the story's pots, odds and turn are those of this moment. */
  isLatest: boolean;
  /** The seats whose bets were last swept into the pot, and after how many events. */
  swept: { seats: number[]; after: number };
}

const DEAD = ["ante", "dead"];
const LIVE_POSTS = ["small blind", "big blind", "straddle", "post"];
export const FORCED_BETS = [...DEAD, ...LIVE_POSTS];

/** `count` is how many events have happened. One more than there are pays the pots. */
export function sceneOf({ deal, play }: Story, count = Infinity): Scene {
  const seats = deal.players.map(({ stack }): SeatScene => {
    return { stack, bet: 0, won: 0, out: false, allIn: false, shown: [], drew: null, did: "" };
  });
  const boards: number[][] = [[]];
  let swept: Scene["swept"] = { seats: [], after: 0 };
  let [pot, street] = [deal.carried, 0];

  function sweep(after: number) {
    const bettors = seats.flatMap(({ bet }, seat) => (bet ? [seat] : []));
    if (bettors.length) swept = { seats: bettors, after };
    for (const seat of seats) {
      seat.bet = 0;
      if (!seat.out) seat.did = "";
    }
  }

  const events = play.events.slice(0, count);
  for (const [nth, [kind, index, amount, cards, eventStreet, allIn]] of events.entries()) {
    if (eventStreet !== street || kind === "show") sweep(nth);
    street = eventStreet;
    if (index === null) {
      // A second board starts from the cards that were out when it was agreed.
      if (boards[boards.length - 1].length === deal.form.board_cards)
        boards.push(boards[0].slice(0, street > 1 ? street + 1 : 0));
      boards[boards.length - 1].push(...cards);
      continue;
    }
    const seat = seats[index];
    let paid = FORCED_BETS.includes(kind) || kind === "call" ? amount : 0;
    if (kind === "bet" || kind === "raise") paid = amount - seat.bet;
    if (kind === "return") paid = -amount;
    seat.stack -= paid;
    pot += paid;
    if (!DEAD.includes(kind)) seat.bet += paid;

    seat.allIn = allIn;
    seat.out ||= kind === "fold" || kind === "muck";
    if (kind === "show") seat.shown = [...new Set([...seat.shown, ...cards])];
    else if (kind === "discard") seat.drew = amount;
    else if (kind === "run") seat.did = amount === 2 ? "twice" : "once";
    else if (kind !== "return") seat.did = kind;
  }

  const isLatest = events.length === play.events.length;
  if (isLatest && play.turn && play.turn.street !== street) sweep(events.length);
  const over = play.result !== null && count > play.events.length;
  if (over) {
    sweep(events.length);
    for (const { seat, amount } of play.awards.flatMap(({ winners }) => winners)) {
      seats[seat].stack += amount;
      seats[seat].won += amount;
    }
    for (const { payer, payee, amount } of play.result?.side_bets ?? []) {
      seats[payer].stack -= amount;
      seats[payee].stack += amount;
    }
  }
  return { seats, boards, pot, over, isLatest, swept };
}
