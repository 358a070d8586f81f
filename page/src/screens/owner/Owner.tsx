// The page of whoever runs the room: all of its clubs and tables, and no card.

import { useState } from "preact/hooks";
import { get, post, useAnswer } from "../../browser/api";
import { type Layer, openLayer } from "../../browser/navigation";
import { useTitle } from "../../browser/title";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Ask, Dialog, Gone, Layers } from "../../controls/Dialog";
import type { Company, Listed, Owned, OwnerCommand } from "../../protocol";
import { counted } from "../../words/counts";
import { day } from "../../words/times";

const order = (table: string, command: OwnerCommand) => post(`/api/owner/tables/${table}`, command);

export function Owner() {
  useTitle("Your room · homegame");
  const [skip, setSkip] = useState(0);
  const answer = useAnswer(skip, () => get<Owned>(`/api/owner/after/${skip}`));
  const owned = answer.latest;

  function draw({ name, id }: Layer) {
    const night = owned?.nights.find((each) => each.id === id);
    if (!night) return <Gone />;
    if (name === "table") return <TableDialog night={night} />;
    const [verb, type, outcome] =
      name === "end"
        ? ([
            "End",
            "endtable",
            "A hand that was left unfinished is void, and the stacks as they stand are the result.",
          ] as const)
        : ([
            "Delete",
            "deletetable",
            "Its ledger, hands and chat are taken off the disk, and anyone at it is sent away.",
          ] as const);
    return (
      <Ask
        title={`${verb} ${night.title}?`}
        verb={`${verb} the table`}
        does={() => order(night.id, { type }).then(answer.retry)}
        grave
      >
        <p>{outcome} This cannot be undone.</p>
      </Ask>
    );
  }

  return (
    <div class="page club">
      <header class="club-head">
        <a href="/" aria-label="Front page">
          <img src="/static/icon.svg" alt="" width="32" height="32" />
        </a>
        <h1>Your room</h1>
      </header>
      <main class="columns">
        {!owned || answer.problem ? (
          <div class="panel">
            <Awaited answer={answer} />
          </div>
        ) : (
          <>
            <section class="panel">
              <h2>Clubs</h2>
              <ul class="rows">
                {owned.clubs.map(([id, name]) => (
                  <li key={id}>
                    <a href={`/c/${id}`}>{name}</a>
                  </li>
                ))}
              </ul>
              <p class="hint">
                {owned.clubs.length
                  ? "On a club's page you have an organiser's powers over its books and members."
                  : "There are none yet."}
              </p>
              {owned.other_devices > 0 && (
                <div class="row">
                  <p class="grow hint">
                    The owner's link has been opened on{" "}
                    {counted(owned.other_devices, "other device")}.
                  </p>
                  <Button
                    class="small"
                    does={() => post("/api/owner/only-this-device").then(answer.retry)}
                  >
                    Keep only this one
                  </Button>
                </div>
              )}
            </section>
            <section class="panel">
              <h2>Tables</h2>
              <ul class="rows">
                {owned.nights.map(({ id, title, started, ended, club }) => (
                  <li key={id}>
                    <div class="grow">
                      <a href={`/t/${id}`}>{title}</a>
                      <p class="hint">
                        {[day(started), ended ? "ended" : "open", club].filter(Boolean).join(" · ")}
                      </p>
                    </div>
                    <Button
                      class="small"
                      aria-label={`Manage: ${title}`}
                      does={() => openLayer({ name: "table", id })}
                    >
                      Manage
                    </Button>
                  </li>
                ))}
              </ul>
              <div class="row">
                {skip > 0 && <Button does={() => setSkip(0)}>The newest</Button>}
                {owned.has_more && (
                  <Button does={() => setSkip(skip + owned.nights.length)}>Older tables</Button>
                )}
              </div>
            </section>
          </>
        )}
      </main>
      <Layers draw={draw} />
    </div>
  );
}

function TableDialog({ night: { id, title, ended } }: { night: Listed }) {
  const answer = useAnswer(id, () => get<Company>(`/api/owner/tables/${id}`));
  const company = ended ? undefined : answer.latest;
  const asks = (label: string, command: OwnerCommand, name?: string) => (
    <Button
      class="small"
      aria-label={name && `${label}: ${name}`}
      means={JSON.stringify(command)}
      does={() => order(id, command).finally(answer.retry)}
    >
      {label}
    </Button>
  );
  return (
    <Dialog title={title}>
      {!answer.latest && <Awaited answer={answer} />}
      <ul class="rows">
        {company?.claimants.map(({ number, player }) => (
          <li key={`claim ${number}`}>
            <p class="grow">
              Number {number} asks for the seat of{" "}
              {company.people.find(([id]) => id === player)?.[1]}.
            </p>
            {asks("Decline", { type: "answerclaim", claim: number, approved: false })}
            {asks("Approve", { type: "answerclaim", claim: number, approved: true })}
          </li>
        ))}
        {company?.people.map(([player, name, isHere]) => (
          <li key={player}>
            <p class="grow">
              <bdi>{name}</bdi>{" "}
              <span class="hint">
                {[player === company.host && "host", !isHere && "offline"]
                  .filter(Boolean)
                  .join(", ")}
              </span>
            </p>
            {player !== company.host && asks("Make host", { type: "appointhost", player }, name)}
          </li>
        ))}
      </ul>
      <div class="menu">
        {!ended && <Button does={() => openLayer({ name: "end", id })}>End it</Button>}
        <Button does={() => openLayer({ name: "delete", id })}>Delete it</Button>
      </div>
    </Dialog>
  );
}
