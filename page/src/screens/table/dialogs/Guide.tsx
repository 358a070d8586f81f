// One screen for someone who has never played: the rules of the hand in play, and what beats what.

import { Dialog } from "../../../controls/Dialog";
import { Card } from "../../../felt/Card";
import { cardsOf } from "../../../words/cards";
import { useTable } from "../context";

export function Guide() {
  const { house, lobby } = useTable().table;
  const { title, ladders } = house.playing;
  return (
    <Dialog title={title}>
      <div class="rules">
        {house.guide.map((text) => (
          <p>{text}</p>
        ))}
        {lobby.settings.tournament && (
          <p>{house.terms.filter((term) => !house.guide.join().includes(term)).join(" ")}</p>
        )}
      </div>
      {ladders.map(({ title, rungs }) => [
        ladders.length > 1 && <h3>{title}</h3>,
        <ol class="ranks" aria-label={title} style={{ "--rows": Math.ceil(rungs.length / 2) }}>
          {rungs.map(({ name, cards }, nth) => (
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
        </ol>,
      ])}
    </Dialog>
  );
}
