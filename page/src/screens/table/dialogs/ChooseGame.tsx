// Dealer's choice: the host's whole list on one screen, a tap for each.

import { navigation, showLayers } from "../../../browser/navigation";
import { classes } from "../../../controls/Button";
import { Dialog, Gone } from "../../../controls/Dialog";
import type { Listing } from "../../../protocol";
import { byFamily, callable } from "../../../words/games";
import { Seconds, useTable } from "../context";
import { Order } from "../Order";

/** With more, there is no room on a phone for a line about each. */
const MOST_DESCRIBED = 6;

const close = () => showLayers(...navigation.value.layers.filter(({ name }) => name !== "choose"));

export function ChooseGame() {
  const { table } = useTable();
  const { may, lobby, waiting } = table;
  if (!may.games) return <Gone />;
  const games = callable(table);
  const isShort = games.length <= MOST_DESCRIBED;

  const button = (game: Listing & { obstacle?: string }) => (
    <Order
      key={game.name}
      class={classes(game.name === lobby.choice && "primary")}
      command={{ type: "choose", game: game.name }}
      disabled={!!game.obstacle}
      then={close}
    >
      {/* A name that starts "Pot" is the size of a bet. */}
      {game.title.startsWith("Pot") && <span class="unseen">Play </span>}
      {game.title} <small>{game.obstacle ?? (isShort && game.summary)}</small>
    </Order>
  );
  const stays = games.find(({ name }) => name === lobby.game && !lobby.choice);
  return (
    <Dialog title="Choose the next game">
      <p class="hint">
        {waiting.on === "choice" ? (
          <b class="time-to-choose">
            <Seconds until={waiting.until} /> left.{" "}
          </b>
        ) : (
          "It starts with the next orbit. "
        )}
        {games.some(({ obstacle }) => obstacle)
          ? "One pack cannot serve so many players in the dimmed games."
          : stays && `With no choice, it stays ${stays.title}.`}
      </p>
      {isShort ? (
        <div class="calls few">{games.map(button)}</div>
      ) : (
        <div class="calls">
          {byFamily(games).map(([family, games]) => [<h3>{family}</h3>, games.map(button)])}
        </div>
      )}
    </Dialog>
  );
}
