// The lobby's lists: the players by their places, and by their tables.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { showLayers } from "../../browser/navigation";
import { classes } from "../../controls/Button";
import { useFirstRows } from "../../controls/first-rows";
import { Icon } from "../../controls/Icon";
import type { Placing } from "../../protocol";
import { written } from "../../words/amounts";
import { counted, ordinal } from "../../words/counts";
import { useTable } from "../table/context";
import { Order } from "../table/Order";
import { NOT_FOUND } from "./finder";

const PLAYERS_AT_ONCE = 20;
const TABLES_AT_ONCE = 4;

const Name = ({ name, is_bot }: Placing) => (
  <>
    {is_bot && <Icon name="bot" />}
    <bdi>{name}</bdi>
  </>
);

const Watch = ({ table, children }: { table: number; children: ComponentChildren }) => (
  <Order
    class="small"
    aria-label={`Watch table ${table}`}
    command={{ type: "watch", table }}
    then={() => showLayers()}
  >
    {children}
  </Order>
);

/** The reader's `own` row comes first as well, if he would have to scroll for it. */
export function Stacks({ players, own }: { players: Placing[]; own?: Placing }) {
  const { lobby, house, may, me, tournament } = useTable().table;
  const [shown, foot] = useFirstRows(players, PLAYERS_AT_ONCE, NOT_FOUND);
  const [hasStarted, isOver] = [lobby.status !== "open", lobby.status === "ended"];
  const hasTables = hasStarted && !isOver && (tournament?.tables ?? 0) > 1;
  const money = (amount: number) => written(amount, house.money);

  function holding({ is_out, chips, prize }: Placing) {
    if (prize) return <b class="up">{money(prize)}</b>;
    return isOver ? "–" : is_out ? "Out" : written(chips, house.form.unit);
  }

  function row(each: Placing) {
    const notes = [
      each.bounties > 0 && `${money(each.bounties)} in bounties`,
      !each.is_here && !each.is_out && !isOver && "offline",
    ].filter(Boolean);
    return (
      <tr class={classes(each.player === me?.id && "own", each.is_out && !isOver && "out")}>
        {hasStarted && <td class="place">{each.place > 0 && ordinal(each.place)}</td>}
        <th scope="row">
          <Name {...each} />
          {notes.length > 0 && <small>{notes.join(" · ")}</small>}
        </th>
        <td>{holding(each)}</td>
        {hasTables && (
          <td>
            {each.table && may.watch ? <Watch table={each.table}>{each.table}</Watch> : each.table}
          </td>
        )}
      </tr>
    );
  }

  return (
    <>
      {shown.length > 0 && (
        <table class="stacks">
          <thead>
            <tr>
              {hasStarted && (
                <th scope="col" class="place">
                  Place
                </th>
              )}
              <th scope="col" class="who">
                Player
              </th>
              <th scope="col">{isOver ? "Prize" : "Chips"}</th>
              {hasTables && <th scope="col">Table</th>}
            </tr>
          </thead>
          {own && players.indexOf(own) > 5 && hasStarted && <tbody class="first">{row(own)}</tbody>}
          <tbody>{shown.map(row)}</tbody>
        </table>
      )}
      {foot}
    </>
  );
}

/** Only the tables at which someone was `found`. */
export function Tables({ all, found }: { all: Placing[]; found: Placing[] }) {
  const { lobby, house, may, me } = useTable().table;
  const tables = useMemo(() => {
    const at = new Map(found.map(({ table }) => [table ?? 0, [] as Placing[]]));
    at.delete(0);
    for (const player of all) at.get(player.table ?? 0)?.push(player);
    return [...at].sort(([a], [b]) => a - b);
  }, [all, found]);
  const [shown, foot] = useFirstRows(
    tables,
    TABLES_AT_ONCE,
    "Nobody of that name is still playing.",
  );
  return (
    <>
      {shown.map(([number, players]) => (
        <section key={number} class="at-table" aria-label={`Table ${number}`}>
          <div class="row">
            <h3 class="grow">
              <b>Table {number}</b> · {counted(players.length, "player")}
            </h3>
            {number === lobby.table ? (
              <span class="hint">{may.watch ? "Watching" : "Your table"}</span>
            ) : (
              may.watch && <Watch table={number}>Watch</Watch>
            )}
          </div>
          <ul>
            {players.map((each) => (
              <li class={classes("row", each.player === me?.id && "own")}>
                <span class="grow clip">
                  <Name {...each} />
                </span>
                {written(each.chips, house.form.unit)}
              </li>
            ))}
          </ul>
        </section>
      ))}
      {foot}
    </>
  );
}
