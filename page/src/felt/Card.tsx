// The cards, drawn as SVG.

import { useMemo } from "preact/hooks";
import { useSource } from "../browser/source";
import { tastes } from "../browser/tastes";
import { classes } from "../controls/Button";
import { cardName } from "../words/cards";

const FACES = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const CLASSIC_FACES = [...FACES.slice(0, 9), "B", "D", "K", "T"];

// Each fills a square of 20.
const PIPS = [
  "M10 .3a4.6 4.6 0 0 1 3.7 7.4 4.6 4.6 0 1 1-2.7 6.1q.3 4.2 2.6 6.2H6.4Q8.7 18 9 13.8a4.6 4.6 0 1 1-2.7-6.1A4.6 4.6 0 0 1 10 .3z",
  "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  "M10 19.5C4 13.5.3 10.4.3 6 .3 2.8 2.5.8 5.2.8c2.1 0 3.9 1.2 4.8 3.2.9-2 2.7-3.2 4.8-3.2 2.7 0 4.9 2 4.9 5.2 0 4.4-3.7 7.5-9.7 13.5z",
  "M10 0c4.5 4.5 9.3 7.5 9.3 11.8 0 4.7-6.1 5.9-8.3 2.2q.3 4 2.6 6H6.4Q8.7 18 9 14c-2.2 3.7-8.3 2.5-8.3-2.2C.7 7.5 5.5 4.5 10 0z",
];
// The jack in a feathered cap, the queen in a tiara, and the bearded king in his crown.
const COURT = [
  { hair: "M27 33h14v9q0 3-3 3h-8q-3 0-3-3z", hat: "M26 35q0-8 9-7 5-7 12-7-1 6-6 9l1 5z" },
  {
    hair: "M27 33h14q0 8 4 14-11 5-22 0 4-6 4-14z",
    hat: "M27 35l-2-8 5 3 4-7 4 7 5-3-2 8q-7-3-14 0z",
  },
  { hair: "M26.5 34h15v9q-2 7-7.5 9-5.5-2-7.5-9z", hat: "M26.5 35V23l4 5 3.5-7 3.5 7 4-5v12z" },
];
const ROBE = "M19.5 67v-8q0-9 10-11h9q9 2 9 11v5q0 3-3 3z";

interface PipProps {
  suit: number;
  at: string;
  size: number;
  look?: string;
}

const Pip = ({ suit, at, size, look }: PipProps) => (
  <path class={look} d={PIPS[suit]} transform={`translate(${at}) scale(${size / 20})`} />
);

const Figure = ({ hair, hat, suit }: (typeof COURT)[number] & { suit: number }) => (
  <>
    <path d={ROBE} />
    <path class="hair" d={hair} />
    <ellipse class="skin" cx="34" cy="39" rx="5" ry="6.2" />
    <path class="features" d="M32 38.4v.3M36 38.4v.3M32.8 42.2q1.2.8 2.4 0" />
    <path class="gold" d={hat} />
    <Pip suit={suit} at="27.5 52.5" size={13} look="face" />
  </>
);

interface CardProps {
  card: number;
  look?: string | false;
  /** Its place among the cards that are dealt with it. */
  nth?: number;
  /** Only its left half, which has the rank and the suit. */
  slim?: boolean;
}

/** A longer hand is drawn slim wherever room is short. */
export const MOST_WHOLE = 5;

/** Most updates change no card. */
export function Card({ card, look, nth = 0, slim }: CardProps) {
  const faces = useSource(tastes).classicFaces ? CLASSIC_FACES : FACES;
  return useMemo(() => drawn({ card, look, nth, slim }, faces), [card, look, nth, slim, faces]);
}

function drawn({ card, look, nth, slim }: CardProps, faces: string[]) {
  const [rank, suit] = [card >> 2, card & 3];
  const face = faces[rank];
  const court = COURT[rank - 9];
  const width = slim ? 25 : 50;
  const place = slim ? { x: 11.5, "text-anchor": "middle" } : { x: 2.5 };
  const fit =
    face.length > 1
      ? { x: 1, textLength: slim ? 21 : 23, lengthAdjust: "spacingAndGlyphs" }
      : place;
  return (
    <svg
      class={classes("card", `suit-${suit}`, slim && "slim", look)}
      viewBox={`0 0 ${width} 70`}
      role="img"
      aria-label={cardName(card)}
      style={{ "--nth": nth }}
    >
      <rect class="face" width={width} height="70" rx="5" />
      <text y="24.5" font-size="27" {...fit}>
        {face}
      </text>
      <Pip suit={suit} at={slim ? "3.5 27.5" : "4 28.5"} size={slim ? 18 : 15} />
      {slim ? null : court ? (
        <Figure {...court} suit={suit} />
      ) : (
        <Pip suit={suit} at="20.5 40.5" size={26} look="pip" />
      )}
    </svg>
  );
}

export const CARD_BACK = (
  <svg class="card back" viewBox="0 0 50 70" aria-hidden="true">
    <rect class="face" width="50" height="70" rx="5" />
    <rect x="3" y="3" width="44" height="64" rx="3" />
    <path class="lattice" d="M25 8 42 35 25 62 8 35zM25 19l10 16-10 16-10-16zM25 30l3 5-3 5-3-5z" />
  </svg>
);

export const CardRow = ({ cards }: { cards: number[] }) => (
  <span class="cards">
    {cards.map((card) => (
      <Card card={card} slim={cards.length > MOST_WHOLE} />
    ))}
  </span>
);
