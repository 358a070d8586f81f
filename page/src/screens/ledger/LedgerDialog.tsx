// The ledger: who is up or down, who pays whom, the chart of the night, and each player's numbers.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { get, useAnswer } from "../../browser/api";
import { openLayer } from "../../browser/navigation";
import type { Table } from "../../connection/table";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { useFirstRows } from "../../controls/first-rows";
import { SheetLink } from "../../controls/SheetLink";
import type { Ledger, Entrant, Row, Transfer } from "../../protocol";
import { written } from "../../words/amounts";
import { ordinal } from "../../words/counts";
import { day } from "../../words/times";
import { useTable } from "../table/context";
import { ClubButton } from "../table/dialogs/AddToClub";
import { ReviewButton } from "../table/ReviewButton";
import { outcome, ownFinish } from "../tournament/words";
import { Chart } from "./Chart";
import { Entries } from "./Entries";
import { type Column, PlayerRows } from "./PlayerRows";
import { Gain } from "./Gain";

const REFRESH_MS = 1500;
const MS_PER_ENTRANT = 12;
const TRANSFERS_AT_ONCE = 20;

/** `value`, but changing at most once in `ms`. */
function useThrottled<T>(value: T, ms: number) {
  const [passed, pass] = useState(value);
  const passedAt = useRef(performance.now());
  useEffect(() => {
    if (value === passed) return;
    const timer = setTimeout(
      () => {
        passedAt.current = performance.now();
        pass(value);
      },
      passedAt.current + ms - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [value]);
  return passed;
}

/** The ledger has changed when this has. */
function moneyOn({ lobby, play, tournament: board }: Table) {
  // Where there are several tables, no hand changes it but one that puts someone out.
  if (board && board.tables > 1) return JSON.stringify([board.pool, board.left, lobby.status]);
  const held = Object.values(lobby.players).map((p) => [
    p.name,
    p.stack + p.pending,
    p.bought,
    p.cashed,
  ]);
  return JSON.stringify([held, lobby.status, lobby.hands, play?.events.length]);
}

export function LedgerDialog() {
  const { table, id, link, placed } = useTable();
  const rest = REFRESH_MS + MS_PER_ENTRANT * (table.tournament?.entrants ?? 0);
  const answer = useAnswer([useThrottled(moneyOn(table), rest), link.online], async () => ({
    ledger: await get<Ledger>(`/api/tables/${id}/ledger`),
    table,
  }));
  const { latest } = answer;
  // A thousand rows are not drawn again for each move at the table.
  const [sums, entries] = useMemo(
    () =>
      latest
        ? [
            <>
              <Accounts {...latest} />
              <Payments {...latest} />
            </>,
            <Entries entries={latest.ledger.entries} unit={latest.table.house.money} />,
          ]
        : [],
    [latest],
  );
  return (
    <Dialog title="Ledger" class="broad">
      {placed && (
        <p class="hint">
          {[...new Set([table.house.title, day(placed.night.started), placed.night.club])]
            .filter(Boolean)
            .join(" · ")}
        </p>
      )}
      {table.tournament && table.lobby.status === "ended" && (
        <p class="prompt">
          {outcome(table)}. {ownFinish(table)}
        </p>
      )}
      {(answer.problem || !answer.latest) && <Awaited answer={answer} />}
      {sums}
      {placed?.night.club && table.lobby.status === "ended" && (
        <p class="hint">This is now in the club's balance. Mark there whatever is paid.</p>
      )}
      <div class="menu">
        <SheetLink path={`/api/tables/${id}/ledger.csv`} />
        {table.lobby.status === "ended" && <ReviewButton />}
        {table.lobby.status === "ended" && <ClubButton />}
      </div>
      {entries}
      {answer.latest && <Night {...answer.latest} />}
      <p class="hint">The room only keeps score. It moves no real money.</p>
    </Dialog>
  );
}

/** The ledger, and the table as it stood when that was asked for. */
interface Props {
  ledger: Ledger;
  table: Table;
}

/** Until a tournament's prizes are paid, nobody's net is known. */
const hasNets = ({ lobby }: Table) => !lobby.settings.tournament || lobby.status === "ended";

function Accounts({ ledger: { rows, places }, table }: Props) {
  const { lobby, house } = table;
  const { tournament } = lobby.settings;
  const won = lobby.settings.bounty ? "Won" : "Prize";
  const amounts = [
    ["Bought", "bought_in"],
    ["Stack", "stack"],
    ["In pot", "in_pot"],
    [tournament ? won : "Cashed", "cashed_out"],
    ["Adjusted", "adjusted"],
    ["Side bets", "side_bets"],
  ] as const;
  const place = (row: Row) => places[row.player] ?? 0;
  const columns = amounts
    .filter(([, name]) => rows.some((row) => row[name]) && !(tournament && name === "in_pot"))
    .map(([heading, name]): Column<Row> => [heading, (row) => written(row[name], house.money)]);
  if (rows.some(place))
    columns.unshift(["Place", (row) => (place(row) ? ordinal(place(row)) : "Playing")]);
  if (hasNets(table))
    columns.unshift(["Net", (row) => <Gain amount={row.net} unit={house.money} />]);
  return (
    <PlayerRows
      label="Accounts"
      rows={[...rows].sort((a, b) => place(a) - place(b))}
      columns={columns}
    />
  );
}

function Payments({ ledger: { rows, transfers }, table }: Props) {
  const { lobby, house, you } = table;
  const name = (id: number) => <bdi>{rows.find(({ player }) => player === id)?.name}</bdi>;
  const isOwn = ({ payer, payee }: Transfer) => Number([payer, payee].includes(you.player ?? 0));
  const ownFirst = [...transfers].sort((a, b) => isOwn(b) - isOwn(a));
  const [shown, foot] = useFirstRows(ownFirst, TRANSFERS_AT_ONCE);
  if (!hasNets(table)) return <p class="hint">Who pays whom is known once the prizes are won.</p>;
  if (!transfers.length) return null;
  return (
    <>
      <h3>
        {lobby.status === "ended" ? "Who pays whom" : "Who would pay whom if the game ended now"}
      </h3>
      <ul class="transfers">
        {shown.map(({ payer, payee, amount }) => (
          <li>
            <span>
              {name(payer)} pays {name(payee)}
            </span>{" "}
            <b>{written(amount, house.money)}</b>
          </li>
        ))}
      </ul>
      {foot}
    </>
  );
}

function Night({ ledger, table: { lobby, house, seated } }: Props) {
  // With several tables, a page knows the players of only one.
  const isOneOfSeveral = ledger.rows.some(({ player }) => !lobby.players[player]);
  const known = isOneOfSeveral ? seated : Object.values(lobby.players);
  const players = known.filter(({ stats }) => stats.hands);
  if (!ledger.chart.some(([, standings]) => players.some(({ id }) => id in standings))) return null;
  const { unit } = house.form;
  const of = lobby.settings.tournament ? "stacks" : "nets";
  const rate = (times: number, { hands, unasked }: Entrant["stats"]) =>
    hands > unasked ? `${Math.round((100 * times) / (hands - unasked))}%` : "–";
  const columns: Column<Entrant>[] = [
    ["Hands", ({ stats }) => stats.hands],
    ["VPIP", ({ stats }) => rate(stats.vpip, stats)],
    ["PFR", ({ stats }) => rate(stats.raised_first_round, stats)],
    ["Showdowns", ({ stats }) => `${stats.showdowns_won} of ${stats.showdowns}`],
    ["Luck", ({ stats }) => <Gain amount={Math.round(stats.luck)} unit={unit} />],
  ];
  return (
    <>
      <h3>{of === "stacks" ? "Chips" : "Net"} through the night</h3>
      {isOneOfSeveral && (
        <p class="hint">For the players at this table, wherever they have played.</p>
      )}
      <Chart points={ledger.chart} step="hand" {...{ players, unit, of }} />
      <h3>How they play</h3>
      <PlayerRows label="Statistics" rows={players} columns={columns} />
      <p class="hint">
        VPIP is how often a player chose to put chips in during the first round, and PFR how often
        they raised in it; bomb pots and walks give no such choice, and are left out. Showdowns are
        those won. Luck is what they won in all-ins, less what those hands win on average.
      </p>
      <Button does={() => openLayer({ name: "stats" })}>All statistics</Button>
    </>
  );
}
