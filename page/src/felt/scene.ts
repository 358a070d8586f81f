// Where the chips and cards lie after some of a hand's events, as the room's tallies give them.

import type { Holding, Story } from "../protocol";

export interface SeatScene {
  stack: number;
  bet: number;
  won: number;
  /** Folded or mucked. */
  out: boolean;
  allIn: boolean;
  /** How many cards it holds. */
  size: number;
  /** Those that were dealt face up, in that order. */
  up: number[];
  /** Those that it has turned up. */
  shown: number[];
  /** How many it took at each draw. */
  draws: number[];
  /** How many it has given up in all, and whether it has had its turn to on this street. */
  gone: number;
  hasDiscarded: boolean;
  /** The kind of its last move in this round. */
  did: string;
}

export interface Scene {
  seats: SeatScene[];
  boards: number[][];
  pot: number;
  street: number;
  /** The pots have been paid. */
  over: boolean;
  /** No event is still to come, so the story's pots, odds and turn are those of this moment. */
  isLatest: boolean;
  /** The seats whose bets were last swept into the pot, and after how many events. */
  swept: { seats: number[]; after: number };
}

export const FORCED_BETS = ["ante", "dead", "small blind", "big blind", "straddle", "post"];
/** These come once a street's bets are in the pot. */
const AFTER_BETTING = ["throw", "run", "show", "muck"];

/** A bet that is made over a price, where a raise would be expected, completes the bring-in. */
export const moveOf = (kind: string, price: number) =>
  kind === "bet" && price > 0 ? "complete" : kind;

/** `count` is how many events have happened. One more than there are pays the pots. */
export function sceneOf({ deal, play }: Story, count = Infinity): Scene {
  const size = play.result?.void ? 0 : (deal.variant.streets[0].hole ?? 0);
  const seats = deal.players.map(({ stack }): SeatScene => ({
    ...{ stack, bet: 0, won: 0, out: false, allIn: false, did: "" },
    ...{ size, up: [], shown: [], draws: [], gone: 0, hasDiscarded: false },
  }));
  const boards = Array.from({ length: deal.variant.boards }, (): number[] => []);
  let swept: Scene["swept"] = { seats: [], after: 0 };
  let [pot, street] = [deal.carried, 0];

  function sweep(after: number) {
    const bettors = seats.flatMap(({ bet }, seat) => (bet ? [seat] : []));
    if (bettors.length) swept = { seats: bettors, after };
    for (const seat of seats) seat.bet = 0;
  }
  function endRound(after: number) {
    sweep(after);
    for (const seat of seats) if (!seat.out) seat.did = "";
  }
  function reach(next: number, after: number) {
    if (next === street) return;
    street = next;
    endRound(after);
    for (const seat of seats) seat.hasDiscarded = false;
  }

  const events = play.events.slice(0, count);
  for (const [nth, [kind, index, amount, cards, eventStreet, allIn]] of events.entries()) {
    const [run, price, bet, stack, potAfter] = play.tallies[nth];
    reach(eventStreet, nth);
    pot = potAfter;
    if (index === null) {
      // A second run starts from the cards that were out when it was agreed.
      boards[run] ??= events.flatMap(([, by, , out, on]) =>
        by === null && on < street ? out : [],
      );
      boards[run].push(...cards);
      continue;
    }
    const seat = Object.assign(seats[index], { stack, allIn });
    if (kind === "show") endRound(nth);
    else if (AFTER_BETTING.includes(kind)) sweep(nth);
    else seat.bet = bet;
    follow(seat, moveOf(kind, price), amount, cards);
  }

  const isLatest = events.length === play.events.length;
  if (isLatest && play.turn) {
    reach(play.turn.street, events.length);
    if (play.turn.phase !== "betting") sweep(events.length);
  }
  const over = play.result !== null && count > play.events.length;
  if (over) {
    endRound(events.length);
    for (const { seat, amount } of play.awards.flatMap(({ winners }) => winners)) {
      seats[seat].stack += amount;
      seats[seat].won += amount;
    }
    for (const { payer, payee, amount } of play.result?.side_bets ?? []) {
      if (payer !== null) seats[payer].stack -= amount;
      if (payee !== null) seats[payee].stack += amount;
    }
  }
  return { seats, boards, pot, street, over, isLatest, swept };
}

function follow(seat: SeatScene, move: string, amount: number, cards: number[]) {
  if (move === "deal") {
    seat.size += amount + cards.length;
    seat.up.push(...cards);
  } else if (move === "discard" || move === "throw") {
    if (move === "throw") seat.size -= amount;
    else seat.draws.push(amount);
    seat.gone += amount;
    seat.hasDiscarded = true;
  } else if (move === "show") {
    seat.shown = [...new Set([...seat.shown, ...cards])];
  } else if (move !== "return") {
    seat.did = move === "run" ? ["once", "twice", "thrice"][amount - 1] : move;
    seat.out ||= move === "fold" || move === "muck";
  }
}

/** What a seat held at some moment of a finished hand. A history may have only its last cards. */
export function holeAt({ hole, dealt, discards }: Holding, now: SeatScene, last: SeatScene) {
  if (now.size === last.size && now.gone === last.gone) return hole;
  if (dealt.length < now.size + now.gone || discards.length < now.gone) return [];
  const held = dealt.slice(0, now.size + now.gone);
  // After a reshuffle a card can come twice, so each discard takes away only one.
  for (const card of discards.slice(0, now.gone)) held.splice(held.indexOf(card), 1);
  return held;
}
