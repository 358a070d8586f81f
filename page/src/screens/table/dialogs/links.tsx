// Links to pass on: the table's, one hand's, and a player's own seat.

import { useState } from "preact/hooks";
import type { Layer } from "../../../browser/navigation";
import { newSecret } from "../../../browser/storage";
import { Gone } from "../../../controls/Dialog";
import { LinkDialog } from "../../people/LinkDialog";
import { useTable } from "../context";

export const Invite = () => (
  <LinkDialog
    title="Invite friends"
    hint="It lets anyone watch or ask for a seat. It gives away nobody's seat or cards."
  />
);

export const HandLink = ({ hand }: Layer) => (
  <LinkDialog
    title={`Link to #${hand}`}
    hint="It opens this hand at this table. Others see only the cards that they could see at the time."
    fragment={`#hand=${hand}`}
  />
);

export function MoveSeat() {
  const { table, ask } = useTable();
  const [code] = useState(() => newSecret().slice(0, 32));
  if (!table.me) return <Gone />;
  return (
    <LinkDialog
      title="Move to another device"
      hint="Whoever opens this takes over this seat from this device, and sees its cards, so keep it to yourself. It works once, within ten minutes."
      fragment={`#seat=${code}`}
      first={() => ask({ type: "offerseat", code })}
    />
  );
}
