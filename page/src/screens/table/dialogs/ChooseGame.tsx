// Dealer's choice: the host's whole list on one screen, a tap for each.

import { navigation, showLayers } from "../../../browser/navigation";
import { classes } from "../../../controls/Button";
import { Dialog, Gone } from "../../../controls/Dialog";
import type { Listing } from "../../../protocol";
import { byFamily } from "../../../words/games";
import { Seconds, useTable } from "../context";
import { Order } from "../Order";

/** With more, there is no room on a phone for a line about each. */
const MOST_DESCRIBED = 6;

const close = () => showLayers(...navigation.value.layers.filter(({ name }) => name !== "choose"));

export function ChooseGame() {
  const { may, lobby, waiting } = useTable().table;
  if (!may.games) return <Gone />;
  const crowded = may.crowded_out ?? [];
  const offered = [...may.games, ...crowded];
  const games = lobby.settings.games.flatMap((name) => offered.filter((g) => g.name === name));
  const isShort = games.length <= MOST_DESCRIBED;

  const button = (game: Listing) => (
    <Order
      key={game.name}
      class={classes(game.name === lobby.choice && "primary")}
      command={{ type: "choose", game: game.name }}
      disabled={crowded.includes(game)}
      then={close}
    >
      {game.title}{" "}
      <small>{crowded.includes(game) ? `Seats only ${game.seats}` : isShort && game.summary}</small>
    </Order>
  );
  const stays = offered.find(({ name }) => name === lobby.game && !lobby.choice);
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
        {crowded.length > 0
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
