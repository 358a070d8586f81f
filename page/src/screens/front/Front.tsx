// The front page: a new table, this browser's tables, and history files to replay.

import { useRoom } from "../../browser/api";
import { useTitle } from "../../browser/title";
import { visits } from "../../browser/visits";
import { type Layer, openLayer } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Layers } from "../../controls/Dialog";
import { NewClub } from "../club/NewClub";
import { PERSONAL, YouButton } from "../people/dialogs";
import { Awaited } from "../../controls/Awaited";
import { Card } from "../../felt/Card";
import { cardsOf } from "../../words/cards";
import { useHistoryFiles } from "./HistoryFiles";
import { NewTable } from "./NewTable";
import { YourTables } from "./YourTables";

const LAYERS: typeof PERSONAL = { ...PERSONAL, newclub: NewClub };

const VIRTUES = {
  "Nothing to install":
    "Friends open the link on a phone and type a name. Bots can fill the empty seats.",
  "Your house rules":
    "Hold'em, Omaha, stud and draw, mixes and dealer's choice. Straddles, bomb pots, or a tournament.",
  "A deal that you can check":
    "Every browser helps to shuffle, then checks each card that it sees.",
  "Settling up is done for you": "The ledger says who pays whom, in the fewest transfers.",
};

export function Front() {
  useTitle("homegame");
  const room = useRoom();
  const files = useHistoryFiles();
  function draw(layer: Layer) {
    const Shown = LAYERS[layer.name];
    return Shown ? <Shown {...layer} /> : files.draw(layer);
  }
  return (
    <div class="page">
      <YouButton />
      <header class="masthead">
        {/* With tables to list, a phone needs this room to keep the games in view. */}
        <div class="fan" aria-hidden="true" hidden={Object.keys(visits()).length > 0}>
          {cardsOf("TsJsQsKsAs").map((card, nth) => (
            <Card card={card} nth={nth} />
          ))}
        </div>
        <h1>homegame</h1>
        <p>Poker with your friends. Make a table and send them the link.</p>
      </header>
      <main class="columns">
        <YourTables />
        <section class="panel">
          <h2>New table</h2>
          {room.value ? <NewTable room={room.value} /> : <Awaited answer={room} />}
        </section>
        <div class="stack">
          <section class="panel">
            <h2>Play every week?</h2>
            <p>
              A club is one lasting link for your group, with every night, the standings and who
              owes whom.
            </p>
            <Button does={() => openLayer({ name: "newclub" })}>Start a club</Button>
          </section>
          <section class="panel">
            <h2>A night of poker, from one link</h2>
            <ul class="virtues">
              {Object.entries(VIRTUES).map(([title, text]) => (
                <li>
                  <b>{title}</b> {text}
                </li>
              ))}
            </ul>
          </section>
          <section class="panel">
            <h2>Study</h2>
            <p>
              <a href="/odds">Work out the odds</a> of hands, ranges and draws, or{" "}
              <a href="/study">solve a spot</a> and see how each hand plays it.
            </p>
            {files.picker}
          </section>
          <p class="hint">No accounts. The room keeps score and moves no real money.</p>
        </div>
      </main>
      <Layers draw={draw} />
    </div>
  );
}
