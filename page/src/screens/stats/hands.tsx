// The hands behind a figure, and the replayer over them.

import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../browser/api";
import { type Layer, openLayer } from "../../browser/navigation";
import { Awaited } from "../../controls/Awaited";
import { Select } from "../../controls/choices";
import { Dialog, Gone } from "../../controls/Dialog";
import { type Entry, HandRows, useArrangement } from "../hands/HandList";
import { Replayer } from "../hands/part";
import { CARDS, NET, type Played } from "./book";
import type { Figure, Scope } from "./figures";

const NEAR = 200;
const ORDERS = [
  ["newest", "Newest first"],
  ["oldest", "Oldest first"],
  ["win", "Biggest win"],
  ["loss", "Biggest loss"],
  ["pot", "Biggest pot"],
] as const;

interface Tapped {
  /** Whose hands, and which of them. */
  about: string;
  figure: Figure;
  seats: Played[];
  scope: Scope;
  /** As the list has them now, for the replayer to step through. */
  arrangement?: ReturnType<typeof useArrangement>;
}

/** The three dialogs are drawn apart from each other. */
let tapped: Tapped | null = null;

export const forgetTapped = () => void (tapped = null);

export function showHands(wanted: Tapped) {
  tapped = wanted;
  openLayer({ name: "figure" });
}

const entryOf = ({ hand, row }: Played, nth: number): Entry => ({
  id: nth + 1,
  number: hand.number,
  game: hand.stakes.game,
  unit: hand.stakes,
  pot: hand.pot,
  outcome: hand.winners.length ? `Won by ${hand.winners.join(", ")}` : "Carried over",
  hand: hand.made,
  cards: row[CARDS],
  net: row[NET],
});

export const FigureHands = () => (tapped ? <Listed of={tapped} /> : <Gone />);

function Listed({ of }: { of: Tapped }) {
  const { about, figure, seats, scope } = of;
  const choices = useMemo(() => figure.choices(scope), [of]);
  const [chosen, choose] = useState(() =>
    Math.max(
      0,
      choices.findIndex(([, has]) => seats.some(has)),
    ),
  );
  const entries = useMemo(
    () => seats.flatMap((seat, nth) => (choices[chosen][1](seat) ? entryOf(seat, nth) : [])),
    [choices, chosen],
  );
  const arrangement = (of.arrangement = useArrangement(entries, "newest"));
  return (
    <Dialog title={`${figure.title}: ${about}`} class="broad tall">
      <p class="hint">{figure.means}</p>
      <div class="row">
        {choices.length > 1 && (
          <Select
            label="Show"
            options={choices.map(([text], nth) => [nth, text] as const)}
            value={chosen}
            change={choose}
          />
        )}
        <Select
          label="Sort by"
          options={ORDERS}
          value={arrangement.order}
          change={(order) => arrangement.change({ order })}
        />
      </div>
      <HandRows arrangement={arrangement} opens="figurehand" />
    </Dialog>
  );
}

export function FigureReplay({ hand: id = 1 }: Layer) {
  const { seats = [], scope, arrangement } = tapped ?? {};
  const hand = seats[id - 1]?.hand;
  const answer = useAnswer(hand?.id ?? null, () => {
    const listed = arrangement?.hands ?? [];
    const at = listed.findIndex((entry) => entry.id === id);
    const near = listed
      .map((entry, nth) => ({ hand: seats[entry.id - 1].hand, away: Math.abs(nth - at) }))
      .filter(({ away }) => away < NEAR)
      .sort((a, b) => a.away - b.away);
    return (scope as Scope).book.tell(
      hand,
      near.map(({ hand }) => hand),
    );
  });
  if (!hand || !arrangement) return <Gone />;
  return (
    <Replayer
      id={id}
      number={hand.number}
      table={scope?.book.tables[hand.source]}
      story={answer.value}
      awaited={<Awaited answer={answer} />}
      neighbours={arrangement.neighbours(id)}
    />
  );
}
