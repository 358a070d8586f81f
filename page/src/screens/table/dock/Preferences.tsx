// A player's standing choices, which apply from the next hand.

import { useState } from "preact/hooks";
import { openLayer } from "../../../browser/navigation";
import { Button } from "../../../controls/Button";
import { type Options, Select, Tick } from "../../../controls/choices";
import type { Choose, Entrant, Prefer } from "../../../protocol";
import { written } from "../../../words/amounts";
import { callable } from "../../../words/games";
import { useTable } from "../context";

export function Preferences() {
  const { table, link, ask } = useTable();
  const { me, may, lobby, house, waiting } = table;
  // One command carries every preference, so a second change waits for the first.
  const [busy, setBusy] = useState(false);
  const disabled = !link.online;

  function prefer({ straddle, colour, wait_for_blind }: Entrant, change: Partial<Prefer>) {
    setBusy(true);
    return ask({ type: "prefer", straddle, colour, wait_for_blind, ...change }).finally(() =>
      setBusy(false),
    );
  }

  const games: Options<Choose["game"] | null> = [
    ...(lobby.choice ? [] : [[null, "Next game…"] as const]),
    ...callable(table).map(
      ({ name, title, obstacle }) =>
        [name, obstacle ? `${title} (${obstacle.toLowerCase()})` : title, !!obstacle] as const,
    ),
  ];
  const chips = (amount: number) => written(amount, house.form.unit);
  const stake = chips(may.colour ?? 0);
  const colours: Options<Entrant["colour"]> = [
    [null, "Red/black?"],
    ["red", `Red ${stake}`],
    ["black", `Black ${stake}`],
  ];
  // A fourth choice would take a second row. The dealer is asked again when the time comes.
  const hasRoom = !(may.straddle && may.colour);
  return (
    <div class="preferences">
      {may.add_on && (
        <Button
          key="add-on"
          class="add-on"
          means="add-on"
          does={() => openLayer({ name: "addon" })}
        >
          Add-on
          {!may.games &&
            `: ${chips(may.add_on.chips)} for ${written(may.add_on.amount, house.money)}`}
        </Button>
      )}
      {me && !!may.owed && (
        <Tick
          key="wait"
          means="wait"
          value={me.wait_for_blind}
          change={(wait_for_blind) => prefer(me, { wait_for_blind })}
          {...{ busy, disabled }}
        >
          Wait for the big blind (or post {chips(may.owed)})
        </Tick>
      )}
      {me &&
        may.sit_out &&
        lobby.status === "playing" &&
        !me.away &&
        !lobby.settings.tournament && (
          <Tick
            key="out"
            means="out"
            value={me.sitting_out}
            change={(out) => ask({ type: "sitout", out })}
            disabled={disabled}
          >
            {may.straddle || may.colour ? "Sit out" : "Sit out next hand"}
          </Tick>
        )}
      {me && !!may.straddle && (
        <Tick
          key="straddle"
          means="straddle"
          value={me.straddle}
          change={(straddle) => prefer(me, { straddle })}
          {...{ busy, disabled }}
        >
          Straddle
        </Tick>
      )}
      {me && !!may.colour && (
        <Select
          key="colour"
          label="Red or black"
          options={colours}
          value={me.colour}
          change={(colour) => prefer(me, { colour })}
          {...{ busy, disabled }}
        />
      )}
      {may.games && hasRoom && waiting.on !== "choice" && (
        <Select
          key="game"
          label="Next game"
          options={games}
          value={lobby.choice}
          change={(game) => game && ask({ type: "choose", game })}
          disabled={disabled}
        />
      )}
    </div>
  );
}
