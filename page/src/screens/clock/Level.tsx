// The middle of the clock: the level and its countdown, or the winner.

import { classes } from "../../controls/Button";
import { written } from "../../words/amounts";
import { capitalised } from "../../words/counts";
import { countdown } from "../../words/times";
import { isAgreed } from "../tournament/words";
import { type Showing, useSecondsLeft } from "./time";

const LAST_SECONDS = 60;

function noticeOf({ table: { lobby }, board }: Showing) {
  if (lobby.paused) return "Paused";
  if (lobby.status === "ending") return "Last hand";
  if (board.offer) return "A deal is on the table";
  if (board.hand_for_hand) return "Hand for hand";
  if (board.add_on_is_open) return "The add-on is open";
  return board.final_table ? "Final table" : "";
}

export function Level(props: Showing) {
  const { table, board } = props;
  const seconds = useSecondsLeft(props);
  const [time, notice] = [countdown(seconds), noticeOf(props)];
  const { paused } = table.lobby;
  const [main, ...others] = board.on_break ? board.next_by_kind : board.stakes_by_kind;
  const stakes = main.amounts.join(" / ");
  const breakNext = board.blinds.break_minutes;
  return (
    <section class="tv-middle" aria-label="Level">
      <p class={classes("tv-notice", paused && "paused")} role="status">
        {notice}
      </p>
      <h2>{board.on_break ? "Break" : `Level ${board.level}`}</h2>
      <p
        class={classes(
          "tv-time",
          time.length > 5 && "long",
          paused ? "paused" : seconds <= LAST_SECONDS && "soon",
        )}
        role="timer"
      >
        {time}
      </p>
      {board.on_break && <p class="tv-next">Then level {board.level + 1}</p>}
      <p class={classes("tv-stakes", stakes.length > 11 && "long", stakes.length > 17 && "longer")}>
        <small>{capitalised(main.what)} </small>
        <span>{stakes}</span>
      </p>
      {main.rest && <p class="tv-antes">{capitalised(main.rest)}</p>}
      {others.map(({ words }) => (
        <p>{capitalised(words)}</p>
      ))}
      {!board.on_break && (
        <p class="tv-next">
          Next: {breakNext > 0 && `a break of ${breakNext} min, then `}
          <b>{board.next_by_kind[0].words}</b>
        </p>
      )}
    </section>
  );
}

export function Winner({ table, board, standings }: Showing) {
  const isFinal = standings?.scoreboard.winner === board.winner;
  const prize = isFinal && board.winner ? standings.players[0].prize : 0;
  return (
    <section class="tv-middle" aria-label="Result">
      <h2>
        {board.winner
          ? `The winner${isAgreed(board) ? ", by a deal" : ""}`
          : "The tournament is over"}
      </h2>
      {board.winner && (
        <p class={classes("tv-winner", board.winner.length > 9 && "long")}>
          <bdi>{board.winner}</bdi>
        </p>
      )}
      {prize > 0 && <p class="tv-stakes">{written(prize, table.house.money)}</p>}
    </section>
  );
}
