// The clock's two sides: how the field stands, and the prizes.

import { written } from "../../words/amounts";
import { counted, grouped, ordinal } from "../../words/counts";
import { countdown } from "../../words/times";
import { type Showing, secondsOnTo, useSecondsLeft } from "./time";

const MOST_PRIZES = 9;

const Figure = ({ name, value, note }: { name: string; value: string; note?: string | false }) => (
  <div>
    <dt>{name}</dt>
    <dd>
      <b class={value.length > 7 ? "long" : undefined}>{value}</b> {note && <span>{note}</span>}
    </dd>
  </div>
);

export function Figures(props: Showing) {
  const { table, board, standings } = props;
  const { settings, status, hands } = table.lobby;
  const seconds = useSecondsLeft(props);
  if (status === "ended") {
    return (
      <dl class="tv-figures">
        <Figure name="Entrants" value={grouped(board.entrants)} />
        {hands > 0 && <Figure name="Levels played" value={String(board.level)} />}
      </dl>
    );
  }

  const from = board.level - Number(!board.on_break);
  const at = standings?.levels.findIndex((level, nth) => nth >= from && level.break_minutes) ?? -1;
  const rest = standings?.levels[at]?.break_minutes ?? 0;
  const until = (level: number, less = 0) => countdown(seconds + secondsOnTo(level, props) - less);
  const bigBlind = (board.on_break ? board.next : board.blinds).big_blind;
  return (
    <dl class="tv-figures">
      <Figure
        name="Players left"
        value={grouped(board.left)}
        note={`of ${grouped(board.entrants)}${board.tables > 1 ? `, at ${board.tables} tables` : ""}`}
      />
      <Figure
        name="Average stack"
        value={grouped(board.average)}
        note={counted(Math.round(board.average / bigBlind), "big blind")}
      />
      {rest > 0 && (
        <Figure name="Next break in" value={until(at + 1, 60 * rest)} note={`for ${rest} min`} />
      )}
      {standings && board.entry_is_open && (
        <Figure name="Late entry ends in" value={until(settings.late_levels)} />
      )}
      {standings && board.rebuys_are_open && (
        <Figure name="Rebuys end in" value={until(settings.rebuy_levels)} />
      )}
    </dl>
  );
}

export function Prizes({ table, board, standings }: Showing) {
  const { money } = table.house;
  const isOver = table.lobby.status === "ended";
  const { bounty } = table.lobby.settings;
  // Once it is over, a deal or a tie may have changed what a place pays.
  const paid = isOver
    ? (standings?.players.filter(({ prize }) => prize > 0) ?? [])
    : (standings?.prizes.map((prize, nth) => {
        const holder = standings.players[nth];
        const isWon = holder?.is_out && !board.entry_is_open && !board.rebuys_are_open;
        return isWon ? holder : { place: nth + 1, prize, name: "" };
      }) ?? []);
  // In a long list, the last line is the next prize to be won.
  const next = Math.max(MOST_PRIZES, isOver ? 0 : board.next_prize[0]);
  const shown = paid.filter((_, nth) => nth < MOST_PRIZES - 1 || nth === next - 1);
  return (
    <section
      class={written(board.pool, money).length > 8 ? "tv-prizes long" : "tv-prizes"}
      aria-label="Prizes"
    >
      <dl>
        <Figure
          name="Prize pool"
          value={written(board.pool, money)}
          note={bounty > 0 && `and ${written(bounty, money)} a knockout`}
        />
      </dl>
      <ol>
        {shown.map(({ place, prize, name }) => (
          <li>
            <span>{ordinal(place)}</span>
            <bdi class="clip">{name}</bdi>
            <b>{written(prize, money)}</b>
          </li>
        ))}
      </ol>
      {paid.length > shown.length && <p>{paid.length} places are paid</p>}
    </section>
  );
}
