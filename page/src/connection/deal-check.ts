// This browser's own check of a deal. See docs/trust.md.
// It is written here, apart from the server's, because it must not trust the server.

import { sceneOf } from "../felt/scene";
import type { Opening, PublicPack, Story } from "../protocol";
import { cardName } from "../words/cards";
import { sha256 } from "./sha256";

const [PACK_SIZE, MOST_SEATS, DIGEST, SALT] = [52, 10, 32, 16];

/** Hole cards and board cards. A server that could name any would be choosing the cards' places. */
const SHAPES = ["2 5", "5 0"];

export class Rigged extends Error {}

export const bytes = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
export const base64 = (data: Uint8Array) => btoa(String.fromCharCode(...data));
export const digest = (text: string) => base64(sha256(bytes(text)));

/** Throws `Rigged` unless every card on show was committed to, and dealt where the seeds put it. */
export function checkDeal(story: Story, packs: PublicPack[]) {
  const openings = [story.play, ...story.holdings].flatMap((part) => part.openings);
  checkPlaces(story, provenPlaces(packs, openings));
}

const orders = new WeakMap<PublicPack, string[]>();

/** The commitments, in the order that the seeds deal them. */
function dealingOrder({ commitments, contributions }: PublicPack) {
  const all = bytes(commitments);
  const seeds = (contributions ?? []).flatMap(({ seed, promise }) => {
    if (seed !== null && digest(seed) !== promise)
      throw new Rigged("a seed is not the one that was promised");
    return seed === null ? [] : [bytes(seed)];
  });
  const mix = sha256(all, ...seeds);
  return Array.from({ length: all.length / DIGEST }, (_, i) => ({
    key: String.fromCharCode(...sha256(mix, [i])),
    commitment: base64(all.slice(DIGEST * i, DIGEST * (i + 1))),
  }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ commitment }) => commitment);
}

function provenPlaces(packs: PublicPack[], openings: Opening[]) {
  const committed = packs.flatMap((pack, nth) => {
    const order = orders.get(pack) ?? dealingOrder(pack);
    orders.set(pack, order);
    if (!nth && order.length !== PACK_SIZE) throw new Rigged("the pack does not have 52 cards");
    if ((pack.contributions?.length ?? 0) > MOST_SEATS)
      throw new Rigged("the shuffle has more promises than seats");
    return order.map((commitment) => ({ pack, commitment }));
  });
  const proven = new Map<number, number>();
  for (const [place, card, salt] of openings) {
    const isCard = Number.isInteger(card) && card >= 0 && card < PACK_SIZE;
    const { pack, commitment } = committed[place];
    if (
      !isCard ||
      bytes(salt).length !== SALT ||
      base64(sha256(bytes(salt), [card])) !== commitment
    )
      throw new Rigged("a card is not the one that the server committed to");
    if (
      [...proven].some(([at, seen]) => seen === card && at !== place && committed[at].pack === pack)
    )
      throw new Rigged(`the pack holds the ${cardName(card).toLowerCase()} twice`);
    proven.set(place, card);
  }
  return proven;
}

function checkPlaces(story: Story, proven: Map<number, number>) {
  const { seats, boards } = sceneOf(story);
  const { hole_cards: size, board_cards } = story.deal.form;
  if (!SHAPES.includes(`${size} ${board_cards}`))
    throw new Rigged("the game is not one that is dealt here");
  const undue = (card: number) =>
    new Rigged(`the ${cardName(card).toLowerCase()} was not the card that was due`);
  let next = size * seats.length;

  boards[0].push(...(story.play.result?.rabbit ?? []));
  boards.forEach((board, run) =>
    board.forEach((card, nth) => {
      const street = board.slice(0, Math.max(3, nth + 1));
      if (run && street.every((each, at) => each === boards[0][at])) return;
      if (nth === 0 || nth > 2) next++; // the burn
      if (proven.get(next++) !== card) throw undue(card);
    }),
  );

  next++; // the burn before the draw
  seats.forEach(({ shown, drew }, seat) => {
    const own = story.holdings.find((holding) => holding.seat === seat);
    const dealt = Array.from({ length: size }, (_, nth) => proven.get(seat + nth * seats.length));
    const drawn = Array.from({ length: drew ?? 0 }, () => proven.get(next++));
    if (own && own.hole.length !== size) throw new Rigged("you were not dealt a whole hand");
    const held = [...new Set([...shown, ...(own?.hole ?? [])])];
    for (const card of [...held, ...(own?.discards ?? [])]) {
      if (!dealt.includes(card) && !drawn.includes(card)) throw undue(card);
    }
    if (held.filter((card) => dealt.includes(card)).length > size - drawn.length)
      throw new Rigged("a player kept a card that he had thrown away");
  });
}
