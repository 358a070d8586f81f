// What every part of a club's screen is drawn from.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ClubCommand, ClubPage, Listed } from "../../protocol";

interface Visiting {
  id: string;
  club: ClubPage;
  /** The past nights that have been loaded, newest first. */
  nights: Listed[];
  nameOf: (member: string) => string;
  /** Resolves once the page shows what came of it. */
  ask: (command: ClubCommand) => Promise<void>;
  refresh: () => Promise<void>;
  showStandings: () => void;
}

export const ClubContext = createContext<Visiting | null>(null);

export const useClub = () => useContext(ClubContext) as Visiting;
