// An all-in's chances, by pot and seat.

import type { Story } from "../protocol";
import { wholePercent } from "../words/shares";

export interface Chance {
  seat: number;
  /** Null for the moment after each card, while the room works it out. */
  share: number | null;
}

export function chancesIn({ play, account }: Story): Chance[][] {
  const isPlayedOut = !play.result && !account && play.events.some(([kind]) => kind === "show");
  if (!isPlayedOut) return [];
  const odds = [play.odds, ...play.side_odds];
  return play.pots.map(({ claimants }, pot) =>
    claimants.map((seat) => ({ seat, share: odds[pot]?.[seat] ?? null })),
  );
}

/** One that is still to come keeps its place, so that nothing jumps. */
export const chanceText = ({ share }: Chance) => `${share === null ? "…" : wholePercent(share)}%`;
