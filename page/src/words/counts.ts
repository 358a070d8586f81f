// Numbers in words.

const FORMATS: Intl.NumberFormat[] = [];

/** With its thousands marked, to so many places. */
export function grouped(number: number, places = 0) {
  if (!places && number >= 0 && number < 1000 && Number.isInteger(number)) return String(number);
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return (FORMATS[places] ??= new Intl.NumberFormat("en", digits)).format(number);
}

export const counted = (count: number, thing: string) =>
  `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (place: number) => place + ENDINGS[ORDINALS.select(place)];

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
