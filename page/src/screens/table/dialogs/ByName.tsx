// Which dialog each layer over a table is.

import type { ComponentType } from "preact";
import { type Layer } from "../../../browser/navigation";
import { Gone } from "../../../controls/Dialog";
import { dialogPart } from "../../../controls/parts";
import { LedgerDialog } from "../../ledger/LedgerDialog";
import { PERSONAL } from "../../people/dialogs";
import { NightStatistics, OVER_STATISTICS } from "../../stats/part";
import { Lobby, ofATournament } from "../../tournament/part";
import { useTable } from "../context";
import { AddToClub } from "./AddToClub";
import { ChooseGame } from "./ChooseGame";
import { Guide } from "./Guide";
import { AdjustStack, EndGame, MakeHost, Players, RemovePlayer } from "./hosting";
import { HandLink, Invite, MoveSeat } from "./links";
import { Menu } from "./Menu";
import { PastHands, Replay, Review } from "./PastHands";
import { Seal } from "./Seal";
import { AddOn, Leave, Rebuy, SetPinAtTheTable, SignInAtTheTable, YouAtTheTable } from "./seat";

function Statistics() {
  const { id, table } = useTable();
  return <NightStatistics id={id} reader={table.you.player} />;
}

const Entrants = ofATournament("Players and bots", "Entrants");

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
  lobby: Lobby,
  propose: ofATournament("Propose a deal?", "Propose"),
  deal: ofATournament("A deal", "Deal"),
};
const FOR_THE_HOST: Record<string, ComponentType<Layer>> = {
  players: (layer) => (useTable().table.tournament ? <Entrants {...layer} /> : <Players />),
  time: ofATournament("Time", "Time"),
  skip: ofATournament("Time", "Skip"),
  settings: dialogPart("Settings", async () => (await import("./ChangeSettings")).ChangeSettings),
  adjust: AdjustStack,
  handover: MakeHost,
  remove: RemovePlayer,
  end: EndGame,
};

export function ByName(layer: Layer) {
  const { may } = useTable().table;
  const Shown = FOR_ANYONE[layer.name] ?? (may.host && FOR_THE_HOST[layer.name]);
  return Shown ? <Shown {...layer} /> : <Gone />;
}
