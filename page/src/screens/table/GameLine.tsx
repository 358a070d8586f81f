// Which game is being played and what comes next; and, when a game is called, how it is played.

import { useState } from "preact/hooks";
import { openLayer } from "../../browser/navigation";
import type { Table } from "../../connection/table";
import { Button, classes } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import { useTable } from "./context";

/** A first hand that everyone folds at once is too short to read anything in. */
const READING_SECONDS = 20;

interface Call {
  hand?: number;
  title?: string;
  /** When the hand that called it was dealt, for as long as the call stands. */
  since?: number;
}

function callAfter(last: Call, { deal, house, you, me }: Table): Call {
  if (!deal) return {};
  const { title } = deal.form;
  const isNewToHim = !last.title || (you.holding && !me?.stats.hands);
  const isCalled = (last.title && last.title !== title) || (isNewToHim && !house.playing.is_plain);
  const stands = last.since !== undefined && deal.time < last.since + READING_SECONDS;
  return {
    hand: deal.number,
    title,
    since: isCalled ? deal.time : stands ? last.since : undefined,
  };
}

export function GameLine() {
  const { table } = useTable();
  const { deal, house, lobby, may } = table;
  const { playing } = house;
  const [call, setCall] = useState(() => callAfter({}, table));
  if (call.hand !== deal?.number) setCall(callAfter(call, table));
  const isCalled = call.since !== undefined && deal?.form.title === playing.title;
  if (!deal || lobby.status === "ended" || (playing.is_plain && !isCalled)) return null;

  const chooser = lobby.players[lobby.chooser ?? 0];
  const next = playing.next || (chooser && (may.games ? "you choose" : `${chooser.name} chooses`));
  const isBomb = deal.form.bomb_pot && deal.form.title === playing.title;
  return (
    <section
      class={classes("game-line", isCalled && "called", isBomb && "bomb")}
      aria-label="The game"
    >
      <div class="row">
        <Button class="now" does={() => openLayer({ name: "guide" })}>
          <span class="unseen">Rules of </span>
          {isBomb && "Bomb pot: "}
          {playing.title}
          <span class="ask" aria-hidden="true">
            ?
          </span>
        </Button>
        {next && may.games ? (
          <Button class="next clip" does={() => openLayer({ name: "choose" })}>
            Next: {next}
          </Button>
        ) : (
          next && <p class="next clip">Next: {next}</p>
        )}
        {isCalled && (
          <Button
            class="close"
            aria-label="Hide the rules"
            does={() => setCall({ ...call, since: undefined })}
          >
            <Icon name="close" />
          </Button>
        )}
      </div>
      {isCalled && (
        <p class="how" tabIndex={0}>
          {deal.form.how_to_play}
        </p>
      )}
    </section>
  );
}
