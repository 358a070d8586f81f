// The dock between turns: the latest news, where the player stands, and what he can choose.

import { useEffect, useState } from "preact/hooks";
import { openLayer } from "../../../browser/navigation";
import { Button } from "../../../controls/Button";
import { type Chance, chanceText, chancesIn } from "../../../felt/chances";
import type { Picking } from "../../../felt/sitter";
import type { Story } from "../../../protocol";
import { written } from "../../../words/amounts";
import { counted } from "../../../words/counts";
import { Replayer } from "../../hands/part";
import { useTable } from "../context";
import { Order } from "../Order";
import { NoteLine } from "../Talk";
import { Choices } from "./Choices";
import { Preferences } from "./Preferences";
import { Status } from "./Status";

const NEWS_MS = 10_000;
const MOST_CHANCES = 9;

export function OffTurn({ picking }: { picking?: Picking }) {
  const { story, lastHand } = useTable().table;
  const pots = story ? chancesIn(story) : [];
  useEffect(() => void (lastHand && Replayer.fetchAhead()), [lastHand > 0]);
  const toShow = picking?.to === "show" ? picking.chosen : [];
  return (
    <div class="off-turn">
      {story && pots.length > 1 ? (
        <PotOdds story={story} pots={pots} />
      ) : (
        <>
          <div class="said">
            <News />
            <Status picking={picking} />
          </div>
          <Preferences />
          <div class="moves">
            {toShow.length ? (
              <Order class="primary" command={{ type: "show", hand: lastHand, cards: toShow }}>
                Show {counted(toShow.length, "card")}
              </Order>
            ) : (
              <Choices />
            )}
            {lastHand > 0 && (
              <Button class="look-back" does={() => openLayer({ name: "replay", hand: lastHand })}>
                Last hand
              </Button>
            )}
          </div>
        </>
      )}
    </div>
  );
}

/** The latest line of the chat, for a screen that has no room for all of it. */
function News() {
  const { notes, lobby, newsCame } = useTable().table;
  const note = notes.at(-1);
  const left = newsCame + NEWS_MS - performance.now();
  const [, expire] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => expire(newsCame), left + 50);
    return () => clearTimeout(timer);
  }, [newsCame]);
  const isBanner = lobby.notices.some(({ number }) => number === note?.number);
  return (
    <div class="news" aria-hidden="true">
      {note && left > 0 && !isBanner && <NoteLine key={note.number} note={note} />}
    </div>
  );
}

/** With everyone all-in there is nothing to choose, and each pot has its own contest. */
function PotOdds({ story: { deal, play, seat: own }, pots }: { story: Story; pots: Chance[][] }) {
  /** Where they would not all fit: the favourite, and the player himself. */
  function shown(all: Chance[]) {
    const best = all.reduce((a, b) => ((b.share ?? 0) > (a.share ?? 0) ? b : a));
    const fit = pots.length * all.length <= MOST_CHANCES;
    return fit ? all : all.filter((each) => each === best || each.seat === own);
  }

  return (
    <ul class="pot-odds" aria-label="Chances, pot by pot" tabIndex={0}>
      {pots.map((pot, nth) => (
        <li>
          <b>
            {nth ? "Side pot" : "Main pot"} {written(play.pots[nth].amount, deal.form.unit)}
          </b>
          {shown(pot).map(({ share, seat }) => (
            <span class={seat === own ? "own" : undefined}>
              {" "}
              <bdi class="clip">{seat === own ? "You" : deal.players[seat].name}</bdi>{" "}
              {chanceText({ share, seat })}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
