// The dock under the thumb: a player's moves on his turn, and otherwise what he can do meanwhile.

import { useTable } from "../context";
import { Meanwhile } from "./Meanwhile";
import { Moves } from "./Moves";
import { SitForm } from "./SitForm";

export function Dock({ chair, discards }: { chair: number | null; discards: number[] }) {
  const { table, myTurn } = useTable();
  return (
    <section class="dock" aria-label="Your moves">
      {myTurn ? (
        <Moves key={myTurn.id} turn={myTurn} discards={discards} />
      ) : table.may.sit ? (
        <SitForm chair={chair} buyIn={table.may.sit} />
      ) : (
        <Meanwhile />
      )}
    </section>
  );
}
