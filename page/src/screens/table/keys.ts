// A key presses the control that names it, so it passes the same guard as a tap.

import { useLayoutEffect } from "preact/hooks";

export const KEY_HELP = {
  F: "Fold",
  C: "Check or call",
  R: "Bet or raise",
  A: "Type an amount",
  "1–5": "Size, or pick cards",
  "+ −": "More or less",
  D: "Discard, or stand pat",
};

const SAME_AS: Record<string, string> = { B: "R", "=": "Plus", "+": "Plus" };

export const controlFor = (key: string) =>
  document.querySelector<HTMLElement>(`.play [aria-keyshortcuts="${CSS.escape(key)}"]`);

function press(event: KeyboardEvent) {
  const isTyping =
    event.target instanceof Element && event.target.closest("input[type=text], select");
  const isOther = event.repeat || event.ctrlKey || event.metaKey || event.altKey;
  if (isTyping || isOther || document.querySelector("dialog[open]")) return;
  const key = event.key?.toUpperCase();
  const control = controlFor(SAME_AS[key] ?? key);
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  else control.click();
}

export function useKeys() {
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
