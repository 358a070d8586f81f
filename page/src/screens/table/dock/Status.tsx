// One line that says what the player is waiting for, or what a finished hand brought him.

import type { ComponentChildren } from "preact";
import type { Table } from "../../../connection/table";
import type { Picking } from "../../../felt/sitter";
import type { Story } from "../../../protocol";
import { written } from "../../../words/amounts";
import { hourOf } from "../../../words/times";
import { TimeLeft } from "../../tournament/times";
import { buying, ownFinish } from "../../tournament/words";
import { Seconds, useTable } from "../context";

const LONGEST_BESIDE_A_TIP = 20;
const DOING: Record<string, string> = {
  betting: "to act",
  drawing: "to draw",
  running: "to choose",
};

const PICKING = { discard: "You can pick your cards now.", show: "Tap a card to show only that." };

export function Status({ picking }: { picking?: Picking }) {
  const { table, link } = useTable();
  const isOver = table.lobby.status === "ended";
  const state = isOver ? finish(table) : link.online && (ownState(table) || tableState(table));
  // The dock has two lines, and what has happened comes before a tip.
  const hasRoom = typeof state === "string" && state.length < LONGEST_BESIDE_A_TIP;
  const tip = hasRoom && picking && !picking.chosen.length && PICKING[picking.to];
  return <p class="status">{tip ? [state.replace(/[^.]$/, "$&."), tip].join(" ") : state}</p>;
}

const finish = (table: Table) => !!table.me?.place && <b class="finish">{ownFinish(table)}</b>;

function ownState(table: Table): ComponentChildren {
  const { me, may, you, play, waiting, story } = table;
  if (
    you.vouched &&
    !you.holding &&
    !play?.result &&
    story?.deal.players.some(({ player }) => player === me?.id)
  )
    return "This hand was dealt before you were vouched for, so it checks or folds.";
  if (me?.request && !me.away) return "Waiting for the host to approve.";
  if (waiting.on === "rebuy" && may.must_rebuy) {
    return (
      <>
        {may.rebuy && buying(may.rebuy)} within <Seconds until={waiting.until} />, or the tournament
        ends.
      </>
    );
  }
  if (waiting.on === "rebuy" || waiting.on === "approval") return "";
  if (may.must_rebuy && me?.place)
    return `You are out, but ${may.rebuy?.kind === "re-entry" ? "you can re-enter" : "rebuys are open"}.`;
  if (me?.place) return finish(table);
  if (me?.seat == null) return `${may.why_no_seat ?? ""} You are watching.`;
  if (me.away) return "You are away, so your hands check or fold.";
  if (me.leaving) return "You leave when this hand ends.";
  if (!me.stack && !me.pending) return "You have no chips left.";
  if (me.sitting_out && (!you.holding || play?.result)) return "You are sitting out.";
  return story && !waiting.on && ownResult(story);
}

/** Each side bet is its own sum: they are not netted. */
function ownResult({ deal, play, seat, beaten }: Story) {
  if (!play.result || seat === null) return "";
  const chips = (amount: number) => written(amount, deal.form.unit);
  const sum = (rows: Array<{ amount: number }>) => rows.reduce((all, row) => all + row.amount, 0);
  const won = sum(
    play.awards.flatMap(({ winners }) => winners).filter((each) => each.seat === seat),
  );
  const bets = play.result.side_bets;
  const sideBets = [...new Set(bets.map(({ bet }) => bet))].flatMap((name) => {
    const got = sum(bets.filter(({ bet, payee }) => bet === name && payee === seat));
    const paid = sum(bets.filter(({ bet, payer }) => bet === name && payer === seat));
    return got || paid ? [`You ${got ? "collect" : "pay"} ${chips(got || paid)} on ${name}.`] : [];
  });
  return [won && `You win ${chips(won)}.`, beaten && `Their ${beaten}.`, ...sideBets]
    .filter(Boolean)
    .join(" ");
}

function tableState({
  lobby,
  waiting,
  may,
  me,
  you,
  deal,
  play,
  seated,
  tournament,
}: Table): ComponentChildren {
  const name = (player: number | null) => lobby.players[player ?? 0]?.name;
  const countdown = <Seconds until={waiting.until} />;
  switch (waiting.on) {
    case "start":
      if (tournament && lobby.settings.starts_at)
        return `The tournament starts by itself: ${hourOf(lobby.settings.starts_at)}.`;
      if (!may.start) return `Waiting for ${name(lobby.host)} to start the game.`;
      if (may.askers) return "Answer the requests before you start.";
      return (tournament?.entrants ?? seated.length) < 2
        ? "Invite a friend or add a bot."
        : "Start when you like.";
    case "players":
      return "Waiting for another player.";
    case "person":
      return "The bots wait for a person to play with.";
    case "choice":
      return (
        <>
          {lobby.chooser === me?.id ? "Choose" : `${name(lobby.chooser)} is choosing`} the next
          game: {countdown}
        </>
      );
    case "rebuy":
      return <>The tournament ends in {countdown} unless someone rebuys.</>;
    case "approval":
      return "A rebuy is waiting for the host's answer.";
    case "break":
      return (
        <>
          Play goes on in <TimeLeft until={waiting.until} />.
        </>
      );
    case "tables":
      return tournament?.hand_for_hand
        ? "Hand for hand: waiting for the other tables."
        : "The final table is drawn once every hand is over.";
    case "balance":
      return "Waiting for a player from another table.";
    case "deal":
      return <>A deal is on offer for {countdown}.</>;
  }
  if (lobby.paused && play?.turn && play.turn.seat === you.holding?.seat)
    return "Your turn, when the game resumes.";
  if (lobby.status === "ending") return "The game ends after this hand.";
  if (tournament?.offer) return `${tournament.offer.by} proposes a deal, after this hand.`;
  if (tournament?.on_break) return "The break begins here after this hand.";
  if (deal && !you.holding && !play?.result) {
    return me?.wait_for_blind && may.owed
      ? "You are waiting for the big blind."
      : "You will be dealt in shortly.";
  }
  if (!deal || !play?.turn) return "";
  const { seat, phase, to_throw } = play.turn;
  return `${deal.players[seat].name} ${to_throw ? "to discard" : DOING[phase]}`;
}
