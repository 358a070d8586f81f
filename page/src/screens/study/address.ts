// A spot as a link. It follows the #, so a long range is no trouble to a server or a proxy.

/** All as it was typed: the room reads it. */
export interface Address {
  first: string;
  second: string;
  board: string;
  pot: string;
  stack: string;
  /** Sizes. Streets are parted by "/", and players by ";". If empty, the room chooses. */
  bets: string;
  raises: string;
  game: string;
  /** The big blind, which is the least bet. */
  bb: string;
  /** Moves whose sizes are added to the tree. */
  played: string;
  /** Each a line that ends in a move, "=", and a range or a chance. */
  locks: string[];
  /** What to call the two players. */
  names: string[];
  /** The moves and cards that lead to what is shown. */
  line: string;
  /** The hand that is open, such as "AKs" or "AhKh". */
  hand: string;
}

const TEXTS = "first second board pot stack bets raises game bb played line hand".split(" ");

export function readAddress(fragment: string): Address {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const texts = Object.fromEntries(TEXTS.map((name) => [name, given.get(name) ?? ""]));
  return { ...texts, locks: given.getAll("lock"), names: given.getAll("name") } as Address;
}

type Parts = { [Name in keyof Address]?: Address[Name] | number };

export function addressLink({ locks = [], names = [], ...texts }: Parts) {
  const given = new URLSearchParams();
  for (const [name, text] of Object.entries(texts)) if (text) given.append(name, String(text));
  for (const lock of locks as string[]) given.append("lock", lock);
  for (const name of names as string[]) given.append("name", name);
  return `/study#${String(given).replace(/%(2C|2F|3A)/g, decodeURIComponent)}`;
}

/** Opens at the end of `line`, whatever sizes were bet in it. */
export const studyLink = (parts: Parts) => addressLink({ played: parts.line, ...parts });
