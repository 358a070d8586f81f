// The tables that this browser has been to. One that is taken off keeps its row, to be put back.

import { useState } from "preact/hooks";
import { noteVisit, visits } from "../../browser/visits";
import { Button } from "../../controls/Button";
import { Icon } from "../../controls/Icon";

export function YourTables() {
  const [rows] = useState(() =>
    Object.entries(visits()).sort(([, a], [, b]) => b.visited - a.visited),
  );
  const [listed, setListed] = useState(visits);
  if (!rows.length) return null;
  return (
    <section class="panel your-tables">
      <h2>Your tables</h2>
      <ul>
        {rows.map(([id, visit]) => {
          const { title, about, visited, ended } = visit;
          function toggle() {
            noteVisit(id, id in listed ? null : visit);
            setListed(visits());
          }
          return id in listed ? (
            <li key={id}>
              <div class="grow">
                <a class="clip" href={`/t/${id}`}>
                  {title}
                </a>
                <p class="hint">
                  {about} · {new Date(visited).toLocaleDateString()} {ended && "· ended"}
                </p>
              </div>
              <Button class="close" aria-label={`Take ${title} off this list`} does={toggle}>
                <Icon name="close" />
              </Button>
            </li>
          ) : (
            <li key={id}>
              <p class="grow hint">{title} is off this list.</p>
              <Button does={toggle}>Undo</Button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
