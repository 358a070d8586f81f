// Puts the live table on the felt: who sits where, and the clock of whoever is to act.

import { openLayer } from "../../browser/navigation";
import { Button, classes } from "../../controls/Button";
import { Felt } from "../../felt/Felt";
import type { Picking, Sitter } from "../../felt/sitter";
import type { Lobby, Entrant, Turn } from "../../protocol";
import { brief } from "../../words/amounts";
import { ordinal } from "../../words/counts";
import { Centre } from "../tournament/Centre";
import { outcome } from "../tournament/words";
import { useSecondsUntil, useTable } from "./context";
import { ReviewButton } from "./ReviewButton";

const SHORT_SECONDS = 10;

function statusOf(player: Entrant, isDealtIn: boolean, hasHand: boolean, lobby: Lobby) {
  if (player.place) return ordinal(player.place);
  if (lobby.status === "ended") return "";
  if (player.leaving) return "Leaving";
  if (player.away) return "Away";
  if (!player.present && !player.bot) return "Offline";
  if (isDealtIn || (!hasHand && !player.sitting_out && player.stack)) return "";
  return player.sitting_out ? "Sitting out" : player.stack ? "Waiting" : "No chips";
}

interface Props {
  /** The chair that a guest has chosen. */
  chair: number | null;
  choose: (chair: number | null) => void;
  picking?: Picking;
}

export function LiveFelt({ chair: chosen, choose, picking }: Props) {
  const { table, scene: latest } = useTable();
  const { lobby, house, may, you, me, waiting } = table;
  const isCleared = lobby.status === "ended" || waiting.on === "break";
  const [story, scene] = isCleared ? [] : [table.story, latest];

  function sitter(player: Entrant, chair: number): Sitter {
    const index = story?.deal.players.findIndex((d) => d.player === player.id && d.chair === chair);
    const seat = index === -1 ? undefined : index;
    const own = player === me;
    const holding = own && seat !== undefined ? you.holding : null;
    return {
      ...{ chair, seat, own, name: player.name, hole: holding?.hole, made: holding?.name },
      stack: seat !== undefined && scene && !scene.over ? scene.seats[seat].stack : player.stack,
      badge: player.bot ? "bot" : player.id === lobby.host ? "host" : undefined,
      status: statusOf(player, seat !== undefined, story !== undefined, lobby),
      bounty: player.bounty ? brief(player.bounty, house.money) : undefined,
      picking: own ? picking : undefined,
    };
  }

  // Of those who claim a chair, the last here is the one who is drawn in it.
  const claims: Sitter[] = [
    ...(you.fate === "moved" ? [] : (may.free_seats ?? [])).map((chair) => {
      const vacant = {
        chosen: chair === chosen,
        choose: () => choose(chair === chosen ? null : chair),
      };
      return { chair, name: "", stack: 0, vacant };
    }),
    // Someone who has just left stays until the next deal, so that the result can be read.
    ...(story?.deal.players ?? []).flatMap(({ player, chair }) => {
      const leaver = lobby.players[player];
      if (!leaver || table.seated.includes(leaver) || (leaver === me && may.sit)) return [];
      const status = leaver.place ? ordinal(leaver.place) : leaver.seat === null ? "Left" : "Moved";
      return [{ ...sitter(leaver, chair), own: false, status }];
    }),
    ...table.seated.map((player) => sitter(player, player.seat ?? 0)),
  ];
  const sitters = [...new Map(claims.map((each) => [each.chair, each])).values()];
  const turn = story?.play.turn;
  return (
    <Felt
      {...{ sitters, story, scene }}
      bottom={sitters.find(({ name, vacant }) => !vacant && name === me?.name)?.chair ?? 0}
      unit={house.form.unit}
      clock={turn && <Clock turn={turn} />}
    >
      <Centrepiece />
    </Felt>
  );
}

function Clock({ turn }: { turn: Turn }) {
  const [seconds, length] = [useSecondsUntil(turn.ends), turn.ends - turn.starts];
  const isShort = turn.on_bank || seconds < Math.min(SHORT_SECONDS, length / 2);
  return (
    <>
      <i
        key={turn.id}
        class={classes("clock", isShort && "short")}
        style={{ "--left": Math.min(1, seconds / length) }}
      />
      {isShort && (
        <span class="tag hot countdown">
          {turn.on_bank && "Bank "}
          {Math.ceil(seconds)} s
        </span>
      )}
    </>
  );
}

function Centrepiece() {
  const { table } = useTable();
  const { lobby, house, may, tournament } = table;
  const opens = (name: string, label: string, look?: string) => (
    <Button key={name} class={look} does={() => openLayer({ name })}>
      {label}
    </Button>
  );
  if (lobby.status === "ended") {
    return (
      <>
        <b>{outcome(table)}</b>
        {opens("ledger", "See who pays whom", "primary")}
        <ReviewButton />
      </>
    );
  }
  if (tournament) return <Centre board={tournament} />;
  return (
    <>
      <b>{house.form.title}</b>
      <p>{may.sit ? "Tap a seat, or take any." : "Friends join by a link."}</p>
      {may.sit ? opens("guide", "How to play") : opens("invite", "Invite friends")}
    </>
  );
}
