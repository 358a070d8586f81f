// The player's turn. A move keeps its place whichever others are offered.

import { useState } from "preact/hooks";
import { Button, classes } from "../../../controls/Button";
import { Refused } from "../../../controls/refusals";
import { Card } from "../../../felt/Card";
import type { Scene } from "../../../felt/scene";
import type { Act, Story, Turn } from "../../../protocol";
import { written } from "../../../words/amounts";
import { highFirst } from "../../../words/cards";
import { useTable } from "../context";
import { Sizing, TwoSizes, useSize } from "./Sizing";

interface Offer {
  key: string;
  /** The card that it throws away. */
  card?: number;
  label: string;
  look: string;
  chips?: number;
  allIn?: boolean;
  /** What stud calls this move. */
  aside?: string | false;
  isEarly?: boolean;
  move: () => Omit<Act, "type" | "turn">;
}

/** Nothing is picked for a player. Until he taps the one card that must go, each has a button. */
function discardOffers({ to_throw }: Turn, hole: number[], picked: number[]): Offer[] {
  const discard = (cards: number[]) => () => ({ move: "discard", cards }) as const;
  if (to_throw === 1 && !picked.length) {
    return highFirst(hole).map((card) => {
      return { key: "", card, label: "Discard", look: "throw", move: discard([card]) };
    });
  }
  const count = to_throw || picked.length;
  const [label, look] = count ? [`Discard ${count}`, "primary"] : ["Stand pat", "call"];
  return [{ key: "D", label, look, isEarly: picked.length < count, move: discard(picked) }];
}

export function Moves({ turn, discards }: { turn: Turn; discards: number[] }) {
  const { table, scene, ask } = useTable();
  const { form, variant } = (table.story as Story).deal;
  const { unit, least_bet } = form;
  const { seats, pot } = scene as Scene;
  const { bet, stack } = seats[turn.seat];
  const [least, most] = [turn.min_raise_to ?? 0, turn.max_raise_to ?? 0];
  const bounds = {
    least,
    most,
    level: bet + turn.to_call,
    pot: pot + turn.to_call,
    allIn: bet + stack,
    isPotLimit: variant.betting === "pot-limit",
    step: least_bet,
    unit,
  };
  const size = useSize(bounds);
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
    drawing: discardOffers(turn, table.you.holding?.hole ?? [], discards),
    betting: [
      turn.can_fold && { key: "F", label: "Fold", look: "fold", move: () => ({ move: "fold" }) },
      {
        key: "C",
        label: turn.brings_in ? "Bet" : turn.to_call ? "Call" : "Check",
        aside: turn.brings_in && "the bring-in",
        look: "call",
        chips: turn.to_call,
        allIn: turn.to_call === stack,
        move: () => ({ move: "call" }),
      },
      least > 0 && {
        key: "R",
        label: bounds.level ? "Raise to" : "Bet",
        aside: turn.completes && "completing",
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
      {least === most ? (
        <p class="prompt">{turn.hint || "Your turn"}</p>
      ) : variant.betting === "limit" ? (
        <TwoSizes size={size} hint={turn.hint} />
      ) : (
        <Sizing size={size} />
      )}
      <div class="moves">
        {offers[turn.phase].map((offer) => {
          if (!offer) return null;
          const { key, label, look, chips, allIn, aside, card, isEarly } = offer;
          const isSure = allIn && confirming === question(offer);
          return (
            <Button
              key={card ?? key}
              class={classes(look, isSure && "sure")}
              aria-keyshortcuts={key || undefined}
              disabled={isEarly}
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
                    {aside && !allIn && (
                      <>
                        <span class="unseen">, </span>
                        <span class="term">{aside}</span>
                      </>
                    )}
                  </small>
                )
              )}
              {card !== undefined && (
                <>
                  {" "}
                  <Card card={card} />
                </>
              )}
            </Button>
          );
        })}
      </div>
    </div>
  );
}
