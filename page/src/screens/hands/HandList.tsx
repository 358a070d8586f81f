// A list of finished hands, to sort, filter and open.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { openLayer } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import { CardRow } from "../../felt/Card";
import type { Summary } from "../../protocol";
import { written } from "../../words/amounts";
import { highFirst } from "../../words/cards";
import { counted } from "../../words/counts";
import { Gain } from "../ledger/Gain";
import { Replayer } from "./part";

/** A screenful. The next is drawn as the reader nears it. */
const ROWS_AT_ONCE = 12;

export type Entry = Omit<Summary, "number"> & { id: number; number: number | string };

/** Files may mix chips, cents and smaller units. */
const worth = (entry: Entry, amount: number | null) => (amount ?? 0) / 10 ** entry.unit.decimals;

/** Each gives a hand's rank: the lowest comes first. */
const ORDERS = {
  newest: ["Newest first", (hand) => -hand.id],
  oldest: ["Oldest first", (hand) => hand.id],
  pot: ["Biggest pot", (hand) => -worth(hand, hand.pot)],
  win: ["My best", (hand) => -worth(hand, hand.net)],
  loss: ["My worst", (hand) => worth(hand, hand.net)],
} satisfies Record<string, [string, (hand: Entry) => number]>;

const FILTERS = {
  all: ["All hands", () => true],
  mine: ["I was dealt in", (hand) => hand.net !== null],
  won: ["I won chips", (hand) => (hand.net ?? 0) > 0],
  lost: ["I lost chips", (hand) => (hand.net ?? 0) < 0],
  showdown: ["Showdowns", (hand) => hand.hand !== ""],
} satisfies Record<string, [string, (hand: Entry) => boolean]>;

const optionsOf = <Name extends string>(table: Record<Name, [string, unknown]>) =>
  (Object.keys(table) as Name[]).map((name) => [name, table[name][0]] as const);

export interface Neighbours {
  previous?: number;
  next?: number;
}

/**
 * How a list is sorted and filtered. The replayer steps through it in the same order.
 * It is sorted again only when `entries` is another array.
 */
export function useArrangement(entries: Entry[], usual: keyof typeof ORDERS) {
  const start = { order: usual, filter: "all" as keyof typeof FILTERS };
  const [chosen, choose] = useState(start);
  const listed = useMemo(() => {
    const [rank, passes] = [ORDERS[chosen.order][1], FILTERS[chosen.filter][1]];
    const isMixed = entries.some(({ game }) => game !== entries[0].game);
    return { isMixed, hands: entries.filter(passes).sort((a, b) => rank(a) - rank(b)) };
  }, [entries, chosen]);
  const { hands } = listed;
  return {
    ...chosen,
    ...listed,
    change: (changes: Partial<typeof start>) => choose({ ...chosen, ...changes }),
    reset: () => choose(start),
    neighbours(id: number): Neighbours {
      const place = hands.findIndex((hand) => hand.id === id);
      // The next hand is the later one, even in a list that starts from the newest.
      const way = chosen.order === "newest" ? -1 : 1;
      return place < 0 ? {} : { previous: hands[place - way]?.id, next: hands[place + way]?.id };
    },
  };
}

type Arranged = { arrangement: ReturnType<typeof useArrangement> };

export function HandList({ arrangement }: Arranged) {
  const { order, filter, change } = arrangement;
  return (
    <>
      <div class="row">
        <Select
          label="Show"
          options={optionsOf(FILTERS)}
          value={filter}
          change={(filter) => change({ filter })}
        />
        <Select
          label="Sort by"
          options={optionsOf(ORDERS)}
          value={order}
          change={(order) => change({ order })}
        />
      </div>
      <HandRows arrangement={arrangement} opens="replay" />
    </>
  );
}

/** A tap on a hand opens the layer that `opens` names. */
export function HandRows({ arrangement: { hands, isMixed }, opens }: Arranged & { opens: string }) {
  const [drawn, setDrawn] = useState({ hands, count: ROWS_AT_ONCE });
  const count = drawn.hands === hands ? drawn.count : ROWS_AT_ONCE;
  const list = useRef<HTMLUListElement>(null);
  useEffect(Replayer.fetchAhead, []);
  useEffect(() => {
    const last = list.current?.lastElementChild;
    if (!last || count >= hands.length) return;
    const observer = new IntersectionObserver(
      (seen) =>
        seen.some((each) => each.isIntersecting) &&
        setDrawn({ hands, count: count + ROWS_AT_ONCE }),
      { root: last.closest(".contents"), rootMargin: "50%" },
    );
    observer.observe(last);
    return () => observer.disconnect();
  }, [hands, count]);
  return (
    <>
      <p class="hint" role="status">
        {counted(hands.length, "hand")}
      </p>
      <ul ref={list} class="hand-list">
        {hands.slice(0, count).map((hand) => (
          <HandRow key={hand.id} {...{ hand, isMixed, opens }} />
        ))}
      </ul>
    </>
  );
}

const HandRow = ({ hand, isMixed, opens }: { hand: Entry; isMixed: boolean; opens: string }) =>
  useMemo(
    () => (
      <li>
        <Button does={() => openLayer({ name: opens, hand: hand.id })}>
          <span class="grow">
            <span class="row">
              <b>#{hand.number}</b> <bdi class="clip">{hand.outcome}</bdi>
            </span>{" "}
            <span class="hint">
              {isMixed && `${hand.game} · `}Pot {written(hand.pot, hand.unit)}{" "}
              {hand.hand && `· ${hand.hand}`}
            </span>
          </span>
          <span class="mine">
            <CardRow cards={highFirst(hand.cards)} />
            {hand.net !== null && <Gain amount={hand.net} unit={hand.unit} />}
          </span>
        </Button>
      </li>
    ),
    [hand, isMixed],
  );
