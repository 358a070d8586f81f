// A tournament's levels, prizes and start time, as a host types them.

import { Refused } from "../../../controls/refusals";
import type { Level } from "../../../protocol";
import { readAmount, unitOf } from "../../../words/amounts";

export interface LevelRow {
  small_blind: string;
  big_blind: string;
  ante: string;
  minutes: string;
  /** Null where there is no break. */
  break_minutes: string | null;
}

/** Short enough for a phone's narrow box, and exact. */
export const chipsText = (chips: number) =>
  chips >= 100_000 && chips % 1000 === 0 ? `${chips / 1000}k` : chips ? String(chips) : "";

export const rowOf = (level: Level): LevelRow => ({
  small_blind: chipsText(level.small_blind),
  big_blind: chipsText(level.big_blind),
  ante: chipsText(level.ante),
  minutes: String(level.minutes),
  break_minutes: level.break_minutes ? String(level.break_minutes) : null,
});

export function readCount(text: string, field: string) {
  const digits = /^(\d{1,9}|\d{1,3}[,. ]\d{3})$/.exec(text.normalize("NFKC").trim());
  if (!digits) throw new Refused("Type a whole number, such as 12.", field);
  return Number(digits[0].replace(/\D/, ""));
}

export const readLevels = (rows: LevelRow[]) =>
  rows.map((row, nth): Level => {
    const field = `levels.${nth + 1}`;
    const chips = (text: string) => readAmount(text, unitOf(""), field);
    return {
      small_blind: chips(row.small_blind),
      big_blind: chips(row.big_blind),
      ante: chips(row.ante.trim() || "0"),
      minutes: readCount(row.minutes, field),
      break_minutes: readCount(row.break_minutes?.trim() || "0", field),
    };
  });

/** Reads 50, 30, 20 and 50,30,20 and 50% 30% 20% and 62,5 / 37,5. */
export function readPercents(text: string) {
  const bare = text.normalize("NFKC").replace(/^\s+|[\s%,;]+$/g, "");
  const between = /[\s%;/]/.test(bare) ? /(?:[\s%;/]|,(?!\d))+/ : ",";
  const parts = bare.split(between);
  if (!parts.every((part) => /^\d{1,3}([.,]\d\d?)?$/.test(part))) {
    throw new Refused("Type each place's percentage, such as 50, 30, 20.", "prizes");
  }
  return parts.map((part) => Number(part.replace(",", ".")));
}

export function readTime(text: string) {
  const time = new Date(text).getTime() / 1000;
  if (!(time > 0)) throw new Refused("Choose a day and a time.", "starts_at");
  return time;
}
