// Amounts as people read and type them.

import { Refused } from "../controls/refusals";
import type { Unit } from "../protocol";

const GROUPED = new Intl.NumberFormat("en");
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** Money is counted in cents, and chips whole. */
export const unitOf = (currency: string): Unit => ({ currency, decimals: currency ? 2 : 0 });

function fractionOf(size: number, decimals: number) {
  const part = size % 10 ** decimals;
  return part ? `.${String(part).padStart(decimals, "0")}`.replace(/(\.\d\d\d*?)0+$/, "$1") : "";
}

export function written(amount: number, { currency, decimals }: Unit) {
  const size = Math.abs(amount);
  const whole = GROUPED.format(Math.floor(size / 10 ** decimals));
  return `${amount < 0 ? "−" : ""}${currency}${whole}${fractionOf(size, decimals)}`;
}

export const signed = (amount: number, unit: Unit) =>
  (amount > 0 ? "+" : "") + written(amount, unit);

/** For a narrow place: in full up to `most` characters, and past that rounded. */
export function brief(amount: number, unit: Unit, most = 6) {
  const [text, size] = [written(amount, unit), Math.abs(amount) / 10 ** unit.decimals];
  if (text.length <= most || size < 100) return text;
  return `${amount < 0 ? "−" : ""}${unit.currency}${COMPACT.format(size)}`;
}

/** As it stands in a text box. */
export const typed = (amount: number, { decimals }: Unit) =>
  Math.floor(amount / 10 ** decimals) + fractionOf(amount, decimals);

/** Reads 1500, 1,500, 1 500, 1.5k, $5, 1.50 and 1,50. */
export function readAmount(text: string, { currency }: Unit, field: string) {
  const bare = text.normalize("NFKC").replace(/[\s$€£'’]|chips?/gi, "");
  const parts = /^(\d*|[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2\d)[.,](\d{0,2}))?(k?)$/i.exec(
    bare,
  );
  if (!parts || !/\d/.test(bare)) {
    throw new Refused(`Type an amount, such as ${currency ? "2.50" : "250"}.`, field);
  }
  const [, whole, separator, fraction, thousands] = parts;
  if (
    separator &&
    fraction === undefined &&
    (thousands || (currency && /^\d+\.\d+$/.test(whole)))
  ) {
    throw new Refused(`${text.trim()} can be read two ways. Leave out the thousands mark.`, field);
  }
  const hundredths =
    Number(whole.replace(/\D/g, "") + (fraction ?? "").padEnd(2, "0")) * (thousands ? 1000 : 1);
  if (!currency && hundredths % 100) throw new Refused("Chips are whole numbers.", field);
  if (!Number.isSafeInteger(hundredths)) throw new Refused("That is too much.", field);
  return currency ? hundredths : hundredths / 100;
}
