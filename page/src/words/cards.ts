// A card is the number 4 * rank + suit.

const RANKS = "23456789TJQKA";
const SUITS = "cdhs";
const RANK_NAMES = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

export const cardName = (card: number) => `${RANK_NAMES[card >> 2]} of ${SUIT_NAMES[card & 3]}`;

export const cardText = (card: number) => RANKS[card >> 2] + SUITS[card & 3];

/** The order in which a hand is held. */
export const highFirst = (cards: number[]) => [...cards].sort((a, b) => b - a);

/** For the page's own examples, such as "AsKs". */
export const cardsOf = (text: string) =>
  (text.match(/../g) ?? []).map(([rank, suit]) => 4 * RANKS.indexOf(rank) + SUITS.indexOf(suit));
