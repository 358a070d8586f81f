// Where everything goes on the felt, for a box of any size and any number of seats.
//
// Lengths are in em, and the smallest text is 1.1 em. The em is kept at 10 px or more in any box
// that is 360 px wide, so a small screen gets a tighter table and not smaller words. Where even the
// tightest is too high for its box, it scrolls.

const LEAST_EM = 10;
const [LEAST_TALL, LEAST_WIDE]: Size[] = [
  [36, 36.5],
  [48, 32.5],
];
// seat.css and felt.css draw to these sizes.
const SEAT = { width: 8, height: 7.6, plate: 4.9 };
const OWN_HEIGHT = 8.8;
const OWN_PLATE = 3.8;
const BET = { width: 6.4, height: 1.8 };
const POT = 2.5;
const NOTES = 3.2;
const CARD = { shape: 1.4, gap: 0.3 };
const EDGE = 0.2;
/** The width of a slim card. A seat grows to hold a whole hand of them. */
const SLIM = 4 / 3;

/** What a game asks of the table: the most cards in a hand, and the boards that are bet on. */
interface Needs {
  cards: number;
  boards: number;
}

type Size = [width: number, height: number];

export interface Point {
  x: number;
  y: number;
}

/** `x` is a seat's middle and `y` its top. Its bet lies right of, at or left of the point `bet`. */
export interface Spot extends Point {
  bet: Point & { side: "right" | "centre" | "left" };
}

export interface BoardPlace {
  top: number;
  card: number;
}

export interface Layout {
  em: number;
  width: number;
  height: number;
  /** Clockwise from the bottom. */
  spots: Spot[];
  board: BoardPlace;
  /** Higher and no wider than the middle, to make room for a second board or a long result. */
  raisedBoard: BoardPlace;
  /** What is free between the seats: while bets are out, and once they are in. */
  middle: { width: number; resultWidth: number; bottom: number };
  seatWidth: number;
  ownCardsWidth: number;
  rail: { side: number; top: number; bottom: number };
}

const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));
const cardFor = (width: number) => (width - 4 * CARD.gap) / 5;
/** The card at which so many boards fill a height, and the other way round. */
const cardIn = (height: number, boards: number) =>
  (height - (boards - 1) * CARD.gap) / (boards * CARD.shape);
export const heightOf = (card: number, boards: number) =>
  boards * card * CARD.shape + (boards - 1) * CARD.gap;

export function layoutFor(count: number, width: number, height: number, needs: Needs): Layout {
  const seat = Math.max(SEAT.width, needs.cards * SLIM);
  const [pairs, hasTop] = [Math.max(0, count - 1) >> 1, count > 0 && count % 2 === 0];
  /** As large as looks well, or failing that the least em, or failing that whatever fits. */
  const emFor = (roomy: Size, least: Size) =>
    Math.max(
      Math.min(width / roomy[0], height / roomy[1]),
      Math.min(LEAST_EM, width / least[0], height / least[1]),
    );
  const tallEm = emFor([pairs > 2 ? 36 : 33, pairs > 3 ? 49 : 46], LEAST_TALL);
  const wideEm = emFor([pairs > 2 ? 66 : 58, pairs > 2 ? 40 : 37], LEAST_WIDE);
  const isWide =
    width >= LEAST_EM * LEAST_WIDE[0] &&
    (Math.min(tallEm, wideEm) < LEAST_EM ? wideEm > tallEm : width > 1.15 * height);
  const least = isWide ? LEAST_WIDE : LEAST_TALL;
  const em = Math.max(isWide ? wideEm : tallEm, Math.min(LEAST_EM, width / least[0]));
  const across = Math.min(width / em, isWide ? 76 : 46);
  const down = clamp(least[1], height / em, isWide ? 44 : 64);

  const { left, ...plan } = (isWide ? wide : tall)({ pairs, hasTop, seat, ...needs }, across, down);
  const centred = (y: number, bet: number): Spot => {
    return { x: across / 2, y, bet: { x: across / 2, y: bet, side: "centre" } };
  };
  const mirrored = ({ x, y, bet }: Spot): Spot => {
    const side = bet.side === "right" ? "left" : bet.side;
    return { x: across - x, y, bet: { x: across - bet.x, y: bet.y, side } };
  };
  const spots = [
    centred(down - OWN_HEIGHT, down - OWN_HEIGHT - BET.height / 2),
    ...left,
    ...(hasTop ? [centred(0, SEAT.height + BET.height / 2)] : []),
    ...left.map(mirrored).reverse(),
  ];
  return { em, width: across, height: down, spots, seatWidth: seat, ...plan };
}

type Plan = Omit<Layout, "em" | "width" | "height" | "spots" | "seatWidth"> & { left: Spot[] };

interface Seating extends Needs {
  /** Seats that face each other across the table. */
  pairs: number;
  hasTop: boolean;
  /** A seat's width. */
  seat: number;
}

const atTheSide = (seat: number, y: number, bet = y + SEAT.plate): Spot => ({
  x: EDGE + seat / 2,
  y,
  bet: { x: 2 * EDGE + seat, y: bet, side: "right" },
});

/** A column of seats down each side. With room, the board has a band to itself between them. */
function tall({ pairs, hasTop, seat, boards }: Seating, width: number, height: number): Plan {
  const upper = hasTop ? pairs >> 1 : (pairs + 1) >> 1;
  const lower = pairs - upper;
  const middle = width - 2 * (seat + 2 * EDGE);
  // The top seat's bet, and the bottom's, share a line with their neighbours' if three fit across.
  const ownLine = middle + 0.01 < 3 * BET.width ? 1 : 0;
  const betsFrom = hasTop ? SEAT.height + ownLine * BET.height : 0;
  const betsTo = height - OWN_HEIGHT - ownLine * BET.height;
  const highest = betsFrom + Math.max(upper, hasTop ? 1 - ownLine : 0) * BET.height + POT;
  const lowest = betsTo - Math.max(lower, 1 - ownLine) * BET.height - NOTES;
  const rowsEnd = height - OWN_PLATE;

  const band = [
    Math.max(highest, upper * SEAT.height + EDGE),
    Math.min(lowest, rowsEnd - lower * SEAT.height - EDGE),
  ];
  const bandCard = Math.min(5.4, cardFor(width - 8), cardIn(band[1] - band[0], boards));
  const narrow = Math.min(cardFor(middle), cardIn(lowest - highest, boards));
  const hasBand = bandCard > narrow;
  const card = hasBand ? bandCard : narrow;
  const [from, to] = hasBand ? band : [highest, lowest];
  const deep = heightOf(card, boards);
  const top = clamp(from, 0.43 * height - deep / 2, to - deep);
  const bottom = top + deep;

  const gapIn = (room: number, rows: number) => (room - rows * SEAT.height) / (rows + 1);
  const above = Math.min(2.2, gapIn(top - EDGE, upper));
  const below = Math.max(0, Math.min(3.5, gapIn(rowsEnd - 5.2 - bottom, lower)));
  const rows = Array.from({ length: pairs }, (_, nth) => {
    if (!hasBand) return gapIn(rowsEnd, pairs) * (nth + 1) + SEAT.height * nth;
    if (nth < upper) return top - EDGE - (upper - nth) * (SEAT.height + above);
    return bottom + EDGE + below + (nth - upper) * (SEAT.height + below);
  });
  const left = rows.map((y, nth) => {
    const [first, last, place, count] =
      nth < upper
        ? [betsFrom, top - POT, nth, upper]
        : [bottom + NOTES, betsTo, nth - upper, lower];
    const [least, most] = [first + place * BET.height, last - (count - place) * BET.height];
    return atTheSide(seat, y, clamp(least, y + SEAT.plate - BET.height / 2, most) + BET.height / 2);
  });

  const free = pairs ? middle : width - 9;
  const isBesideOwn = rows.some((y) => y + SEAT.height > height - OWN_HEIGHT - 1.2);
  return {
    left: left.reverse(),
    board: { top, card },
    raisedBoard: {
      top: Math.max(hasTop ? SEAT.height + POT : POT + 4, top - 6),
      card: Math.min(4.4, cardFor(free), (lowest - highest + NOTES) / (2 * CARD.shape)),
    },
    middle: { width: middle, resultWidth: free, bottom: height - OWN_HEIGHT },
    ownCardsWidth: isBesideOwn ? middle : width - 2,
    rail: { side: 2.6, top: hasTop ? 3.8 : Math.max(1.5, Math.min(...rows, 9) - 3), bottom: 2.6 },
  };
}

/** Seats all round an oval. */
function wide(
  { pairs, hasTop, seat, cards, boards }: Seating,
  width: number,
  height: number,
): Plan {
  const spread = Math.min(2, Math.max(0, (height - 32.5) / 4));
  const middle = width - 2 * (seat + BET.width + 4 * EDGE);
  const [highest, lowest] = [
    SEAT.height + BET.height + POT,
    height - OWN_HEIGHT - BET.height - NOTES,
  ];
  const card = Math.min(5.4, cardFor(middle), cardIn(lowest - highest, boards));

  const cornerX = width / 2 - Math.max(15.7 + seat / 2, 0.29 * width);
  const cornerY = height - SEAT.height - spread / 2;
  const corner: Spot = {
    x: cornerX,
    y: cornerY,
    // Beside two cards there is room for a bet. A longer hand's lies on the bottom seat's line.
    bet:
      cards > 2
        ? {
            x: Math.max(cornerX, seat + 2 * EDGE),
            y: height - OWN_HEIGHT - BET.height / 2,
            side: "right",
          }
        : { x: cornerX + 3.6, y: cornerY + 1.2, side: "right" },
  };
  const topX = width * (hasTop ? 0.28 : 0.33);
  const top: Spot = {
    x: topX,
    y: 0,
    bet: { x: topX, y: SEAT.height + BET.height / 2, side: "centre" },
  };
  const low = atTheSide(seat, height / 2 - 0.3 + spread / (pairs > 2 ? 4 : 0.8));
  const high = atTheSide(seat, height / 2 - SEAT.height - 0.3 - spread * (pairs > 2 ? 1 : 1.6));
  const side = atTheSide(seat, height / 2 - SEAT.plate);
  const byPairs = [
    [],
    [hasTop ? side : high],
    hasTop ? [low, high] : [side, top],
    [corner, side, top],
    [corner, low, high, top],
  ];
  return {
    left: byPairs[pairs],
    board: { top: (highest + lowest - heightOf(card, boards)) / 2, card },
    raisedBoard: { top: SEAT.height + POT, card: Math.min(4, boards > 1 ? card : card * 0.8) },
    middle: {
      width: Math.min(middle, 34),
      resultWidth: Math.min(width - 2 * (seat + 3 * EDGE), 44),
      bottom: height - OWN_HEIGHT - (pairs > 2 ? spread / 2 : 0),
    },
    ownCardsWidth: 28,
    rail: { side: 3.4, top: 4.2, bottom: 2.8 },
  };
}

/** A place on the felt, as a style. */
export const at = ({ x, y }: Point) => ({ left: `${x}em`, top: `${y}em` });
