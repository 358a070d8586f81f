// The odds page.

import { useTitle } from "../../browser/title";
import { DrawOdds } from "./DrawOdds";
import { HoldemOdds } from "./HoldemOdds";

export function Odds() {
  useTitle("Odds · homegame");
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
      <main class="columns odds">
        <HoldemOdds />
        <DrawOdds />
      </main>
    </div>
  );
}
