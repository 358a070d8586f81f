// A button that shows that it is pending until the room has answered, and reports a refusal.

import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { report, toasts } from "./refusals";

export const classes = (...names: Array<string | false | null | undefined>) =>
  names.filter(Boolean).join(" ") || undefined;

export function usePending() {
  const [pending, setPending] = useState(false);
  async function run(action: () => unknown) {
    toasts.set(""); // it was about an earlier tap
    try {
      const outcome = action();
      if (!(outcome instanceof Promise)) return;
      setPending(true);
      await outcome;
    } catch (error) {
      report(error);
    } finally {
      setPending(false);
    }
  }
  return [pending, run] as const;
}

interface Props extends Omit<ButtonHTMLAttributes, "role"> {
  does: () => unknown;
  /** What a tap on it would bring about, if the room can change that: see guard.ts. */
  means?: string | number;
  busy?: boolean;
}

export function Button({ does, means, busy, ...more }: Props) {
  const [pending, run] = usePending();
  return (
    <button
      type="button"
      data-means={means}
      aria-busy={pending || busy || undefined}
      onClick={() => run(does)}
      {...more}
    />
  );
}
