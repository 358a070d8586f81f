// A pack's starting hands in a square: aces first, and suited hands above the pairs' diagonal.

import type { ComponentChildren } from "preact";
import { classes } from "./Button";

const RANKS = "AKQJT98765432";

/** How one cell is drawn. With nothing given, it is only its hand's name. */
export interface Look {
  /** From 0, the worst, which is red, through grey to 1, the best, which is green. */
  heat?: number;
  /** Drawn behind the name, in place of a heat. */
  under?: ComponentChildren;
  /** Under the name. Four characters fit on a phone. */
  label?: string;
  /** What the label means, in full, for screen readers and a pointer that rests on it. */
  says?: string;
  /** Whether it is chosen: wholly, or in part. */
  pressed?: boolean | "mixed";
  disabled?: boolean;
}

interface Props {
  /** Nine for a short deck. */
  ranks?: number;
  /** Is given a name such as "AKs", "AKo" or "AA". */
  look: (hand: string) => Look;
  tap: (hand: string) => void;
}

export function startingHands(ranks = 13) {
  const letters = [...RANKS.slice(0, ranks)];
  return letters.flatMap((down, row) =>
    letters.map((across, column) =>
      row === column ? down + down : row < column ? `${down}${across}s` : `${across}${down}o`,
    ),
  );
}

/** Every shade is dark enough for white text. */
function heatColour(heat: number) {
  const away = Math.min(Math.abs(2 * heat - 1), 1);
  return `hsl(${heat < 0.5 ? 4 : 150} ${8 + 72 * away ** 0.7}% ${heat < 0.5 ? 32 + 8 * away : 32 - 4 * away}%)`;
}

export function HandGrid({ ranks = 13, look, tap }: Props) {
  return (
    <div class="hand-grid" style={{ "--ranks": ranks }}>
      {startingHands(ranks).map((hand) => {
        const { heat, under, label, says, pressed, disabled } = look(hand);
        return (
          <button
            type="button"
            class={classes(
              hand.length === 2 && "pair",
              heat !== undefined && "heated",
              !!under && "filled",
            )}
            style={heat === undefined ? undefined : { background: heatColour(heat) }}
            aria-label={says && `${label ? `${hand} ${label}` : hand}: ${says}`}
            aria-pressed={pressed}
            title={says}
            disabled={disabled}
            onClick={() => tap(hand)}
          >
            {under}
            {hand} {label && <b>{label}</b>}
          </button>
        );
      })}
    </div>
  );
}
