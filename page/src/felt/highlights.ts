// Which cards are lit once a hand is over.

import type { Award } from "../protocol";

export type Look = "lit" | "dull" | undefined;

/** `awards` is all of a result, or the one pot that the person has picked out of it. */
export function highlights(awards: Award[]) {
  const winners = (of: Award[]) => of.flatMap((award) => award.winners);
  const isShown = winners(awards).some(({ cards }) => cards.length);
  return {
    /** Each board is lit for the hands that won on it. */
    onBoard(run: number, card: number): Look {
      if (!isShown) return undefined;
      const here = winners(awards.filter((award) => award.run === run));
      return here.some(({ cards }) => cards.includes(card)) ? "lit" : "dull";
    },
    /** Whoever wins anything is never greyed. */
    inHand(seat: number, card: number): Look {
      const won = winners(awards).filter((winner) => winner.seat === seat);
      if (!won.length) return isShown ? "dull" : undefined;
      return won.some(({ cards }) => cards.includes(card)) ? "lit" : undefined;
    },
  };
}

export type Highlights = ReturnType<typeof highlights>;
