// The room, or the page, will not take some input; and the passing message that says so.

import { Source } from "../browser/source";

const TOAST_MS = 5000;

export class Refused extends Error {
  constructor(
    reason: string,
    readonly field: string | null = null,
    readonly nameTaken = false,
  ) {
    super(reason);
  }
}

export const toasts = new Source("");
let timer = 0;

export function toast(text: string) {
  toasts.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => toasts.set(""), TOAST_MS);
}

/** A repeat, or a command that came too late, needs no message: the screen shows what holds. */
export function report(error: unknown) {
  if (!(error instanceof Refused)) throw error;
  if (error.field !== "turn") toast(error.message);
}
