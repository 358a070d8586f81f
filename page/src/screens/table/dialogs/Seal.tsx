// What "Deal verified" means, and whose seeds went into this hand.

import { Dialog } from "../../../controls/Dialog";
import { Problem } from "../../../controls/Form";
import { useTable } from "../context";
import { Download } from "./Download";

export function Seal() {
  const { packs, finding, lastHand } = useTable().table;
  const parts = (packs ?? []).flatMap(({ contributions }) => contributions ?? []);
  const names = (arrived: boolean) =>
    [
      ...new Set(parts.filter(({ seed }) => Boolean(seed) === arrived).map(({ name }) => name)),
    ].join(", ");
  return (
    <Dialog title="A deal that you can check">
      <Problem text={finding.alarm} />
      <p>
        The server commits to a shuffled pack before each hand. Then every player's browser adds a
        random seed that shuffles it again. Your browser checks each card that you see against both.
      </p>
      <p>
        This hand's seeds came from {names(true) || "nobody"}.{" "}
        {names(false) && `None arrived in time from ${names(false)}. `}
        {finding.replaced &&
          "The server dropped a pack for this hand after it had seen your seed. It must if the game changes at that moment, but be wary if it happens often. "}
        {finding.verdict === "elsewhere" &&
          "Yours came from another device of yours. If you have none at this table, it was not yours."}
        {finding.verdict === "inherited" &&
          "Yours came from the device that had your seat before this one."}
      </p>
      <p class="hint">
        This stops a host from stacking the pack. It cannot stop one from reading the cards in their
        own server's memory, so play with a host you trust.
      </p>
      {lastHand > 0 && (
        <>
          <Download path={`hands/${lastHand}/receipt`}>
            Download the receipt of #{lastHand}
          </Download>
          <p class="hint">Check a receipt anywhere with: homegame verify FILE</p>
        </>
      )}
    </Dialog>
  );
}
