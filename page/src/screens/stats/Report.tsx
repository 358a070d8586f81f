// One player's figures over the chosen hands, with a graph, the splits and the starting hands.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import { capitalised } from "../../words/counts";
import { type Book, biggestFirst, groupedBy } from "./book";
import { GROUPS, type Scope } from "./figures";
import { Graph } from "./Graph";
import { showHands } from "./hands";
import { Splits, splitsOf } from "./Splits";
import { Starts } from "./Starts";

const MOST_PLAYERS = 300;
const FILTERS = { Game: "All games", Position: "All positions", Month: "All months" } as const;

export function Report({ book }: { book: Book }) {
  const players = useMemo(() => {
    const ownHands = (name: string) => book.heroes.get(name) ?? 0;
    const all = biggestFirst(groupedBy(book.seats, ({ name }) => name));
    return new Map(all.sort(([a], [b]) => ownHands(b) - ownHands(a)));
  }, [book]);
  const [wanted, want] = useState<Record<string, string | undefined>>({});
  const splits = splitsOf(book);

  const { name, units, unitName, filters, own } = useMemo(() => {
    const [first] = players.keys();
    const name = wanted.Player ?? first;
    const byUnit = groupedBy(players.get(name) ?? [], ({ hand }) => hand.stakes.unit);
    const units = biggestFirst(byUnit).map(([unit]) => unit);
    const unitName = units.find((unit) => unit === wanted.unit) ?? units[0];
    let own = byUnit.get(unitName) ?? [];
    // Each offers only what those before it have left, so that no choice comes to no hands.
    const filters = Object.entries(FILTERS).map(([label, all]) => {
      const { keyOf, sorted } = splits[label];
      const groups = groupedBy(own, keyOf);
      const chosen = groups.has(wanted[label] ?? "") ? wanted[label] : undefined;
      if (chosen) own = groups.get(chosen) ?? [];
      return { label, all, chosen, keys: sorted(groups).map(([key]) => key) };
    });
    return { name, units, unitName, filters, own };
  }, [players, wanted]);
  // Another player's figures leave everyone's as they are.
  const everyone = useMemo(
    () =>
      filters.reduce(
        (seats, { label, chosen }) =>
          chosen ? seats.filter((seat) => splits[label].keyOf(seat) === chosen) : seats,
        book.seats.filter(({ hand }) => hand.stakes.unit === unitName),
      ),
    [book, unitName, ...filters.map(({ chosen }) => chosen)],
  );

  const decimals = book.decimals.get(unitName) ?? 0;
  const scope: Scope = { book, unit: { currency: own[0].hand.stakes.currency, decimals } };
  const narrowed = filters.flatMap(({ chosen }) => chosen ?? []);
  const about = [name, ...narrowed].join(", ");
  const choose = (label: string, options: Array<[string, string]>, value = "") => (
    <Select
      {...{ options, value }}
      label={label === "unit" ? "Played for" : label}
      change={(value) => want({ ...wanted, [label]: value || undefined })}
    />
  );
  const listed = [...new Set([...[...players.keys()].slice(0, MOST_PLAYERS), name])];
  const tiles = (group: string) => (
    <div class="tiles" role="group" aria-label={group}>
      {GROUPS[group].map((figure) => {
        const [value, basis] = figure.tell(own, scope);
        return (
          <Button does={() => showHands({ about, figure, seats: own, scope })}>
            <span>{figure.title}</span> <b>{value}</b> <span>{basis}</span>
          </Button>
        );
      })}
    </div>
  );
  return (
    <>
      <div class="narrowing">
        {choose(
          "Player",
          listed.map((each) => [each, each]),
          name,
        )}
        {units.length > 1 &&
          choose(
            "unit",
            units.map((each) => [each, capitalised(`in ${each}`)]),
            unitName,
          )}
        {filters.map(
          ({ label, all, keys, chosen }) =>
            (keys.length > 1 || chosen) &&
            choose(label, [["", all], ...keys.map((key): [string, string] => [key, key])], chosen),
        )}
      </div>
      {tiles("Winnings")}
      <Graph {...{ about, scope }} seats={own} />
      {Object.keys(GROUPS)
        .slice(1)
        .map((group) => (
          <>
            <h3>{group}</h3>
            {tiles(group)}
          </>
        ))}
      <Splits {...{ name, narrowed, own, everyone, scope }} />
      <Starts {...{ about, scope }} seats={own} />
      <details>
        <summary>What the figures mean</summary>
        <dl class="meanings">
          {Object.values(GROUPS)
            .flat()
            .map(({ title, means }) => (
              <>
                <dt>{title}</dt>
                <dd>{means}</dd>
              </>
            ))}
          <dt>In stud and draw</dt>
          <dd>The first round of betting stands for before the flop, and the second for it.</dd>
        </dl>
      </details>
    </>
  );
}
