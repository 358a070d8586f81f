// The dock between turns: the latest news, where the player stands, and what he can choose.

import { useEffect, useState } from "preact/hooks";
import { openLayer } from "../../../browser/navigation";
import { Button } from "../../../controls/Button";
import { written } from "../../../words/amounts";
import { chance } from "../../../words/counts";
import { useTable } from "../context";
import { NoteLine } from "../Talk";
import { Choices } from "./Choices";
import { Standing } from "./Standing";
import { Status } from "./Status";

const NEWS_MS = 10_000;
const MOST_CHANCES = 9;

export function Meanwhile() {
  const { play, lastHand } = useTable().table;
  return (
    <div class="meanwhile">
      {play?.odds && play.side_odds.length > 0 ? (
        <PotOdds />
      ) : (
        <>
          <div class="said">
            <News />
            <Status />
          </div>
          <Standing />
          <div class="moves">
            <Choices />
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
function PotOdds() {
  const { deal, play, you } = useTable().table;
  if (!deal || !play?.odds) return null;
  const pots = [play.odds, ...play.side_odds];
  const own = you.holding?.seat;

  /** Where they would not all fit: the favourite, and the player himself. */
  function shown(shares: Array<number | null>) {
    const all = shares.flatMap((share, seat) => (share === null ? [] : [{ share, seat }]));
    const best = all.reduce((a, b) => (b.share > a.share ? b : a));
    const fit = pots.length * all.length <= MOST_CHANCES;
    return fit ? all : all.filter((each) => each === best || each.seat === own);
  }

  return (
    <ul class="pot-odds" aria-label="Chances, pot by pot" tabIndex={0}>
      {pots.map((shares, nth) => (
        <li>
          <b>
            {nth ? "Side pot" : "Main pot"} {written(play.pots[nth].amount, deal.form.unit)}
          </b>
          {shown(shares).map(({ share, seat }) => (
            <span class={seat === own ? "own" : undefined}>
              {" "}
              <bdi class="clip">{seat === own ? "You" : deal.players[seat].name}</bdi>{" "}
              {chance(share)}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}
