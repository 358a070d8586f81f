// From what was typed to the question that the room is asked.

import type { StudySpot } from "../../protocol";
import { readAmount, unitOf } from "../../words/amounts";
import { cardsOf } from "../../words/cards";
import type { Address } from "./address";

export const STREETS = ["Flop", "Turn", "River"];

export const namesOf = ({ names }: Address) =>
  ["First player", "Second player"].map((usual, at) => names[at]?.slice(0, 24).trim() || usual);

/** The cards in any text, each once. A link may have been written by hand. */
export function cardsIn(text: string) {
  const found =
    text
      .replace(/10/g, "T")
      .replace(/[♣♦♥♠]/g, (suit) => "cdhs"["♣♦♥♠".indexOf(suit)])
      .match(/[2-9TJQKA][cdhs]/gi) ?? [];
  return [...new Set(cardsOf(found.map((c) => c[0].toUpperCase() + c[1].toLowerCase()).join("")))];
}

/** Throws a refusal that names its field. */
export function spotOf(address: Address): StudySpot {
  const { first, second, board, bets, raises, played, locks } = address;
  const chips = (field: "pot" | "stack" | "bb") => readAmount(address[field], unitOf(""), field);
  return {
    ...{ first, second, board, pot: chips("pot"), stack: chips("stack"), bets, raises },
    ...{ game: address.game || "nlhe", bb: address.bb.trim() ? chips("bb") : null, played, locks },
  };
}
