// This browser's own check of a deal. See docs/trust.md.
// It is written here, apart from the server's, because it must not trust the server.

import type { Holding, Opening, PublicPack, Rings, StoredVariant, Story } from "../protocol";
import { cardName } from "../words/cards";
import { base64, bytes, digest, lettersOf, oncePer } from "./bytes";
import { type Happening, Places, Rigged, type SeatPlaces, range } from "./places";
import { sha256 } from "./sha256";

export type Curve = typeof import("./rings");

const [FULL_PACK, MOST_SEATS, DIGEST, SALT, MOST_POINTS] = [52, 10, 32, 16, 1000];

/** A pack from before packs named their game can only have been for one of these. */
const FIRST_GAMES = [
  '[52,1,0,["high"],[[0,2,0,0,0],[0,0,0,3,0],[0,0,0,1,0],[0,0,0,1,0]]]',
  '[52,1,0,["high"],[[0,5,0,0,0],[1,0,0,0,0]]]',
];

const named = (card: number) => `the ${cardName(card).toLowerCase()}`;
const undue = (card: number) => new Rigged(`${named(card)} was not the card that was due`);

/** All of a game that decides where its cards go, and which of them win. */
function termsOf({ pack, boards, use, rankings, streets }: StoredVariant) {
  const steps = streets.map((street) =>
    [Number(street.draw ?? 0), street.hole, street.up, street.board, street.throw].map(
      (count) => count ?? 0,
    ),
  );
  const isCount = (count: number) => Number.isInteger(count) && count >= 0 && count <= FULL_PACK;
  if (![pack, boards, ...steps.flat()].every(isCount) || !streets[0].hole || streets[0].draw)
    throw new Rigged("the game is not one that is dealt here");
  return JSON.stringify([pack, boards, use, rankings, steps]);
}

/** The part of the log that moves cards, or says who gets them. */
export function happenings({ deal, play }: Story) {
  return play.events.flatMap(([kind, seat, amount, cards], nth): Happening[] => {
    if (kind === "board") return [[kind, play.tallies[nth][0], cards.length]];
    if (kind === "deal") {
      const isFirst = !play.events.slice(0, nth).some((e) => e[0] === kind && e[1] === seat);
      const { hole = 0, up } = deal.variant.streets[0];
      return [[kind, seat!, amount + cards.length + (isFirst && up ? hole : 0)]];
    }
    return ["fold", "discard", "throw", "run"].includes(kind) ? [[kind, seat!, amount]] : [];
  });
}

/** A check that takes a while. Two with the same `name` are the same check. */
export interface SlowCheck {
  name: string;
  run: () => Promise<void>;
}

/**
 * Throws `Rigged` unless every card on show was committed to, and dealt where the seeds put it.
 * Shown draw hands are left to the checks that it returns. `curve` is for packs that are on it.
 */
export function checkDeal(story: Story, packs: PublicPack[], curve?: Curve) {
  const { deal, play, holdings } = story;
  const terms = termsOf(deal.variant);
  if (packs[0].game ? packs[0].game !== terms : !FIRST_GAMES.includes(terms))
    throw new Rigged("the game is not the one that the pack was shuffled for");
  const orders = packs.map(orderOf);
  if (orders[0].length !== deal.variant.pack)
    throw new Rigged(`the pack does not have ${deal.variant.pack} cards`);
  const later: SlowCheck[] = [];
  if (play.result?.void) return later;

  const sizes = orders.map((order) => order.length);
  const places = new Places(deal.variant, deal.players.length, happenings(story), sizes);
  const openings = [play, ...holdings].flatMap((part) => part.openings);
  const proven = provenPlaces(orders, openings, FULL_PACK - deal.variant.pack, curve);
  const sightings = new Sightings();
  checkBoards(story, places, proven, sightings);

  places.seats.forEach((due, seat) => {
    const events = play.events.filter((event) => event[1] === seat);
    const held = new Set(events.flatMap((event) => event[3]));
    const streets = deal.variant.streets.filter(({ hole, up }, nth) => up || (hole && nth));
    const up = events
      .filter(([kind]) => kind === "deal")
      .flatMap(([, , , cards], nth) => (streets[nth].up ? cards.slice(-streets[nth].up) : []));
    if (up.length !== due.up.length) throw new Rigged("a card that was due face up is missing");
    checkInOrder(up, due.up, proven);

    const own = holdings.find((holding) => holding.seat === seat);
    const rings = play.rings.find(([whose]) => whose === seat);
    if (own) {
      checkOwn(own, due, proven, sightings);
      for (const card of held) if (!own.hole.includes(card)) throw undue(card);
    } else if (rings && curve) {
      const committed = orders.flat();
      const slots = due.slots.map((slot) => slot.map((place) => committed[place]));
      later.push(checkRings([...held], slots, rings, FULL_PACK - deal.variant.pack, curve));
    } else checkShown([...held], due, proven);
    for (const card of own?.hole ?? held) sightings.add(card, due.folded ?? places.reshuffles);
  });
  return later;
}

/** A card that has left play comes again only after a reshuffle. */
class Sightings {
  private seen = new Set<string>();

  add(card: number, reshufflesBeforeItLeft: number) {
    const key = `${card} ${reshufflesBeforeItLeft}`;
    if (this.seen.has(key)) throw new Rigged(`the pack holds ${named(card)} twice`);
    this.seen.add(key);
  }
}

type Proven = Map<number, number>;

const orderOf = oncePer(dealingOrder);

/** The commitments, in the order that the seeds deal them. */
function dealingOrder({ commitments, contributions, game }: PublicPack) {
  const all = bytes(commitments);
  if ((contributions?.length ?? 0) > MOST_SEATS)
    throw new Rigged("the shuffle has more promises than seats");
  const seeds = (contributions ?? []).flatMap(({ seed, promise }) => {
    if (seed !== null && digest(seed) !== promise)
      throw new Rigged("a seed is not the one that was promised");
    return seed === null ? [] : [bytes(seed)];
  });
  const mix = sha256(new TextEncoder().encode(game ?? ""), all, ...seeds);
  return Array.from({ length: all.length / DIGEST }, (_, i) => ({
    key: lettersOf(sha256(mix, [i])),
    commitment: base64(all.subarray(DIGEST * i, DIGEST * (i + 1))),
  }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ commitment }) => commitment);
}

const isCard = (card: number, lowest: number) =>
  Number.isInteger(card) && card >= lowest && card < FULL_PACK;

/** A point takes a phone a millisecond or more, and each update opens the same ones again. */
const points = new Map<string, string>();

function commitmentTo(card: number, salt: string, curve?: Curve) {
  if (!curve) return base64(sha256(bytes(salt), [card]));
  const name = `${card} ${salt}`;
  if (points.size > MOST_POINTS) points.clear();
  if (!points.has(name)) points.set(name, base64(curve.commitment(bytes(salt), card)));
  return points.get(name);
}

function provenPlaces(orders: string[][], openings: Opening[], lowest: number, curve?: Curve) {
  const committed = orders.flatMap((order, pack) => order.map((sent) => ({ pack, sent })));
  const proven: Proven = new Map();
  const inPacks = new Sightings();
  for (const [place, card, salt] of openings) {
    const { pack, sent } = committed[place];
    if (
      !isCard(card, lowest) ||
      bytes(salt).length !== SALT ||
      commitmentTo(card, salt, curve) !== sent
    )
      throw new Rigged("a card is not the one that the server committed to");
    if (!proven.has(place)) inPacks.add(card, pack);
    proven.set(place, card);
  }
  return proven;
}

function checkInOrder(cards: number[], places: number[], proven: Proven) {
  cards.forEach((card, nth) => {
    if (!proven.has(places[nth]) || proven.get(places[nth]) !== card) throw undue(card);
  });
}

function checkBoards({ play }: Story, places: Places, proven: Proven, sightings: Sightings) {
  const rabbits = [play.result?.rabbit ?? [], play.result?.second_rabbit ?? []];
  const dealt = range(0, 2).map((run) =>
    play.events.flatMap(([kind, , , cards], nth) =>
      kind === "board" && play.tallies[nth][0] === run ? cards : [],
    ),
  );
  // A second run starts from the cards that the first had by then.
  const shared = places.boards[1].length - dealt[1].length;
  if (rabbits.flat().length) places.huntTheRabbit();
  dealt.forEach((board, run) => {
    const cards = [...board, ...rabbits[run]];
    checkInOrder(cards, places.boards[run].slice(run * shared), proven);
    for (const card of cards) sightings.add(card, places.reshuffles);
  });
}

/** What he holds is all that he was dealt, less what he threw from the hand that he had then. */
function checkOwn(own: Holding, due: SeatPlaces, proven: Proven, sightings: Sightings) {
  const dealt = due.all.map((place) => proven.get(place));
  const remove = (card: number, among: number) => {
    const at = dealt.indexOf(card);
    if (at < 0 || at >= among) throw undue(card);
    dealt[at] = undefined;
  };
  if (own.discards.length !== due.discards.length || own.hole.length !== due.slots.length)
    throw new Rigged("you were not dealt a whole hand");
  due.discards.forEach(({ dealt, reshuffles }, nth) => {
    remove(own.discards[nth], dealt);
    sightings.add(own.discards[nth], reshuffles);
  });
  for (const card of own.hole) remove(card, dealt.length);
}

/** Each shown card must be able to be a different one of the cards that the seat still holds. */
function checkShown(cards: number[], due: SeatPlaces, proven: Proven) {
  const { slots } = due;
  const places = cards.map((card) => {
    const place = due.all.filter((each) => proven.get(each) === card).at(-1);
    if (place === undefined) throw undue(card);
    return place;
  });
  for (const place of places.sort((a, b) => a - b)) {
    const slot = slots.findIndex((each) => each.includes(place));
    if (slot < 0) throw new Rigged("a player kept a card that he had thrown away");
    slots.splice(0, slot + 1);
  }
}

function checkRings(
  shown: number[],
  slots: string[][],
  rings: Rings,
  lowest: number,
  curve: Curve,
) {
  const [, standIns, proofs] = rings;
  for (const card of shown) if (!isCard(card, lowest)) throw undue(card);
  const run = async () => {
    const committed = slots.map((slot) => slot.map(bytes));
    if (!(await curve.ringsHold(committed, shown, standIns.map(bytes), proofs.map(bytes))))
      throw new Rigged("a shown hand is not proved to be the one that its player kept");
  };
  return { name: JSON.stringify([shown, slots, rings]), run };
}
