import { useState } from "preact/hooks";
import { post } from "../../browser/api";
import { goTo } from "../../browser/navigation";
import { newSecret, recall, remember } from "../../browser/storage";
import { Button } from "../../controls/Button";
import { Form, Submit, TextField } from "../../controls/Form";
import type { About, Settings } from "../../protocol";
import { SettingsFields, draftOf, readDraft } from "../settings/SettingsFields";

export function NewTable({ room }: { room: About }) {
  const [name, setName] = useState(recall("name", ""));
  const [password, setPassword] = useState("");
  const [draft, setDraft] = useState(draftOf(room.settings));
  const last = recall<Settings | null>("settings", null);

  async function create() {
    const [secret, settings] = [newSecret(), readDraft(draft)];
    const body = { name, secret, settings, password };
    const { table } = await post<{ table: string }>("/api/tables", body);
    remember(`secret.${table}`, secret);
    remember("name", name);
    remember("settings", settings);
    goTo(`/t/${table}`);
  }

  return (
    <Form sends={create}>
      <TextField
        name="name"
        label="Your name"
        value={name}
        change={setName}
        input={{ autocomplete: "nickname" }}
      />
      <SettingsFields draft={draft} change={setDraft} games={room.games} />
      {last && (
        <Button class="small" does={() => setDraft(draftOf({ ...room.settings, ...last }))}>
          Use last time's settings
        </Button>
      )}
      {room.password && (
        <TextField
          name="password"
          label="Room password"
          hint="Whoever runs this room has set one for new tables."
          value={password}
          change={setPassword}
          input={{ type: "password", autocomplete: "current-password" }}
        />
      )}
      <Submit class="primary pinned">Create table</Submit>
    </Form>
  );
}
