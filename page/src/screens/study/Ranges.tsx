// One player's range on the 13 by 13 grid: what each hand does, what it is worth, or its equity.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { HandGrid, type Look, startingHands } from "../../controls/HandGrid";
import type { NodeSummary, StartingHand } from "../../protocol";
import { counted, grouped } from "../../words/counts";
import { Mix } from "./moves";
import { briefly, chips, often, unitFor } from "./words";

const VIEWS = ["Strategy", "Value", "Equity"] as const;
/** A hand that gets here less often than this is drawn as one that does not. */
export const SELDOM = 0.002;

interface Props {
  node: NodeSummary;
  names: string[];
  player: number;
  pick: (player: number) => void;
  hand: string;
  open: (hand: string) => void;
}

export function Ranges({ node, names, player, pick, hand, open }: Props) {
  const [view, setView] = useState<(typeof VIEWS)[number]>("Strategy");
  const { moves, pot } = node;
  const range = node.ranges[player];
  const acts = player === node.actor;
  const hands = Object.values(range.hands);
  const unit = unitFor(hands.map(({ value }) => value));
  // Hands are drawn against the likeliest, so that a rare line can still be read.
  const likeliest = Math.max(0, ...hands.map(({ weight, possible }) => weight / possible));
  const presence = (part: number) => (likeliest ? part / likeliest : 1);

  function figuresOf({ strategy, value, equity, weight, possible }: StartingHand): Look {
    const height = Math.max(presence(weight / possible), 0.08);
    if (view === "Equity") {
      return {
        heat: equity,
        label: String(Math.round(100 * equity)),
        says: `${often(equity)} equity`,
      };
    }
    if (view === "Value") {
      const heat = Math.min(Math.max(value / pot, 0), 1);
      return { heat, label: briefly(value / unit), says: `worth ${chips(value, pot)}` };
    }
    if (!acts) {
      return {
        under: <span class="mix part" style={{ height: `${100 * height}%` }} />,
        label: often(weight / possible).replace("%", ""),
        says: `${often(weight / possible)} of it gets here`,
      };
    }
    const made = moves.flatMap(({ label }, at) =>
      strategy[at] < 0.005 ? [] : `${label} ${often(strategy[at])}`,
    );
    const most = Math.max(...strategy);
    return {
      under: <Mix moves={moves} strategy={strategy} height={height} />,
      label: moves[strategy.indexOf(most)].key + (most < 0.9 ? "+" : ""),
      says: made.join(", "),
    };
  }

  function look(name: string): Look {
    const held = range.hands[name];
    if (!held) return { disabled: true };
    const isHere = presence(held.weight / held.possible) >= SELDOM;
    return isHere ? figuresOf(held) : { says: "does not get here" };
  }

  const looks = useMemo(
    () => new Map(startingHands().map((name) => [name, look(name)])),
    [node, player, view],
  );
  const grid = useMemo(
    () => (
      <HandGrid
        look={(name) => ({ pressed: range.hands[name] && name === hand, ...looks.get(name) })}
        tap={open}
      />
    ),
    [looks, hand],
  );

  const key = {
    Strategy: acts
      ? "A letter is a hand's likeliest move, with + if it mixes. A low bar is a hand that gets here less often."
      : "Each number is the percent of that hand that gets here.",
    Value: `The chips that each hand takes from here on, less those that it still puts in${unit > 1 ? `, in units of ${grouped(unit)}` : ""}.`,
    Equity: "Each hand's share of the pot in percent, if there were no more betting.",
  };
  return (
    <section class="panel ranges">
      <div class="switches" role="group" aria-label="Whose range">
        {names.map((name, at) => (
          <Button aria-pressed={at === player} does={() => pick(at)}>
            <span class="clip">{name}</span> <small>{often(node.ranges[at].equity)} equity</small>
          </Button>
        ))}
      </div>
      {grid}
      <div class="switches" role="group" aria-label="What the grid shows">
        {VIEWS.map((name) => (
          <Button aria-pressed={name === view} does={() => setView(name)}>
            {name === "Strategy" && !acts ? "Range" : name}
          </Button>
        ))}
      </div>
      <p class="hint">
        {counted(Number(range.weight.toFixed(1)), "combination")}, worth {chips(range.value, pot)}{" "}
        on average. {key[view]} Tap a hand for its suits.
      </p>
    </section>
  );
}
