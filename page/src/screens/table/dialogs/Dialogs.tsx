// Which dialog each layer over a table is, and how they make way for the player's turn.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Layer, navigation, showLayers } from "../../../browser/navigation";
import { useSource } from "../../../browser/source";
import { Gone, Layers } from "../../../controls/Dialog";
import { dialogPart } from "../../../controls/parts";
import { LedgerDialog } from "../../ledger/LedgerDialog";
import { PERSONAL } from "../../people/dialogs";
import { NightStatistics, OVER_STATISTICS } from "../../stats/part";
import { useTable } from "../context";
import { WayBack } from "../TurnAlert";
import { AddToClub } from "./AddToClub";
import { ChooseGame } from "./ChooseGame";
import { Guide } from "./Guide";
import { AdjustStack, EndGame, MakeHost, Players, RemovePlayer } from "./hosting";
import { HandLink, Invite, MoveSeat } from "./links";
import { Menu } from "./Menu";
import { PastHandsProvider, PastHands, Replay, Review } from "./PastHands";
import { Seal } from "./Seal";
import { AddOn, Leave, Rebuy, SetPinAtTheTable, SignInAtTheTable, YouAtTheTable } from "./seat";

/** Long enough to see that no second turn follows at once. */
const BRING_BACK_MS = 700;

function Statistics() {
  const { id, table } = useTable();
  return <NightStatistics id={id} reader={table.you.player} />;
}

type Fetched = typeof import("../../tournament/dialogs");

const ofATournament = (title: string, name: keyof Fetched) =>
  dialogPart<Layer>(title, async () => (await import("../../tournament/dialogs"))[name]);

const Field = ofATournament("Players and bots", "Field");

const FOR_ANYONE: Record<string, ComponentType<Layer>> = {
  ...PERSONAL,
  you: YouAtTheTable,
  signin: SignInAtTheTable,
  pin: SetPinAtTheTable,
  club: AddToClub,
  menu: Menu,
  ledger: LedgerDialog,
  stats: Statistics,
  ...OVER_STATISTICS,
  guide: Guide,
  choose: ChooseGame,
  seal: Seal,
  invite: Invite,
  move: MoveSeat,
  hands: PastHands,
  replay: Replay,
  review: Review,
  share: HandLink,
  rebuy: Rebuy,
  addon: AddOn,
  leave: Leave,
  everyone: dialogPart("Let them all in?", async () => (await import("./Everyone")).Everyone),
  lobby: ofATournament("Lobby", "Lobby"),
  propose: ofATournament("Propose a deal?", "Propose"),
  deal: ofATournament("A deal", "Deal"),
};
const FOR_THE_HOST: Record<string, ComponentType<Layer>> = {
  players: (layer) => (useTable().table.tournament ? <Field {...layer} /> : <Players />),
  time: ofATournament("Time", "Time"),
  skip: ofATournament("Time", "Skip"),
  settings: dialogPart("Settings", async () => (await import("./ChangeSettings")).ChangeSettings),
  adjust: AdjustStack,
  handover: MakeHost,
  remove: RemovePlayer,
  end: EndGame,
};

export function Dialogs() {
  const { table, myTurn } = useTable();
  const { layers } = useSource(navigation);
  // Opening anything else brings these back, under it.
  const [aside, setAside] = useState<Layer[] | null>(null);
  useEffect(() => {
    const timer = myTurn ? 0 : setTimeout(() => setAside(null), BRING_BACK_MS);
    return () => clearTimeout(timer);
  }, [Boolean(myTurn)]);

  /** A form waits for the turn to end, with what was typed. Anything else just closes. */
  function makeWay() {
    if (document.querySelector("dialog:not(.covered) form :is(input, textarea)")) setAside(layers);
    else showLayers();
  }

  function draw(layer: Layer) {
    const Shown = FOR_ANYONE[layer.name] ?? (table.may.host && FOR_THE_HOST[layer.name]);
    return Shown ? <Shown {...layer} /> : <Gone />;
  }

  return (
    <PastHandsProvider>
      <Layers
        draw={draw}
        aside={aside === layers}
        notice={myTurn && <WayBack turn={myTurn} does={makeWay} />}
      />
    </PastHandsProvider>
  );
}
