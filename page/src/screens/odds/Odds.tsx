// The odds page.

import { useState } from "preact/hooks";
import { useTitle } from "../../browser/title";
import { Awaited } from "../../controls/Awaited";
import type { OddsForm } from "../../protocol";
import { DrawOdds } from "./DrawOdds";
import { useOdds } from "../../browser/odds";
import { Showdown } from "./Showdown";
import { WhichGame } from "./WhichGame";

export function Odds() {
  useTitle("Odds · homegame");
  const forms = useOdds<OddsForm[]>({ type: "games" });
  const games = forms.value?.map(({ game }) => game) ?? [];
  const [name, choose] = useState("nlhe");
  const form = forms.value?.find(({ game }) => game.name === name);
  return (
    <div class="page">
      <header class="masthead">
        <h1>
          <a href="/">
            <img src="/static/icon.svg" alt="" width="40" height="40" /> homegame
          </a>
        </h1>
        <p>The odds of hands, ranges and draws.</p>
      </header>
      <main>
        {form && <WhichGame games={games} chosen={form.game} choose={choose} />}
        <div class="columns odds">
          <Awaited answer={forms} />
          {form && <Showdown key={name} form={form} />}
          <DrawOdds />
        </div>
      </main>
    </div>
  );
}
