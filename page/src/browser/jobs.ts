// Slow work that the room does for this page: it is started, followed to its end, or cancelled.

import { useEffect, useRef, useState } from "preact/hooks";
import { Refused } from "../controls/refusals";
import type { JobState } from "../protocol";
import { UNREACHABLE, get, post, secretFor } from "./api";
import { newSecret } from "./storage";

const RETRY_MS = 1000;

export interface JobOrder {
  path: string;
  body: unknown;
  /** From `secretFor(table)`, where the job is about a table. */
  secret?: string;
  /** The room keeps something for later questions, until this job is let go. */
  keeps?: boolean;
}

interface Seen<T, News> {
  /** The room's name for it. */
  id?: string;
  stage: "none" | "cancelled" | JobState["stage"];
  /** From 0 to 1. */
  done: number;
  news?: News;
  /** The room is out of reach. The job goes on, or starts again, when it is back. */
  isCutOff?: boolean;
  /** The room has said that others are ahead. */
  isQueued?: boolean;
  value?: T;
  problem?: Refused;
}

export interface Job<T, News = unknown> extends Seen<T, News> {
  isBusy: boolean;
  /** Ends it early, with its best answer so far. */
  stop: () => unknown;
  cancel: () => void;
  retry: () => void;
}

/** The room has forgotten the job, or what it kept. */
export const isGone = (error: unknown) => error instanceof Refused && error.field === "job";

/** Returns the way to let go of it. */
function follow<T, News>(order: JobOrder, show: (seen: Seen<T, News>) => void) {
  const { path, body, secret = secretFor(), keeps } = order;
  const id = newSecret().slice(0, 24);
  const start = () =>
    post<JobState>(`${path}${path.includes("?") ? "&" : "?"}job=${id}`, body, secret);
  const cancel = () => post(`/api/jobs/${id}/cancel`, null, secret).catch(() => {});
  let seen: Seen<T, News> = { id, stage: "waiting", done: 0 };
  let isWanted = true;

  async function watch() {
    let hasStarted = false;
    while (isWanted && (seen.stage === "waiting" || seen.stage === "running")) {
      try {
        const state: JobState = await (hasStarted ? get(`/api/jobs/${id}`, secret) : start());
        // The first cancel may have overtaken the start.
        if (!isWanted && !hasStarted) cancel();
        hasStarted = true;
        const { stage, done, news, answer, problem } = state;
        seen = {
          id,
          stage,
          done,
          news: (news ?? undefined) as News,
          isQueued: stage === "waiting",
        };
        if (problem) seen.problem = new Refused(problem.reason, problem.field);
        if (stage === "done") seen.value = answer as T;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        if (isGone(error)) hasStarted = false;
        else if (error.message === UNREACHABLE) seen = { ...seen, isCutOff: true };
        else seen = { id, stage: "failed", done: 0, problem: error };
      }
      if (isWanted) show(seen);
      if (seen.isCutOff) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  const leave = () => void ((keeps || seen.value === undefined) && cancel());
  addEventListener("pagehide", leave);
  show(seen);
  watch();
  return () => {
    removeEventListener("pagehide", leave);
    if (isWanted) leave();
    isWanted = false;
  };
}

/** Starts again whenever `question` changes, once it has stood for `delay` ms. Null asks nothing. */
export function useJob<T, News = unknown>(
  question: unknown,
  order: () => JobOrder,
  delay = 0,
): Job<T, News> {
  const [tries, setTries] = useState(0);
  const [got, setGot] = useState<{ key: string; seen: Seen<T, News> }>();
  const running = useRef<{ letGo?: () => void; secret?: string }>({});
  const key = JSON.stringify([question, tries]);
  useEffect(() => {
    if (question === null) return;
    let letGo = () => clearTimeout(timer);
    running.current = { letGo: () => letGo() };
    const timer = setTimeout(() => {
      const given = order();
      running.current.secret = given.secret;
      letGo = follow<T, News>(given, (seen) => setGot({ key, seen }));
    }, delay);
    return () => {
      letGo();
      setGot(undefined);
    };
  }, [key]);

  const seen: Seen<T, News> =
    got?.key === key ? got.seen : { stage: question === null ? "none" : "waiting", done: 0 };
  return {
    ...seen,
    isBusy: seen.stage === "waiting" || seen.stage === "running",
    stop: () => seen.id && post(`/api/jobs/${seen.id}/stop`, null, running.current.secret),
    cancel() {
      running.current.letGo?.();
      setGot({ key, seen: { stage: "cancelled", done: 0 } });
    },
    retry: () => setTries(tries + 1),
  };
}
