// Who the room takes this browser for.

import { useEffect, useState } from "preact/hooks";
import type { Me } from "../protocol";
import { get } from "./api";
import { Source, useSource } from "./source";
import { recall } from "./storage";

const me = new Source<Me | undefined>(undefined);
let asked = 0;

/** Where the room cannot be reached, what was last known stands. */
export async function refreshMe() {
  const nth = ++asked;
  const answer = await get<Me>("/api/me").catch(() => me.value);
  if (nth === asked) me.set(answer);
}

/** He is asked for afresh when this is first drawn, and whenever `when` changes. */
export function useMe(when?: unknown) {
  useEffect(() => void refreshMe(), [when]);
  return useSource(me);
}

/** A box for the person's name, which holds the one that he last used until he types. */
export function useName(here?: string) {
  const [typed, type] = useState<string | null>(null);
  const known = useSource(me)?.name;
  return [typed ?? here ?? (known || recall("name", "")), type] as const;
}
