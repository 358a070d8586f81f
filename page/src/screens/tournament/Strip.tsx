// How the tournament stands, at a glance above the felt. A tap on it opens the lobby.

import type { ComponentChildren } from "preact";
import { openLayer } from "../../browser/navigation";
import { Button, classes } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import type { Scoreboard } from "../../protocol";
import { brief } from "../../words/amounts";
import { ordinal } from "../../words/counts";
import { hourOf } from "../../words/times";
import { useTable } from "../table/context";
import { TimeLeft, UntilTheStart } from "./times";
import { isGrowing } from "./words";

function fact(label: string, value: ComponentChildren, look?: string | false) {
  return (
    <span class={classes("fact", look)}>
      <small>{label}</small> <b>{value}</b>{" "}
    </span>
  );
}

export function Strip({ board }: { board: Scoreboard }) {
  const { lobby, house, you, me } = useTable().table;
  const { starts_at, buy_in, stack } = lobby.settings;
  const money = (amount: number) => brief(amount, house.money);
  const chips = (amount: number) => brief(amount, house.form.unit);
  const [place, prize] = board.next_prize;
  const pool = fact("Prize pool", money(board.pool));
  const own = me?.place
    ? fact(isGrowing(board) ? "Out" : "Finished", ordinal(me.place))
    : you.rank > 0 && fact("Rank", ordinal(you.rank));

  const before = () => [
    starts_at > 0 && fact(`Starts ${hourOf(starts_at)}`, <UntilTheStart time={starts_at} />),
    fact("Entered", board.entrants),
    fact("Buy-in", money(buy_in)),
    fact("Chips", chips(stack), starts_at > 0 && "roomy"),
    pool,
  ];
  const during = () => [
    fact(
      board.on_break ? "Break" : `Level ${board.level}`,
      <TimeLeft until={board.ends} />,
      board.on_break && "marked",
    ),
    fact("Next level", board.next_stakes, "roomy next-level"),
    fact(
      board.hand_for_hand ? "Hand for hand" : "Players",
      `${board.left}/${board.entrants}`,
      board.hand_for_hand && "marked",
    ),
    own,
    fact("Average", chips(board.average)),
    fact(
      "Next prize",
      <>
        {money(prize)} <small>{ordinal(place)}</small>
      </>,
    ),
  ];
  const hasRoom = lobby.status === "ended" || (lobby.status === "open" && !starts_at);
  const after = () => [fact("Entered", board.entrants), pool, own];
  return (
    <Button class="strip" does={() => openLayer({ name: "lobby" })}>
      <span class={classes("door", hasRoom && "named")}>
        <span>Lobby</span>
        <Icon name="forward" />
      </span>{" "}
      {{ open: before, playing: during, ending: during, ended: after }[lobby.status]()}
    </Button>
  );
}
