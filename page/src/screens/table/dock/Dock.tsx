// The dock under the thumb: a player's moves on his turn, and otherwise what he can do meanwhile.

import type { Picking } from "../../../felt/sitter";
import { useTable } from "../context";
import { OffTurn } from "./OffTurn";
import { Moves } from "./Moves";
import { Claiming, SitForm } from "./SitForm";

export function Dock({ chair, picking }: { chair: number | null; picking?: Picking }) {
  const { table, myTurn } = useTable();
  return (
    <section class="dock" aria-label="Your moves">
      {myTurn ? (
        <Moves key={myTurn.id} turn={myTurn} discards={picking?.chosen ?? []} />
      ) : table.you.claim ? (
        <Claiming claim={table.you.claim} />
      ) : table.may.sit || (!table.me && table.lobby.status !== "ended") ? (
        <SitForm chair={chair} />
      ) : (
        // Drawn afresh at another table, so that each control is guarded as a new one.
        <OffTurn key={`table ${table.lobby.table}`} picking={picking} />
      )}
    </section>
  );
}
