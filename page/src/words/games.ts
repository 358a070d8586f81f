import type { Listing } from "../protocol";

/** Each family where its first game comes. */
export function byFamily(games: Listing[]): Array<[family: string, games: Listing[]]> {
  const families = new Set(games.map(({ family }) => family));
  return [...families].map((name) => [name, games.filter(({ family }) => family === name)]);
}
