// The first games have a button each, and the rest are in a list by family.

import { Button, classes } from "../../controls/Button";
import type { Listing } from "../../protocol";
import { byFamily } from "../../words/games";

interface Props {
  games: Listing[];
  chosen: Listing;
  choose: (name: string) => void;
}

export function WhichGame({ games, chosen, choose }: Props) {
  const others = games.filter(({ featured }) => !featured);
  return (
    <div class="which-game" role="group" aria-label="Game">
      {games
        .filter(({ featured }) => featured)
        .map(({ name, title }) => (
          <Button aria-pressed={name === chosen.name} does={() => choose(name)}>
            {title}
          </Button>
        ))}
      <select
        aria-label="More games"
        class={classes(!chosen.featured && "chosen")}
        value={chosen.featured ? "" : chosen.name}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        <option value="" disabled>
          More games
        </option>
        {byFamily(others).map(([family, listings]) => (
          <optgroup label={family}>
            {listings.map(({ name, title }) => (
              <option value={name}>{title}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
