// The clock before the start: how to join, and who has.

import { useTicking } from "../../browser/ticking";
import { Awaited } from "../../controls/Awaited";
import { written } from "../../words/amounts";
import { grouped } from "../../words/counts";
import { DAY, countdown, hourOf } from "../../words/times";
import { QrCode, useLink } from "../people/LinkDialog";
import { type Showing } from "./time";

const MOST_NAMES = 36;

export function Gathering({ id, table, board, standings }: Showing) {
  const { settings } = table.lobby;
  const answer = useLink(`/t/${id}`);
  const { link, isStuck } = answer.value ?? {};
  // The latest come first, so that whoever has just scanned the code sees his name.
  const players = [...(standings?.players ?? [])].sort((a, b) => b.player - a.player);
  return (
    <>
      <section class="tv-join" aria-label="How to join">
        <h2>{isStuck ? "Join at" : "Scan to join"}</h2>
        <Awaited answer={answer} />
        {link && !isStuck && <QrCode link={link} />}
        <p>{link?.replace(/^https?:\/\//, "")}</p>
        {isStuck && (
          <p>Only this computer can open this link. “Invite friends” at the table says why.</p>
        )}
      </section>
      <section class="tv-middle" aria-label="Entrants">
        <Start time={settings.starts_at} />
        <p class="tv-next">
          {table.house.playing.mix || table.house.playing.title}
          <br />
          {written(settings.buy_in, table.house.money)} buys {grouped(settings.stack)} chips
        </p>
        <h2>{grouped(board.entrants)} entered</h2>
        <ul class={players.length > MOST_NAMES / 3 ? "tv-names long" : "tv-names"}>
          {players.slice(0, MOST_NAMES).map(({ player, name }) => (
            <li key={player} class="clip">
              <bdi>{name}</bdi>
            </li>
          ))}
          {players.length > MOST_NAMES && <li>and {players.length - MOST_NAMES} more</li>}
        </ul>
      </section>
    </>
  );
}

function Start({ time }: { time: number }) {
  useTicking();
  const seconds = time - Date.now() / 1000;
  if (!time) return <p class="tv-antes">The host starts the game</p>;
  if (seconds <= 0) return <p class="tv-antes">It starts once two have entered</p>;
  return (
    <>
      <p class="tv-antes">Starts {hourOf(time)}</p>
      {seconds < DAY && (
        <p class="tv-stakes" role="timer">
          {countdown(seconds)}
        </p>
      )}
    </>
  );
}
