import type { Table } from "../connection/table";
import type { Listing } from "../protocol";

/** The host's list, in his order. Where too many are playing for a game, `obstacle` says so. */
export function callable({ may, lobby }: Table): Array<Listing & { obstacle?: string }> {
  const crowded = (may.crowded_out ?? []).map((game) => {
    return { ...game, obstacle: `Seats only ${game.seats}` };
  });
  const offered = [...(may.games ?? []), ...crowded];
  return lobby.settings.games.flatMap((name) => offered.filter((game) => game.name === name));
}

/** Each family where its first game comes. */
export function byFamily(games: Listing[]): Array<[family: string, games: Listing[]]> {
  const families = new Set(games.map(({ family }) => family));
  return [...families].map((name) => [name, games.filter(({ family }) => family === name)]);
}
