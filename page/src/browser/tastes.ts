// How this person likes his table.

import { Source } from "./source";
import { recall, remember } from "./storage";

export const tastes = new Source(
  recall("tastes", { sound: true, fourColour: false, classicFaces: false }),
);

export type Tastes = typeof tastes.value;

export function setTastes(changes: Partial<Tastes>) {
  tastes.set({ ...tastes.value, ...changes });
  remember("tastes", tastes.value);
}
