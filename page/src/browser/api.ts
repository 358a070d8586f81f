// Requests to the room, other than over a table's socket.

import { useLayoutEffect, useState } from "preact/hooks";
import { Refused } from "../controls/refusals";
import type { About, Refusal } from "../protocol";
import { keptSecret, recall } from "./storage";

export const UNREACHABLE = "The room cannot be reached. Check your connection and try again.";

/** Who this browser is where it keeps no cookie. A seat from before cookies has its own secret. */
export const secretFor = (table?: string) =>
  recall<string | null>(`secret.${table}`, null) ?? keptSecret("secret");

async function request<T>(path: string, secret: string, options: RequestInit = {}): Promise<T> {
  const headers = { Authorization: `Bearer ${secret}`, "Homegame-Cookie": "1" };
  const response = await fetch(path, { ...options, headers }).catch(() => null);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body !== undefined) return body;
  const refusal: Refusal | undefined = body;
  throw new Refused(refusal?.reason ?? UNREACHABLE, refusal?.field);
}

export const get = <T>(path: string, secret = secretFor()) => request<T>(path, secret);

export const post = <T>(path: string, body: unknown = null, secret = secretFor()) =>
  request<T>(path, secret, {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
    // A page that is closing can still say a short last word.
    keepalive: body === null,
  });

export interface Answer<T> {
  /** Only ever the answer to the question that is being asked now. */
  value?: T;
  problem?: Refused;
  /** The last answer that came, to whichever question. */
  latest?: T;
  retry: () => void;
}

/** Asks again whenever `question` changes, once it has stood for `delay` ms. Null asks nothing. */
export function useAnswer<T>(question: unknown, ask: () => Promise<T>, delay = 0): Answer<T> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ key?: string; problem?: Refused; latest?: T }>({});
  const key = JSON.stringify([question, tries]);
  useLayoutEffect(() => {
    if (question === null) return;
    let wanted = true;
    const send = () =>
      ask().then(
        (latest) => wanted && setGot({ key, latest }),
        (problem) => wanted && setGot(({ latest }) => ({ key, problem, latest })),
      );
    // Without a delay it is on its way while the page is still being drawn.
    const timer = delay ? setTimeout(send, delay) : void send();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);

  const isCurrent = got.key === key;
  return {
    value: isCurrent && !got.problem ? got.latest : undefined,
    problem: isCurrent ? got.problem : undefined,
    latest: got.latest,
    retry: () => setTries(tries + 1),
  };
}

/** What the room offers: its games, its usual settings and its address. */
export const useRoom = () => useAnswer("room", () => get<About>("/api/room"));
