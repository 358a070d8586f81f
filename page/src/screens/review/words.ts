// A review's figures in words. Its sentences come from the room.

import type { ReviewedDecision, Unit } from "../../protocol";
import { written } from "../../words/amounts";

const VERDICTS = { good: "Good", close: "Borderline", mistake: "Mistake", unjudged: "Not judged" };

/** An average, which at small stakes may be part of a chip. */
export function average(amount: number, unit: Unit) {
  const isSmall = !unit.decimals && Math.abs(amount) < 9.95;
  if (!isSmall) return written(Math.round(amount), unit);
  const tenths = Math.round(10 * amount);
  return written(tenths, { ...unit, decimals: 1 });
}

export const verdictOf = ({ verdict, estimate }: ReviewedDecision) =>
  verdict === "mistake" && estimate ? "Likely mistake" : VERDICTS[verdict];

export const costOf = ({ verdict, rough_cost }: ReviewedDecision, unit: Unit) =>
  verdict === "mistake" ? `cost about ${written(rough_cost, unit)}` : "";
