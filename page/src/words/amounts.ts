// Amounts as people read and type them.

import { Refused } from "../controls/refusals";
import type { Unit } from "../protocol";
import { grouped } from "./counts";

let compact: Intl.NumberFormat | undefined;

/** Money is counted in cents, and chips whole. */
export const unitOf = (currency: string): Unit => ({ currency, decimals: currency ? 2 : 0 });

/** Letters stand apart from the digits, as in "CHF 5". */
const symbolOf = ({ currency }: Unit) => currency.replace(/\p{L}$/u, "$&\u00a0");

function fractionOf(size: number, decimals: number) {
  const part = size % 10 ** decimals;
  return part ? `.${String(part).padStart(decimals, "0")}`.replace(/(\.\d\d\d*?)0+$/, "$1") : "";
}

export function written(amount: number, unit: Unit) {
  const { decimals } = unit;
  const size = Math.abs(amount);
  const whole = grouped(Math.floor(size / 10 ** decimals));
  return `${amount < 0 ? "−" : ""}${symbolOf(unit)}${whole}${fractionOf(size, decimals)}`;
}

export const signed = (amount: number, unit: Unit) =>
  (amount > 0 ? "+" : "") + written(amount, unit);

/** For a narrow place: in full up to `most` characters, and past that rounded. */
export function brief(amount: number, unit: Unit, most = 6) {
  const [text, size] = [written(amount, unit), Math.abs(amount) / 10 ** unit.decimals];
  if (text.length <= most || size < 100) return text;
  compact ??= new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
  return `${amount < 0 ? "−" : ""}${symbolOf(unit)}${compact.format(size)}`;
}

/** As it stands in a text box. */
export const typed = (amount: number, { decimals }: Unit) =>
  Math.floor(amount / 10 ** decimals) + fractionOf(amount, decimals);

/** Reads 1500, 1,500, 1 500, 1.5k, $5, 1.50 and 1,50. */
export function readAmount(text: string, { currency }: Unit, field: string) {
  // "K" is a currency in some places, and after a number means thousands everywhere.
  const symbol = /^k$/i.test(currency) ? /^\s*k/i : currency;
  const bare = text
    .replace(symbol, "")
    .normalize("NFKC")
    .replace(/[\s\p{Sc}'’]|chips?/giu, "");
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

/** A result, which may be a loss. */
export function readSigned(text: string, unit: Unit, field: string) {
  const [, minus, size] = /^\s*(?:([-−])|\+?)(.*)$/s.exec(text) ?? [];
  return (minus ? -1 : 1) * readAmount(size, unit, field) || 0;
}
