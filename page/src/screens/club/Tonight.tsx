// The game that is on now, and starting the next.

import { useState } from "preact/hooks";
import { post, secretFor, useRoom } from "../../browser/api";
import { goTo, openLayer } from "../../browser/navigation";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Ask } from "../../controls/Dialog";
import type { Settings } from "../../protocol";
import { day } from "../../words/times";
import { draftOf, settled } from "../settings/draft";
import { SettingsFields } from "../settings/SettingsFields";
import { useClub } from "./context";

function useStart() {
  const { id, club } = useClub();
  return async (settings: Settings) => {
    const body = { name: club.you?.name, secret: secretFor(), settings, club: id };
    goTo(`/t/${(await post<{ table: string }>("/api/tables", body)).table}`);
  };
}

export function Tonight() {
  const { club } = useClub();
  const { open_nights, attended, may_start, organises, settings, saved_game } = club;
  const start = useStart();
  // Whichever has people at it comes first.
  const games = [...open_nights].sort(
    (a, b) => Number(attended.includes(b.id)) - Number(attended.includes(a.id)),
  );
  return (
    <section class="panel">
      <h2>{attended.length ? "On now" : games.length ? "Still open" : "No game is on"}</h2>
      {games.length > 0 && (
        <ul class="rows">
          {games.map(({ id, game, tournament, started, outcomes }) => (
            <li key={id}>
              <div class="grow">
                <b>
                  {game} {tournament && "tournament"}
                </b>
                <p class="hint">
                  {day(started)} · {outcomes.map(({ name }) => name).join(", ")}
                </p>
                {!attended.includes(id) && <p class="hint">Nobody is at it</p>}
              </div>
              {organises && !attended.includes(id) && (
                <Button class="small" does={() => openLayer({ name: "end", id })}>
                  End it
                </Button>
              )}
              <a
                class={attended.includes(id) ? "button primary" : "button small"}
                href={`/t/${id}`}
              >
                Join
              </a>
            </li>
          ))}
        </ul>
      )}
      {games.length > attended.length && (
        <p class="hint">A night counts in the standings once it has been ended.</p>
      )}
      {!may_start ? (
        !games.length && <p class="hint">When one starts, it is here to join.</p>
      ) : saved_game && !attended.length ? (
        <>
          <Button class="primary" means="start" does={() => start(settings)}>
            Start the next game
          </Button>
          <div class="row">
            <p class="grow hint">As last time: {saved_game}</p>
            <Button class="small" does={() => openLayer({ name: "start" })}>
              Change
            </Button>
          </div>
        </>
      ) : (
        <Button
          class={games.length ? "small" : "primary"}
          does={() => openLayer({ name: "start" })}
        >
          {games.length ? "Start another game" : "Start the first game"}
        </Button>
      )}
    </section>
  );
}

export function StartGame() {
  const [draft, setDraft] = useState(draftOf(useClub().club.settings));
  const room = useRoom();
  const start = useStart();
  return (
    <Ask
      title="The next game"
      verb="Create table"
      does={async () => start(room.value ? await settled(draft, room.value) : draft.settings)}
      then={() => {}}
    >
      {room.value ? (
        <SettingsFields draft={draft} change={setDraft} room={room.value} />
      ) : (
        <Awaited answer={room} />
      )}
    </Ask>
  );
}
