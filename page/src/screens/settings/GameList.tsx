// The host's list of games, for a mix or for dealer's choice. A mix goes in the order picked.

import { Button, classes } from "../../controls/Button";
import { toggled } from "../../controls/choices";
import { Group } from "../../controls/Form";
import type { About, Settings } from "../../protocol";
import { counted } from "../../words/counts";
import { byFamily } from "../../words/games";
import { listingsOf } from "./lineup";

interface Props {
  settings: Settings;
  change: (settings: Settings) => void;
  room: About;
  onEdit: () => void;
}

export function GameList({ settings, change, room, onEdit }: Props) {
  const { games } = settings;
  const inOrder = settings.rotation === "orbit";
  function list(games: string[]) {
    onEdit();
    change({ ...settings, games, game: games[0] ?? settings.game });
  }
  const [first] = listingsOf(games.includes(settings.game) ? [settings.game] : games, room.games);
  return (
    <Group
      name="games"
      label={inOrder ? "Games, in the order that you tick them" : "Games to call"}
    >
      <div class="row">
        <p class="grow hint">{counted(games.length, "game")}</p>
        <Button
          class="small"
          does={() => list([...new Set([...games, ...room.games.map(({ name }) => name)])])}
        >
          Tick all
        </Button>
        <Button class="small" does={() => list([])}>
          Clear
        </Button>
      </div>
      {byFamily(room.games).map(([family, listings]) => (
        <div class="game-list" role="group" aria-label={family}>
          <h3>{family}</h3>
          {listings.map(({ name, title, summary, seats }) => (
            <label class={classes("choice", games.includes(name) && "ticked")} title={summary}>
              <input
                type="checkbox"
                aria-label={title}
                checked={games.includes(name)}
                onChange={() => list(toggled(games, name))}
              />
              <span class="grow">
                {title} <span class="hint">{seats} seats</span>
              </span>
              {inOrder && games.includes(name) && <b class="place">{games.indexOf(name) + 1}</b>}
            </label>
          ))}
        </div>
      ))}
      {first && <p class="hint">First: {first.title}.</p>}
    </Group>
  );
}
