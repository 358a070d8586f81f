// A table of figures: every player's side by side, or one player's by position, game or date.

import { useMemo, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import { type Book, POSITION, type Played, biggestFirst, groupedBy } from "./book";
import { GROUPS, type Scope } from "./figures";
import { showHands } from "./hands";

const ROWS_AT_ONCE = 15;
const NO_DATE = "No date";

interface Split {
  keyOf: (seat: Played) => string;
  sorted: (groups: Map<string, Played[]>) => Array<[string, Played[]]>;
}

const latestFirst: Split["sorted"] = (groups) => [...groups].reverse();

export const splitsOf = ({ positions }: Book): Record<string, Split> => ({
  Player: { keyOf: ({ name }) => name, sorted: biggestFirst },
  Position: {
    keyOf: ({ row }) => positions[row[POSITION]],
    sorted: (groups) => [...groups].sort(([a], [b]) => positions.indexOf(a) - positions.indexOf(b)),
  },
  Game: { keyOf: ({ hand }) => hand.stakes.game, sorted: biggestFirst },
  Date: { keyOf: ({ hand }) => hand.day || NO_DATE, sorted: latestFirst },
  Month: { keyOf: ({ hand }) => hand.month || NO_DATE, sorted: latestFirst },
});

interface Props {
  name: string;
  /** The game, position or month that the hands have been narrowed to. */
  narrowed: string[];
  own: Played[];
  everyone: Played[];
  scope: Scope;
}

export function Splits({ name, narrowed, own, everyone, scope }: Props) {
  const splits = splitsOf(scope.book);
  const [by, setBy] = useState("Player");
  const [group, setGroup] = useState("Winnings");
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const seats = by === "Player" ? everyone : own;
  const rows = useMemo(() => splits[by].sorted(groupedBy(seats, splits[by].keyOf)), [seats, by]);
  const told = useMemo(
    () =>
      rows
        .slice(0, most)
        .map(([, seats]) => GROUPS[group].map(({ tell }) => tell(seats, scope, true))),
    [rows, most, group],
  );
  const about = (key: string) =>
    [...new Set([by === "Player" ? key : name, ...narrowed, key])].join(", ");
  return (
    <>
      <h3>{by === "Player" ? "Everyone" : <bdi>{name}</bdi>}</h3>
      <div class="row">
        <Select
          label="Split by"
          options={Object.keys(splits).map((each) => [each, `By ${each.toLowerCase()}`] as const)}
          value={by}
          change={(by) => (setBy(by), setMost(ROWS_AT_ONCE))}
        />
        <Select
          label="Figures"
          options={Object.keys(GROUPS).map((each) => [each, each] as const)}
          value={group}
          change={setGroup}
        />
      </div>
      <table class="splits" aria-label={`${group} by ${by.toLowerCase()}`}>
        <thead>
          <tr>
            <th scope="col">{by}</th>
            {GROUPS[group].map(({ heading, title }) => (
              <th scope="col" title={title}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, most).map(([key, seats], row) => (
            <tr>
              <th scope="row" class={by === "Game" ? "wraps" : undefined}>
                <bdi>{key}</bdi>
              </th>
              {GROUPS[group].map((figure, column) => {
                const [value, basis] = told[row][column];
                return (
                  <td>
                    <Button does={() => showHands({ about: about(key), figure, seats, scope })}>
                      {value} <span class="basis">{basis}</span>
                    </Button>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {group !== "Winnings" && <p class="hint">Under each rate is its number of chances.</p>}
      {rows.length > most && <Button does={() => setMost(3 * most)}>Show more</Button>}
    </>
  );
}
