// A club's page: the game that is on, and its standings, nights, balance and members.

import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { get, post } from "../../browser/api";
import { useMe } from "../../browser/me";
import { type Layer, openLayer } from "../../browser/navigation";
import { useTitle } from "../../browser/title";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Gone, Layers } from "../../controls/Dialog";
import type { Refused } from "../../controls/refusals";
import { Tabs } from "../../controls/Tabs";
import type { ClubCommand, ClubPage, Listed } from "../../protocol";
import { PERSONAL, YouButton } from "../people/dialogs";
import { OVER_STATISTICS, SeasonStatistics } from "../stats/part";
import { Balance } from "./Balance";
import { ClubContext, useClub } from "./context";
import { FOR_ANYONE, FOR_ORGANISERS } from "./dialogs";
import { useDroppedFiles } from "./Import";
import { Members } from "./Members";
import { Nights } from "./Nights";
import { Standings } from "./Standings";
import { Tonight } from "./Tonight";
import { Welcome } from "./Welcome";

const REFRESH_MS = 5000;
const TABS = ["Standings", "Nights", "Balance", "Members"] as const;

/** The page, kept fresh while it is in view. `pages` is how many more pages of nights are wanted. */
function usePage(id: string, season: number, pages: number, who: unknown) {
  const [got, setGot] = useState<{ club?: ClubPage; nights?: Listed[]; problem?: Refused }>({});
  const asked = useRef(0);

  async function refresh() {
    const nth = ++asked.current;
    try {
      const club = await get<ClubPage>(`/api/clubs/${id}/seasons/${season}`);
      const nights = [...club.nights];
      for (let page = 0; page < pages && nights.length < club.night_count; page++)
        nights.push(...(await get<Listed[]>(`/api/clubs/${id}/nights/after/${nights.length}`)));
      if (nth === asked.current) setGot({ club, nights });
    } catch (error) {
      const problem = error as Refused;
      if (nth === asked.current)
        setGot((old) => ({ ...(problem.field === "club" ? {} : old), problem }));
    }
  }

  useEffect(() => {
    const look = () => document.hidden || refresh();
    const timer = setInterval(look, REFRESH_MS * (1 + pages));
    document.addEventListener("visibilitychange", look);
    refresh();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, [season, pages, who]);
  return { ...got, refresh };
}

function Statistics() {
  const { id, club } = useClub();
  return (
    <SeasonStatistics id={id} season={club.seasons[club.season - 1]} reader={club.you?.member} />
  );
}

export function Club({ id }: { id: string }) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Standings");
  // Season 0 is whichever is the latest.
  const [season, setSeason] = useState(0);
  const [pages, setPages] = useState(0);
  const { club, nights, problem, refresh } = usePage(id, season, pages, useMe());
  useTitle(`${club?.name ?? "Club"} · homegame`);
  useDroppedFiles(!!club?.organises);
  const awaited = <Awaited answer={{ problem, retry: refresh }} />;
  if (!club || !nights) {
    return (
      <main class="doorstep">
        <div class="panel">
          {problem?.field === "club" ? <p>{problem.message}</p> : awaited}
          <a href="/">Front page</a>
        </div>
      </main>
    );
  }

  const names = new Map(club.members.map((member) => [member.id, member.name]));
  const visiting = {
    ...{ id, club, nights, refresh },
    showStandings: () => setTab("Standings"),
    nameOf: (member: string) => names.get(member) ?? "",
    ask: (command: ClubCommand) =>
      post(`/api/clubs/${id}`, command).finally(refresh) as Promise<void>,
  };
  function draw(layer: Layer) {
    const dialogs: Record<string, ComponentType<Layer>> = {
      ...PERSONAL,
      ...FOR_ANYONE,
      ...OVER_STATISTICS,
      stats: Statistics,
      ...(club?.organises && FOR_ORGANISERS),
    };
    const Shown = dialogs[layer.name];
    return Shown ? <Shown {...layer} /> : <Gone />;
  }

  return (
    <ClubContext.Provider value={visiting}>
      <div class="page club">
        <YouButton />
        <header class="club-head">
          <a href="/" aria-label="Front page">
            <img src="/static/icon.svg" alt="" width="32" height="32" />
          </a>
          <h1>{club.name}</h1>
        </header>
        <main class="columns">
          <div class="stack">
            {problem && awaited}
            <Welcome />
            <Tonight />
            <Button does={() => openLayer({ name: "invite" })}>Share the club's link</Button>
          </div>
          <section class="panel">
            <Tabs names={TABS} chosen={tab} choose={setTab} />
            <div class="stack" role="tabpanel" aria-label={tab}>
              {tab === "Standings" && <Standings choose={setSeason} />}
              {tab === "Nights" && <Nights older={() => setPages(pages + 1)} />}
              {tab === "Balance" && <Balance />}
              {tab === "Members" && <Members />}
            </div>
          </section>
        </main>
        <Layers draw={draw} />
      </div>
    </ClubContext.Provider>
  );
}
