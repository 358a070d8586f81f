// Common ways for two players to reach the flop at a table of six, with blinds of 5 and 10.

import type { Address } from "./address";

type Situation = { title: string } & Pick<Address, "names" | "first" | "second" | "pot" | "stack">;

export const SITUATIONS: Situation[] = [
  {
    title: "Button raises, big blind calls",
    names: ["Big blind", "Button"],
    first:
      "99-22,AJs-A2s,KJs-K2s,Q5s+,J7s+,T7s+,96s+,85s+,75s+,64s+,54s,AJo-A7o,K9o+,Q9o+,J9o+,T9o",
    second: "22+,A2s+,K3s+,Q5s+,J7s+,T7s+,97s+,86s+,76s,65s,54s,A5o+,K9o+,QTo+,JTo,T9o",
    pot: "55",
    stack: "975",
  },
  {
    title: "Early seat raises, big blind calls",
    names: ["Big blind", "Early seat"],
    first: "JJ-22,AQs-A2s,K7s+,Q8s+,J8s+,T8s+,97s+,86s+,75s+,64s+,54s,AQo-ATo,KJo+,QJo",
    second: "55+,A3s+,K9s+,QTs+,JTs,T9s,ATo+,KJo+",
    pot: "55",
    stack: "975",
  },
  {
    title: "Small blind raises, big blind calls",
    names: ["Small blind", "Big blind"],
    first: "22+,A2s+,K2s+,Q5s+,J7s+,T7s+,97s+,86s+,75s+,65s,54s,A4o+,K9o+,Q9o+,J9o+,T9o",
    second:
      "88-22,ATs-A2s,KTs-K2s,Q2s+,J5s+,T6s+,96s+,85s+,74s+,64s+,53s+,ATo-A4o,KJo-K9o,Q9o+,J9o+,T9o,98o",
    pot: "60",
    stack: "970",
  },
  {
    title: "Big blind re-raises, button calls",
    names: ["Big blind", "Button"],
    first: "99+,ATs+,A5s,A4s,KTs+,QTs+,JTs,T9s,87s:0.5,76s:0.5,AQo+,AJo:0.5,KQo:0.5",
    second: "JJ-44,AQs-A7s,A5s,A4s,K9s+,Q9s+,J9s+,T9s,98s,87s,76s,65s,AQo,AJo,KQo",
    pot: "225",
    stack: "890",
  },
];

export function situated({ title, ...situation }: Situation) {
  return { ...situation, bb: "10", played: "", locks: [] };
}

export const EXAMPLE = { ...situated(SITUATIONS[3]), board: "Qs7h4d9c" };
