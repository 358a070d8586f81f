import { useState } from "preact/hooks";
import { useRoom } from "../../../browser/api";
import { remember } from "../../../browser/storage";
import { Awaited } from "../../../controls/Awaited";
import { Ask } from "../../../controls/Dialog";
import { draftOf, settled } from "../../settings/draft";
import { SettingsFields } from "../../settings/SettingsFields";
import { useTable } from "../context";

export function ChangeSettings() {
  const { table, ask } = useTable();
  const [entered, hasStarted] = [table.tournament?.entrants, table.lobby.status !== "open"];
  const [draft, setDraft] = useState(() => draftOf(table.lobby.settings, entered, hasStarted));
  const room = useRoom();
  async function save() {
    const settings = room.value ? await settled(draft, room.value) : draft.settings;
    await ask({ type: "configure", settings });
    remember("settings", settings);
  }
  return (
    <Ask title="Settings" verb="Save" does={save}>
      <p class="hint">
        Everyone is told what changes. The game and the stakes change from the next hand.
      </p>
      {room.value ? (
        <SettingsFields
          draft={draft}
          change={setDraft}
          room={room.value}
          locked={table.may.locked}
          begun={table.tournament?.level}
        />
      ) : (
        <Awaited answer={room} />
      )}
    </Ask>
  );
}
