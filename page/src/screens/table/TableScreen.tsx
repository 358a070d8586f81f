// A table's screen: the connection, and each part that is drawn from it.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get, useAnswer } from "../../browser/api";
import { navigation, showLayers } from "../../browser/navigation";
import { useSource } from "../../browser/source";
import { useTitle } from "../../browser/title";
import { noteVisit } from "../../browser/visits";
import { useWakeLock } from "../../browser/wake-lock";
import { Connection } from "../../connection/connection";
import { report, toast } from "../../controls/refusals";
import { sceneOf } from "../../felt/scene";
import type { Command, Placed } from "../../protocol";
import { Strip } from "../tournament/Strip";
import { Banners, LinkBanner } from "./Banners";
import { Bar } from "./Bar";
import { TableContext, turnOf, useTable } from "./context";
import { Dialogs } from "./dialogs/Dialogs";
import { Dock } from "./dock/Dock";
import { usePicking } from "./dock/picking";
import { useKeys } from "./keys";
import { LiveFelt } from "./LiveFelt";
import { Talk } from "./Talk";
import { TurnAlert } from "./TurnAlert";

export function TableScreen({ id }: { id: string }) {
  const [connection] = useState(() => new Connection(id));
  useLayoutEffect(() => () => connection.close(), []);
  const { table, ...link } = useSource(connection);
  const seat = [table?.you.player, table?.me?.seat != null, table?.lobby.status];
  const place = useAnswer(table ? seat : null, () =>
    get<Placed>(`/api/tables/${id}/night`, connection.secret),
  );
  if (link.gone) return <DeadLink id={id} />;
  if (!table) {
    return (
      <main class="doorstep">
        <LinkBanner link={link} />
      </main>
    );
  }
  const sitting = {
    ...{ id, link, table, secret: connection.secret },
    placed: place.latest,
    refreshPlace: place.retry,
    scene: table.story && sceneOf(table.story),
    myTurn: turnOf(table, link),
    ask: (command: Command) => connection.ask(command),
  };
  return (
    <TableContext.Provider value={sitting}>
      <Room />
    </TableContext.Provider>
  );
}

/** It does not follow the navigation, so that opening a dialog does not draw the table again. */
function Room() {
  const { table, myTurn } = useTable();
  const [chair, setChair] = useState<number | null>(null);
  const picking = usePicking();
  useTitle(`${myTurn ? "● Your turn" : table.house.title} · homegame`);
  useWakeLock(table.me?.seat != null && table.lobby.status !== "ended");
  useKeys();
  useVisit();
  useOfferedDeal();
  return (
    <div class="room">
      <Bar />
      <main class="play">
        {table.tournament && <Strip board={table.tournament} />}
        <Banners />
        <LiveFelt key={table.lobby.table} chair={chair} choose={setChair} picking={picking} />
        <Dock chair={chair} picking={picking} />
      </main>
      <Talk />
      <OfferedSeat />
      <Dialogs />
      {myTurn && <TurnAlert turn={myTurn} />}
    </div>
  );
}

function OfferedSeat() {
  const { ask, link } = useTable();
  const { link: fragment, layers } = useSource(navigation);
  const seatCode = fragment?.get("seat");
  useEffect(() => {
    if (!seatCode || !link.online) return;
    showLayers(...layers);
    if (/^[\w-]{22,64}$/.test(seatCode)) ask({ type: "takeseat", code: seatCode }).catch(report);
    else toast("That link is cut short. Copy all of it.");
  }, [seatCode, link.online]);
  return null;
}

/** A deal comes up by itself for those who must answer, since the time is running. */
function useOfferedDeal() {
  const { may, tournament } = useTable().table;
  const asked = may.answer_deal && tournament?.offer?.number;
  useEffect(() => {
    const others = navigation.value.layers.filter(({ name }) => name !== "deal");
    if (asked) showLayers(...others, { name: "deal" });
  }, [asked]);
}

/** Lists the table on the front page, and opens the ledger for those who see the game end. */
function useVisit() {
  const { id, table } = useTable();
  const { title, form, playing } = table.house;
  const ended = table.lobby.status === "ended";
  const about = playing.mix || `${form.title} ${form.stakes}`;
  const hadEnded = useRef(ended);
  useEffect(
    () => noteVisit(id, { title, about, ended, visited: Date.now() }),
    [title, about, ended],
  );
  useEffect(() => void (ended && !hadEnded.current && showLayers({ name: "ledger" })), [ended]);
}

function DeadLink({ id }: { id: string }) {
  useEffect(() => noteVisit(id, null), []);
  return (
    <main class="doorstep">
      <div class="panel">
        <h1>No table here</h1>
        <p>
          There is no table at this link. Check that all of it was copied, or ask the host for a new
          one.
        </p>
        <a class="button primary" href="/">
          Start a new table
        </a>
      </div>
    </main>
  );
}
