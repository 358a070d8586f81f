// What an import comes to: its files, and what their amounts are worth.

import { post } from "../../browser/api";
import type { Import, Planned, PlayedNight, Unit } from "../../protocol";
import { unitOf } from "../../words/amounts";

export const MOST_FILES = 1000;
// The room takes this many files at once from one client, and then ten a second.
const AT_ONCE = 150;

export type Worth = Import["ledgers"] & string;
export type Counting = { currency: string; ledgers: Worth; chips: Worth };

export interface Read {
  nights: PlayedNight[];
  problems: string[];
}

/** One at a time, so that a year of them does not crowd the room. `wanted` is told how far it is. */
export async function readLogs(club: string, files: File[], wanted: (done: number) => boolean) {
  const read: Read = { nights: [], problems: [] };
  for (const [nth, file] of files.slice(0, MOST_FILES).entries()) {
    if (!wanted(nth)) break;
    if (nth >= AT_ONCE) await new Promise((resolve) => setTimeout(resolve, 100));
    const path = `/api/clubs/${club}/imports/file?saved=${Math.max(0, file.lastModified) / 1000}`;
    await post<PlayedNight[]>(path, file).then(
      (nights) => read.nights.push(...nights),
      (error: Error) => read.problems.push(`${file.name}: ${error.message}`),
    );
  }
  if (files.length > MOST_FILES)
    read.problems.push(`Only the first ${MOST_FILES} files were read.`);
  return read;
}

/** A night's unit, and how many of those each of the site's is, as the room will have them. */
export function unitFor(night: Planned, counting: Counting): [Unit, number] {
  if (night.currency !== null) return [unitOf(night.currency), night.scale];
  const worth = night.in_cents ? "cent" : counting[night.in_cents === null ? "ledgers" : "chips"];
  if (worth === "chip" || !counting.currency) return [unitOf(""), 1];
  return [unitOf(counting.currency), worth === "whole" ? 100 : 1];
}
