// The dialogs over a table, and how they make way for the player's turn.

import { useEffect, useState } from "preact/hooks";
import { type Layer, navigation, showLayers } from "../../../browser/navigation";
import { useSource } from "../../../browser/source";
import { Layers } from "../../../controls/Dialog";
import { dialogPart } from "../../../controls/parts";
import { Lobby } from "../../tournament/part";
import { useTable } from "../context";
import { WayBack } from "../TurnAlert";
import { PastHandsProvider } from "./past-hands";

/** Long enough to see that no second turn follows at once. */
const BRING_BACK_MS = 700;

/** A guest needs none to sit down. A player has them all from then on, offline too. */
const ByName = dialogPart<Layer>("One moment", async () => (await import("./ByName")).ByName);

export function Dialogs() {
  const { table, myTurn } = useTable();
  const { layers } = useSource(navigation);
  // Opening anything else brings these back, under it.
  const [aside, setAside] = useState<Layer[] | null>(null);
  useEffect(() => {
    const timer = myTurn ? 0 : setTimeout(() => setAside(null), BRING_BACK_MS);
    return () => clearTimeout(timer);
  }, [Boolean(myTurn)]);
  useEffect(() => void (table.me && ByName.fetchAhead()), [Boolean(table.me)]);
  const hasLobby = Boolean(table.tournament) && table.lobby.status !== "open";
  useEffect(() => void (hasLobby && Lobby.fetchAhead()), [hasLobby]);

  /** A form waits for the turn to end, with what was typed. Anything else just closes. */
  function makeWay() {
    if (document.querySelector("dialog:not(.covered) form :is(input, textarea)")) setAside(layers);
    else showLayers();
  }

  return (
    <PastHandsProvider>
      <Layers
        draw={(layer) => <ByName {...layer} />}
        aside={aside === layers}
        notice={myTurn && <WayBack turn={myTurn} does={makeWay} />}
      />
    </PastHandsProvider>
  );
}
