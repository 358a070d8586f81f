// The solver's figures and moves, in words.

import type { LineStep, Solved } from "../../protocol";
import { capitalised, grouped } from "../../words/counts";
import { roughPercent } from "../../words/shares";

/** The solver never quite stops making a move. */
export const often = (share: number) => roughPercent(share, 0.001);

/** To about three figures of the pot, however large that is. */
export function chips(amount: number, pot: number) {
  const digits = pot < 20 ? 2 : pot < 1000 ? 1 : 0;
  const text = grouped(Math.abs(amount), digits);
  return (amount < 0 && /[1-9]/.test(text) ? "−" : "") + text;
}

/** The power of ten in which the largest of these has three digits at most. */
export const unitFor = (amounts: number[]) =>
  10 ** Math.max(String(Math.round(Math.max(0, ...amounts.map(Math.abs)))).length - 3, 0);

export const briefly = (amount: number) =>
  String(Number(amount.toFixed(Math.abs(amount) < 9.95 ? 1 : 0))).replace("-", "−");

export const moveName = ({ label }: { label: string }) =>
  capitalised(label.replace("raise", "raise to").replace(/\d+/, (n) => grouped(Number(n))));

export const lineText = (steps: LineStep[], ...more: string[]) =>
  [...steps.map(({ text }) => text), ...more].join(",");

export const verdict = ({ exploitability, is_on_target }: Solved) =>
  is_on_target
    ? "Solved."
    : exploitability < 0.01
      ? "Stopped early, but close."
      : "Stopped early, so this is only a rough answer.";

export function accuracy(solved: Solved, pot: number, isLocked: boolean) {
  const { exploitability } = solved;
  const share = exploitability < 0.0001 ? "under 0.01%" : `${(100 * exploitability).toFixed(2)}%`;
  const opponent = `An opponent who knew this whole strategy${isLocked ? ", and kept to the locks," : ""}`;
  const amount = Number((exploitability * pot).toPrecision(2)).toLocaleString("en");
  return `${verdict(solved)} ${opponent} would gain ${share} of the pot: ${amount} of its ${grouped(pot)} chips.`;
}

/** Such as "bets of 50% or 100%; raises of 3x". */
export function sizesText({ bets, raises }: Solved, cards: number) {
  const byStreet = (text: string) => {
    const streets = text
      .split("/")
      .map((sizes) => sizes.trim().replace(/ *, */g, " or ") || "none");
    const left = streets.length > 1 ? streets.slice(cards - 3) : streets;
    return new Set(left).size > 1 ? `${left.join(", then ")}, street by street` : left[0];
  };
  const both = (text: string) => [...new Set(text.split(";").map(byStreet))].join(" against ");
  const bare = /[\d.]+(?![\d.]* *[%x×])/gi;
  const shares = bets.replace(bare, (size) => `${Number((100 * Number(size)).toFixed(1))}%`);
  const said = (kind: string, sizes: string) =>
    sizes === "none" ? `no ${kind}` : `${kind} of ${sizes}`;
  return `${said("bets", both(shares))}; ${said("raises", both(raises.replace(bare, "$&x")))}`;
}
