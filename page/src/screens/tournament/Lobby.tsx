// A tournament's lobby: every stack, every table, the prizes and the levels.

import { useMemo, useState } from "preact/hooks";
import { type Layer, openLayer } from "../../browser/navigation";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Dialog, Gone } from "../../controls/Dialog";
import { Tabs } from "../../controls/Tabs";
import { written } from "../../words/amounts";
import { counted } from "../../words/counts";
import { useTable } from "../table/context";
import { useFinder } from "./finder";
import { Stacks, Tables } from "./lists";
import { useStandings } from "./standings";
import { Structure } from "./Structure";

const TABS: Record<string, string> = {
  players: "Players",
  tables: "Tables",
  structure: "Prizes and levels",
};

export function Lobby(layer: Layer) {
  const { id, table } = useTable();
  const { tournament: board, lobby, house, may, me } = table;
  const answer = useStandings();
  const [chosen, choose] = useState(TABS[layer.id ?? "players"]);
  const { wanted, matches, box } = useFinder(board?.entrants ?? 0);
  const standings = answer.value;
  const found = useMemo(() => standings?.players.filter(matches) ?? [], [standings, wanted]);
  if (!board) return <Gone />;

  const isPlaying = lobby.status === "playing" || lobby.status === "ending";
  const tabs = Object.entries(TABS).filter(
    ([name]) => name !== "tables" || (isPlaying && board.tables > 1),
  );
  const [tab, title] = tabs.find(([, label]) => label === chosen) ?? tabs[0];
  const facts = [
    `${board.entrants} entered`,
    isPlaying && `${board.left} left at ${counted(board.tables, "table")}`,
    `pool ${written(board.pool, house.money)}`,
  ];
  const opens = (name: string, label: string) => (
    <Button key={name} class="small" does={() => openLayer({ name })}>
      {label}
    </Button>
  );
  return (
    <Dialog title="Lobby" class="tall lobby">
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <div class="row wrap">
        {may.add_time && opens("time", "Pause or add time")}
        {may.propose_deal && opens("propose", "Propose a deal")}
        {lobby.status !== "ended" && (
          <a class="button small" href={`/t/${id}/clock`} target="_blank">
            Clock for a TV
          </a>
        )}
      </div>
      <Tabs names={tabs.map(([, label]) => label)} chosen={title} choose={choose} />
      {tab !== "structure" && box}
      <Awaited answer={answer} />
      {standings && (
        <div class="stack" role="tabpanel" aria-label={title}>
          {tab === "players" && (
            <Stacks
              players={found}
              own={wanted ? undefined : standings.players.find(({ player }) => player === me?.id)}
            />
          )}
          {tab === "tables" && <Tables all={standings.players} found={found} />}
          {tab === "structure" && <Structure standings={standings} />}
        </div>
      )}
    </Dialog>
  );
}
