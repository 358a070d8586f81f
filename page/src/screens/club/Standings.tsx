// A season's standings. Each currency, and chips, has a table of its own.

import { useState } from "preact/hooks";
import { openLayer } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import type { Standing } from "../../protocol";
import { unitOf, written } from "../../words/amounts";
import { Chart } from "../ledger/Chart";
import { type Column, PlayerRows } from "../ledger/PlayerRows";
import { Gain } from "../ledger/Gain";
import { useClub } from "./context";

type Row = Standing & { name: string };

export function Standings({ choose }: { choose: (season: number) => void }) {
  const { club, nameOf } = useClub();
  const { seasons, season, standings, curves, members, organises } = club;
  const [wanted, setWanted] = useState<string | null>(null);
  // Of several currencies, the one of the latest cash night comes first.
  const curve = curves.find(({ currency }) => currency === wanted) ?? curves.at(-1);
  const currency = curve?.currency ?? "";
  const unit = unitOf(currency);
  const removed = new Set(members.filter((member) => member.is_removed).map(({ id }) => id));
  const net = (row: Row) => row.cash[currency] ?? 0;
  const rows = standings
    .filter(({ member }) => !removed.has(member))
    .map((row) => ({ ...row, name: nameOf(row.member) }))
    .sort((a, b) => net(b) - net(a) || b.points - a.points);

  const inCash =
    (cell: Column<Row>[1]): Column<Row>[1] =>
    (row) =>
      currency in row.cash ? cell(row) : "–";
  const columns: Array<Column<Row> | false> = [
    !!curve && ["Cash net", inCash((row) => <Gain amount={net(row)} unit={unit} />)],
    rows.some(({ points }) => points) && ["Points", (row) => row.points],
    ["Nights", (row) => row.nights],
    !!curve && [
      "Biggest pot",
      (row) => (row.biggest_pot[currency] ? written(row.biggest_pot[currency], unit) : "–"),
    ],
  ];
  const lines = rows.filter(({ member }) => member in (curve?.points[0]?.[1] ?? {}));
  return (
    <>
      <div class="row season">
        {seasons.length > 1 ? (
          <Select
            label="Season"
            options={seasons.map(({ number, name }) => [number, name] as const).reverse()}
            value={season}
            change={(number) => choose(number === seasons.length ? 0 : number)}
          />
        ) : (
          <h3 class="grow">{seasons[0].name}</h3>
        )}
        {curves.length > 1 && (
          <Select
            label="Counted in"
            options={curves.map(
              ({ currency }) => [currency, currency ? `In ${currency}` : "In chips"] as const,
            )}
            value={currency}
            change={setWanted}
          />
        )}
      </div>
      {rows.length ? (
        <PlayerRows
          label="Standings"
          rows={rows}
          columns={columns.filter((column) => column !== false)}
        />
      ) : (
        <p class="hint">No night of this season has ended yet.</p>
      )}
      {rows.some(({ points }) => points) && (
        <p class="hint">
          A tournament gives a point for playing, and one for each player who went out earlier.
        </p>
      )}
      {curve && (
        <Chart
          points={curve.points}
          players={lines.map(({ member, name }) => ({ id: member, name }))}
          step="night"
          unit={unit}
          of="nets"
        />
      )}
      {rows.length > 0 && <Button does={() => openLayer({ name: "stats" })}>Statistics</Button>}
      {organises && season === seasons.length && standings.length > 0 && (
        <Button class="small" does={() => openLayer({ name: "season" })}>
          Start a new season
        </Button>
      )}
    </>
  );
}
