// One screen for someone who has never played: this table's rules, and the hand ranks.

import { Dialog } from "../../../controls/Dialog";
import { Card } from "../../../felt/Card";
import { cardsOf } from "../../../words/cards";
import { useTable } from "../context";

/** After the space come the cards that only break ties. */
const RANKS = {
  "Royal flush": "AsKsQsJsTs",
  "Straight flush": "9h8h7h6h5h",
  "Four of a kind": "QsQhQdQc 4s",
  "Full house": "JsJhJd8c8h",
  Flush: "KdTd7d4d2d",
  Straight: "8c7h6s5d4c",
  "Three of a kind": "7s7h7c Kd2s",
  "Two pair": "AhAc9s9d 3h",
  Pair: "TsTh Kc6d3s",
  "High card": "Ad Js8h5c2d",
};

export function Guide() {
  const { house, lobby } = useTable().table;
  return (
    <Dialog title={house.form.title}>
      <div class="rules">
        {house.guide.map((text) => (
          <p>{text}</p>
        ))}
        {lobby.settings.tournament && <p>{house.terms.join(" ")}</p>}
      </div>
      <ol class="ranks" aria-label="Hands, best first">
        {Object.entries(RANKS).map(([name, cards], nth) => (
          <li>
            {nth + 1}. {name}
            <span class="cards">
              {cards
                .split(" ")
                .map((part, kickers) =>
                  cardsOf(part).map((card) => <Card card={card} look={kickers > 0 && "dull"} />),
                )}
            </span>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
