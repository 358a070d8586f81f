// The cards in front of a seat.

import { Button, classes } from "../controls/Button";
import { highFirst } from "../words/cards";
import { CARD_BACK, Card, MOST_WHOLE } from "./Card";
import type { Highlights } from "./highlights";
import type { SeatScene } from "./scene";
import type { Sitter } from "./sitter";

/** The faces that the person looking can see. Up-cards come last, in the order of the deal. */
export function facesOf({ hole = [] }: Sitter, { up, shown, out }: SeatScene) {
  const down = [...new Set([...hole, ...shown])].filter((card) => !up.includes(card));
  // Up-cards are turned over with the hand that is given up.
  return out && !down.length ? [] : [...highFirst(down), ...up];
}

interface Props {
  sitter: Sitter;
  state: SeatScene;
  lights: Highlights;
  isBottom: boolean;
}

export function Held({ sitter, state, lights, isBottom }: Props) {
  const { own, seat = 0, picking } = sitter;
  const { size, up, shown, out } = state;
  const faces = facesOf(sitter, state);
  const backs = !out || faces.length ? Math.max(0, size - faces.length) : 0;
  const slim = !isBottom && faces.length + Math.min(1, backs) > MOST_WHOLE;
  // Where some cards are dealt face up, a player must see which of his are not.
  const unseen = up.length ? faces.filter((card) => ![...up, ...shown].includes(card)) : [];
  return (
    <div
      class={classes("held", size > 2 && "fanned", !faces.length && "backs", slim && "slim")}
      style={{ "--count": Math.max(2, faces.length), "--backs": backs }}
      role={own ? "region" : "group"}
      aria-label={own ? "Your cards" : "Cards"}
    >
      {Array.from({ length: backs }, (_, nth) => (
        <span key={`back ${nth}`} class="slot blank" style={{ "--nth": nth }}>
          {CARD_BACK}
        </span>
      ))}
      {faces.map((card, nth) => {
        const face = <Card {...{ card, nth, slim }} look={lights.inHand(seat, card)} />;
        const isDown = unseen.includes(card);
        const isBared = shown.includes(card) || picking?.chosen.includes(card);
        const isLabelled = isBottom && !out && card === unseen.at(-1);
        return (
          <span
            key={card}
            class={classes("slot", isDown && "face-down", isBared && "bared")}
            style={{ "--nth": nth }}
            {...(isDown && { role: "group", "aria-label": "Face down" })}
          >
            {picking?.among.includes(card) ? (
              <Button
                class={`to-${picking.to}`}
                aria-pressed={picking.chosen.includes(card)}
                aria-keyshortcuts={String(nth + 1)}
                does={() => picking.toggle(card)}
              >
                {face}
              </Button>
            ) : (
              face
            )}
            {isLabelled && unseen.length > 1 && (
              <span class="secret" style={{ "--under": unseen.length }} aria-hidden="true">
                <span>Hidden</span>
              </span>
            )}
          </span>
        );
      })}
    </div>
  );
}
