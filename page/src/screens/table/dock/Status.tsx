// One line that says what the player is waiting for, or what a finished hand brought him.

import type { ComponentChildren } from "preact";
import type { Table } from "../../../connection/table";
import type { Picking } from "../../../felt/sitter";
import type { Story } from "../../../protocol";
import { written } from "../../../words/amounts";
import { ordinal } from "../../../words/counts";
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
  const isQuiet = table.lobby.status === "ended" || !link.online;
  const state = !isQuiet && (ownState(table) || tableState(table));
  // The dock has two lines, and what has happened comes before a tip.
  const hasRoom = typeof state === "string" && state.length < LONGEST_BESIDE_A_TIP;
  const tip = hasRoom && picking && !picking.chosen.length && PICKING[picking.to];
  return <p class="status">{tip ? [state.replace(/[^.]$/, "$&."), tip].join(" ") : state}</p>;
}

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
        Rebuy within <Seconds until={waiting.until} />, or the tournament ends.
      </>
    );
  }
  if (waiting.on === "rebuy" || waiting.on === "approval") return "";
  if (me?.place)
    return may.must_rebuy
      ? "You are out, but rebuys are open."
      : `You finished ${ordinal(me.place)}.`;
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
}: Table): ComponentChildren {
  const name = (player: number | null) => lobby.players[player ?? 0]?.name;
  const countdown = <Seconds until={waiting.until} />;
  switch (waiting.on) {
    case "start":
      if (!may.start) return `Waiting for ${name(lobby.host)} to start the game.`;
      return seated.length < 2 ? "Invite a friend or add a bot." : "Start when you like.";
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
  }
  if (lobby.paused && play?.turn && play.turn.seat === you.holding?.seat)
    return "Your turn, when the game resumes.";
  if (lobby.status === "ending") return "The game ends after this hand.";
  if (deal && !you.holding && !play?.result) {
    return me?.wait_for_blind && may.owed
      ? "You are waiting for the big blind."
      : "You will be dealt in shortly.";
  }
  if (!deal || !play?.turn) return "";
  const { seat, phase, to_throw } = play.turn;
  return `${deal.players[seat].name} ${to_throw ? "to discard" : DOING[phase]}`;
}
