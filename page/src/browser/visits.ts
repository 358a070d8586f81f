// The tables that this browser has been to.

import { recall, remember } from "./storage";

export interface Visit {
  title: string;
  about: string;
  visited: number;
  ended: boolean;
}

export const visits = () => recall<Record<string, Visit>>("tables", {});

export function noteVisit(table: string, visit: Visit | null) {
  const { [table]: _, ...others } = visits();
  remember("tables", visit ? { ...others, [table]: visit } : others);
}
