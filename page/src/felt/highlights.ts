// Which cards are lit once a hand is over: gold for a high hand, and blue for a low.

import type { Award } from "../protocol";

/** `awards` is all of a result, or the one pot that the person has picked out of it. */
export function highlights(awards: Award[]) {
  const wins = awards.flatMap(({ winners, run, half }) =>
    winners.map((winner) => ({ ...winner, run, isLow: half === "low" })),
  );
  const isShown = wins.some(({ cards }) => cards.length);
  function lightOn(card: number, among: typeof wins) {
    const using = among.filter(({ cards }) => cards.includes(card));
    const lows = using.filter(({ isLow }) => isLow).length;
    return using.length > 0 && (!lows ? "lit" : lows < using.length ? "lit both" : "lit low");
  }
  return {
    /** Each board is lit for the hands that won on it. */
    onBoard(run: number, card: number) {
      const here = wins.filter((win) => win.run === run);
      return isShown && (lightOn(card, here) || "dull");
    },
    /** Whoever wins anything is never greyed like a loser: a card that he did not need is spare. */
    inHand(seat: number, card: number) {
      const won = wins.filter((win) => win.seat === seat);
      if (!won.length) return isShown && "dull";
      return won.some(({ cards }) => cards.length) && (lightOn(card, won) || "spare");
    },
  };
}

export type Highlights = ReturnType<typeof highlights>;
