// Giving a table that began by itself to a club.

import { useState } from "preact/hooks";
import { post } from "../../../browser/api";
import { useMe } from "../../../browser/me";
import { showLayers } from "../../../browser/navigation";
import { Button } from "../../../controls/Button";
import { Select } from "../../../controls/choices";
import { Ask } from "../../../controls/Dialog";
import { Field, TextField } from "../../../controls/Form";
import { RoomPassword } from "../../front/RoomPassword";
import { useTable } from "../context";

/** The way to this table's club, or to giving it one. */
export function ClubButton() {
  const { placed, table } = useTable();
  if (placed?.club) {
    return (
      <a class="button" href={`/c/${placed.club}`}>
        Club page
      </a>
    );
  }
  // Player 1 opened the table.
  if (!placed || placed.night.club || table.me?.id !== 1) return null;
  return <Button does={() => showLayers({ name: "club" })}>Add to a club</Button>;
}

export function AddToClub() {
  const { id, table, refreshPlace } = useTable();
  const clubs = (useMe()?.clubs ?? []).filter(({ is_organiser }) => is_organiser);
  const [chosen, choose] = useState<string | null>(null);
  const [title, setTitle] = useState("");
  const [password, setPassword] = useState("");
  const club = chosen ?? clubs[0]?.id ?? "";

  async function add() {
    const founding = { title, name: table.me?.name, password };
    const target = club || (await post<{ club: string }>("/api/clubs", founding)).club;
    choose(target);
    await post(`/api/clubs/${target}/nights/${id}`);
    location.assign(`/c/${target}`);
  }

  const options = [
    ...clubs.map(({ id, name }) => [id, name] as const),
    ["", "A new club"] as const,
  ];
  return (
    <Ask title="Add this night to a club" verb="Add to the club" does={add} then={refreshPlace}>
      <p>
        Its players become members, and its result counts in the standings and in who owes whom.
      </p>
      {clubs.length > 0 && (
        <Field name="club" label="Club">
          {(attributes) => (
            <Select options={options} value={club} change={choose} attributes={attributes} />
          )}
        </Field>
      )}
      {!club && <TextField name="title" label="Club name" value={title} change={setTitle} />}
      {!club && <RoomPassword value={password} change={setPassword} />}
    </Ask>
  );
}
