// The two lists of an import: who is who, and the nights that were found.

import { Tick } from "../../controls/choices";
import { TextField } from "../../controls/Form";
import type { Nicknamed, Planned, Preview } from "../../protocol";
import { counted } from "../../words/counts";
import { nameKey } from "../../words/names";
import { day } from "../../words/times";
import { Gain } from "../ledger/Gain";
import { useClub } from "./context";
import { type Counting, unitFor } from "./importing";

interface WhoProps {
  preview: Preview;
  /** The ids in the nights that will be added. */
  playing: Set<string>;
  nameOf: (player: Nicknamed) => string;
  rename: (player: Nicknamed, name: string) => void;
}

export function WhoIsWho({ preview: { players }, playing, nameOf, rename }: WhoProps) {
  const members = useClub().club.members.map(({ name }) => name);
  const known = new Set(members.map(nameKey));
  const rows = (remembered: boolean) =>
    players.flatMap((player, nth) =>
      player.is_remembered === remembered && player.ids.some((key) => playing.has(key)) ? (
        <TextField
          key={player.ids[0]}
          name={`member${nth}`}
          label={player.nicknames.join(", ")}
          hint={known.has(nameKey(nameOf(player))) ? "Member" : "New member"}
          value={nameOf(player)}
          change={(name) => rename(player, name)}
          input={{ list: "members" }}
        />
      ) : (
        []
      ),
    );
  const [strangers, remembered] = [rows(false), rows(true)];
  return (
    <>
      <h3>Who is who</h3>
      <datalist id="members">
        {[...new Set([...members, ...players.map(({ name }) => name)])].map((name) => (
          <option value={name} />
        ))}
      </datalist>
      {strangers.length > 0 && (
        <>
          <p class="hint">
            Give each nickname a member's name. Two with the same name are one person. The club
            remembers.
          </p>
          <div class="fields who">{strangers}</div>
        </>
      )}
      {remembered.length > 0 && (
        <details>
          <summary>{counted(remembered.length, "player")} matched before</summary>
          <div class="fields who">{remembered}</div>
        </details>
      )}
    </>
  );
}

const STANDINGS = {
  new: "",
  fuller: "replaces the club's copy",
  there: "already in the club",
  unusable: "cannot be added",
};

interface NightProps {
  night: Planned;
  names: Record<string, string>;
  counting: Counting;
  isWanted: boolean;
  want: (yes: boolean) => void;
}

export function PlannedNight({ night, names, counting, isWanted, want }: NightProps) {
  const [unit, scale] = unitFor(night, counting);
  const nets = new Map<string, [string, number]>();
  for (const [key, net] of isWanted ? Object.entries(night.nets) : []) {
    const [name, before] = nets.get(nameKey(names[key])) ?? [names[key], 0];
    nets.set(nameKey(name), [name, before + net * scale]);
  }
  const results = [...nets.values()].sort((one, other) => other[1] - one[1]);
  const source = night.hands ? counted(night.hands, "hand") : "ledger";
  const heading = (
    <>
      <b>{day(night.started)}</b>{" "}
      <span class="hint">{[source, STANDINGS[night.standing]].filter(Boolean).join(" · ")}</span>
    </>
  );
  return (
    <li>
      {night.standing === "new" ? (
        <Tick value={isWanted} change={want}>
          {heading}
        </Tick>
      ) : (
        <p>{heading}</p>
      )}
      {night.note && <p class="hint">{night.note}</p>}
      {night.standing === "new" && night.is_like_a_tournament && (
        <p class="hint">
          This looks like a tournament, whose prizes are in no file. Tick it only if it was a cash
          game.
        </p>
      )}
      {isWanted && (
        <p class="nets">
          {results.map(([name, net]) => (
            <span>
              <bdi>{name}</bdi> <Gain amount={net} unit={unit} />{" "}
            </span>
          ))}
        </p>
      )}
    </li>
  );
}
