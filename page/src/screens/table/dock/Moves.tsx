// The player's turn. A move keeps its place whichever others are offered.

import { useState } from "preact/hooks";
import { Button, classes } from "../../../controls/Button";
import { Refused } from "../../../controls/refusals";
import type { Scene } from "../../../felt/scene";
import type { Act, Story, Turn } from "../../../protocol";
import { written } from "../../../words/amounts";
import { useTable } from "../context";
import { Sizing, useSize } from "./Sizing";

interface Offer {
  key: string;
  label: string;
  look: string;
  chips?: number;
  allIn?: boolean;
  move: () => Omit<Act, "type" | "turn">;
}

export function Moves({ turn, discards }: { turn: Turn; discards: number[] }) {
  const { table, scene, ask } = useTable();
  const { unit, least_bet } = (table.story as Story).deal.form;
  const { seats, pot } = scene as Scene;
  const { bet, stack } = seats[turn.seat];
  const [least, most] = [turn.min_raise_to ?? 0, turn.max_raise_to ?? 0];
  const spot = {
    least,
    most,
    level: bet + turn.to_call,
    pot: pot + turn.to_call,
    step: least_bet,
    unit,
  };
  const size = useSize(spot);
  const [isSent, setSent] = useState(false);
  /** An all-in that has had its first tap. A new size takes that back. */
  const [confirming, setConfirming] = useState("");
  const question = ({ key }: Offer) => `${key} ${size.text}`;

  const offers: Record<string, Array<Offer | false>> = {
    running: [
      { key: "1", label: "Run it once", look: "", move: () => ({ move: "run", amount: 1 }) },
      {
        key: "2",
        label: "Run it twice",
        look: "primary",
        move: () => ({ move: "run", amount: 2 }),
      },
    ],
    drawing: [
      {
        key: "D",
        label: discards.length ? `Discard ${discards.length}` : "Stand pat",
        look: discards.length ? "primary" : "call",
        move: () => ({ move: "discard", cards: discards }),
      },
    ],
    betting: [
      turn.can_fold && { key: "F", label: "Fold", look: "fold", move: () => ({ move: "fold" }) },
      {
        key: "C",
        label: turn.to_call ? "Call" : "Check",
        look: "call",
        chips: turn.to_call,
        allIn: turn.to_call === stack,
        move: () => ({ move: "call" }),
      },
      least > 0 && {
        key: "R",
        label: spot.level ? "Raise to" : "Bet",
        look: "primary raise",
        chips: size.total,
        allIn: size.total === bet + stack,
        move: () => ({ move: "raise", amount: size.read() }),
      },
    ],
  };

  async function make(offer: Offer) {
    if (offer.allIn && confirming !== question(offer)) return setConfirming(question(offer));
    try {
      const move = offer.move();
      setSent(true);
      await ask({ type: "act", turn: turn.id, ...move });
    } catch (error) {
      if (!(error instanceof Refused) || error.field !== "amount") throw error;
      size.refuse(error.message);
    } finally {
      setSent(false);
    }
  }

  return (
    <div class="turn">
      {least < most ? <Sizing size={size} /> : <p class="prompt">{turn.hint || "Your turn"}</p>}
      <div class="moves">
        {offers[turn.phase].map((offer) => {
          if (!offer) return null;
          const { key, label, look, chips, allIn } = offer;
          const isSure = allIn && confirming === question(offer);
          return (
            <Button
              key={key}
              class={classes(look, isSure && "sure")}
              aria-keyshortcuts={key}
              means={`${turn.id} ${Boolean(isSure)}`}
              busy={isSent}
              does={() => make(offer)}
            >
              {isSure ? `${label.split(" ")[0]} all-in?` : label}
              {isSure ? (
                <small> Tap again</small>
              ) : (
                !!chips && (
                  <small>
                    {" "}
                    {written(chips, unit)}
                    {allIn && " all-in"}
                  </small>
                )
              )}
            </Button>
          );
        })}
      </div>
    </div>
  );
}
