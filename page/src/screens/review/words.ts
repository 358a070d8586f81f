// A review's figures in words. Its sentences come from the room.

import type { ReviewedDecision, Unit } from "../../protocol";
import { written } from "../../words/amounts";

const VERDICTS = { good: "Good", close: "Borderline", mistake: "Mistake", unjudged: "Not judged" };

/** Only a certainty is 0% or 100%. */
export function share(part: number) {
  const whole = Math.round(100 * part);
  return whole === 0 && part > 0 ? "<1%" : whole === 100 && part < 1 ? ">99%" : `${whole}%`;
}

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

export const titled = (name: string) => name[0].toUpperCase() + name.slice(1);
