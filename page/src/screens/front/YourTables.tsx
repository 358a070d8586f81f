// This person's clubs and tables. A table that is taken off the list keeps its row, to be put back.

import { useState } from "preact/hooks";
import { useMe } from "../../browser/me";
import { recall, remember } from "../../browser/storage";
import { type Visit, visits } from "../../browser/visits";
import { Button } from "../../controls/Button";
import { toggled } from "../../controls/choices";
import { Icon } from "../../controls/Icon";
import { day } from "../../words/times";

export function YourTables() {
  const me = useMe();
  const [before] = useState(() => recall<string[]>("unlisted", []));
  const [unlisted, setUnlisted] = useState(before);
  // The room knows the tables that he has played at, and this browser those that it has watched.
  const played = (me?.nights ?? []).map(({ id, title, game, started, ended }): [string, Visit] => [
    id,
    { title, about: game, visited: 1000 * started, ended },
  ]);
  const rows = Object.entries({ ...visits(), ...Object.fromEntries(played) })
    .filter(([id]) => !before.includes(id))
    .sort(([, a], [, b]) => b.visited - a.visited);

  function toggle(id: string) {
    const now = toggled(unlisted, id);
    remember("unlisted", now);
    setUnlisted(now);
  }

  if (!rows.length && !me?.clubs.length && !me?.is_owner) return null;
  return (
    <section class="panel your-tables">
      <h2>Your {me?.clubs.length ? "clubs and tables" : "tables"}</h2>
      <ul>
        {me?.clubs.map(({ id, name }) => (
          <li key={id}>
            <div class="grow">
              <a class="clip" href={`/c/${id}`}>
                {name}
              </a>
              <p class="hint">Club</p>
            </div>
          </li>
        ))}
        {rows.map(([id, { title, about, visited, ended }]) =>
          unlisted.includes(id) ? (
            <li key={id}>
              <p class="grow hint">{title} is off this list.</p>
              <Button does={() => toggle(id)}>Undo</Button>
            </li>
          ) : (
            <li key={id}>
              <div class="grow">
                <a class="clip" href={`/t/${id}`}>
                  {title}
                </a>
                <p class="hint clip">
                  {day(visited / 1000)} · {ended ? "ended" : about}
                </p>
              </div>
              <Button
                class="close"
                aria-label={`Take ${title} off this list`}
                does={() => toggle(id)}
              >
                <Icon name="close" />
              </Button>
            </li>
          ),
        )}
      </ul>
      {me?.is_owner && (
        <p class="hint">
          You run this room: <a href="/owner">see all of its tables</a>.
        </p>
      )}
    </section>
  );
}
