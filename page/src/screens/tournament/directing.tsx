// The host's dialogs that reach every table: the time, and the whole field.

import { useMemo, useState } from "preact/hooks";
import { openLayer } from "../../browser/navigation";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Ask, Dialog, Gone } from "../../controls/Dialog";
import { useFirstRows } from "../../controls/first-rows";
import { ordinal } from "../../words/counts";
import { useSecondsUntil, useTable } from "../table/context";
import { People, SeatBot } from "../table/dialogs/hosting";
import { Order } from "../table/Order";
import { NOT_FOUND, useFinder } from "./finder";
import { useStandings } from "./standings";
import { TimeLeft } from "./times";

const PEOPLE_AT_ONCE = 12;
const MINUTES = [-1, 1, 5];
/** More than any level lasts. */
const ALL_THE_TIME = 86_400;

export function Time() {
  const { tournament: board, lobby, may } = useTable().table;
  const left = useSecondsUntil(board?.ends);
  if (!board || !may.add_time) return <Gone />;
  return (
    <Dialog title={board.on_break ? "Break" : `Level ${board.level}`}>
      <p class="time-left">
        <TimeLeft until={board.ends} />
      </p>
      <p class="hint">
        Next: {board.next_stakes}. A change here holds at every table, and everyone is told.
      </p>
      <div class="menu thirds">
        {MINUTES.map((minutes) => (
          <Order
            key={minutes}
            command={{ type: "addtime", seconds: 60 * minutes, ends: board.ends }}
            disabled={left + 60 * minutes <= 0}
          >
            {minutes < 0 ? "Take" : "Add"} {Math.abs(minutes)} min
          </Order>
        ))}
      </div>
      <div class="menu">
        <Order command={{ type: "pause", paused: !lobby.paused }}>
          {lobby.paused ? "Resume" : "Pause"} the game
        </Order>
        <Button does={() => openLayer({ name: "skip" })}>
          End the {board.on_break ? "break" : "level"}
        </Button>
      </div>
    </Dialog>
  );
}

export function Skip() {
  const { table, ask } = useTable();
  const board = table.tournament;
  // If it runs out meanwhile, the tap must not end the next one.
  const [ends] = useState(board?.ends);
  if (!board || !table.may.add_time || board.ends !== ends) return <Gone />;
  const what = board.on_break ? "the break" : `level ${board.level}`;
  return (
    <Ask
      title={`End ${what} now?`}
      verb={`End ${what}`}
      does={() => ask({ type: "addtime", seconds: -ALL_THE_TIME, ends })}
      grave
    >
      <p>
        {!board.on_break && board.blinds.break_minutes
          ? "Its break begins. Hands in play are finished."
          : `Each table's next hand has ${board.next_stakes}.`}
      </p>
    </Ask>
  );
}

/** By name, so that no row moves under a finger as the stacks change. */
export function Entrants() {
  const { tournament, lobby } = useTable().table;
  const answer = useStandings();
  const { wanted, matches, box } = useFinder(tournament?.entrants ?? 0);
  const found = useMemo(
    () => answer.value?.players.filter(matches).sort((a, b) => a.name.localeCompare(b.name)) ?? [],
    [answer.value, wanted],
  );
  const [shown, foot] = useFirstRows(found, PEOPLE_AT_ONCE, NOT_FOUND);
  const hasTables = lobby.status !== "open" && (tournament?.tables ?? 0) > 1;
  return (
    <Dialog title="Players and bots" class="tall">
      <SeatBot then={answer.retry} />
      {box}
      <Awaited answer={answer} />
      <People
        people={shown.map((each) => ({
          ...{ id: each.player, name: each.name, stack: each.is_out ? undefined : each.chips },
          note: [
            each.is_bot && "bot",
            each.is_out ? `out, ${ordinal(each.place)}` : hasTables && `table ${each.table}`,
            !each.is_here && "offline",
          ]
            .filter(Boolean)
            .join(" · "),
          ...{ mayHost: each.can_be_host, mayGo: each.can_be_removed },
        }))}
      />
      {answer.value && foot}
    </Dialog>
  );
}
