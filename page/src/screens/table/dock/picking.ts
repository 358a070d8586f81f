// The cards that a player has tapped: to discard, or once the hand is over, to show.

import { useState } from "preact/hooks";
import { toggled } from "../../../controls/choices";
import type { Picking } from "../../../felt/sitter";
import { type Sitting, useTable } from "../context";

/** Discards can be picked while the players before are still drawing. */
function purposeOf({ table: { deal, play, you, may }, scene }: Sitting) {
  const own = you.holding && scene?.seats[you.holding.seat];
  if (!deal || !you.holding || !own) return undefined;
  if (play?.turn?.phase === "drawing" && !own.out && !own.hasDiscarded)
    return { to: "discard", among: you.holding.hole, exactly: play.turn.to_throw } as const;
  // Each of two cards has a button of its own in the dock.
  if (deal.form.hole_cards > 2 && may.show?.length)
    return { to: "show", among: may.show, exactly: 0 } as const;
}

export function usePicking(): Picking | undefined {
  const sitting = useTable();
  const [picked, setPicked] = useState({ occasion: "", chosen: [] as number[] });
  const purpose = purposeOf(sitting);
  if (!purpose) return undefined;
  const { to, among, exactly } = purpose;
  // What was picked for one draw is nothing to the next, though the cards be the same.
  const occasion = `${sitting.table.deal?.number} ${sitting.scene?.street} ${to} ${among}`;
  const chosen = picked.occasion === occasion ? picked.chosen : [];
  // Where so many must go, one more takes the place of the earliest.
  const toggle = (card: number) =>
    setPicked({ occasion, chosen: toggled(chosen, card).slice(-exactly) });
  return { to, among, chosen, toggle };
}
