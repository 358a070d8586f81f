// A hand's result, pot by pot. Tapping one lights only the cards that won it.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes } from "../controls/Button";
import type { Award, Story } from "../protocol";
import { written } from "../words/amounts";
import { otherResults, winningHand } from "../words/log";

interface Props {
  story: Story;
  picked: number | null;
  pick: (nth: number | null) => void;
}

export function Result({ story, picked, pick }: Props) {
  const { awards } = story.play;
  const isSingle = awards.length < 2;
  const list = useRef<HTMLUListElement>(null);
  const [overflows, setOverflows] = useState(false);
  const [isSpread, setSpread] = useState(false);
  useLayoutEffect(() => {
    const { scrollHeight, clientHeight } = list.current as HTMLElement;
    // The button takes room of its own, so once it is needed it stays.
    if (scrollHeight > clientHeight + 2) setOverflows(true);
  });
  return (
    <div class={classes("result", isSingle && "single", isSpread && "spread")}>
      <ul ref={list} aria-label="Result" tabIndex={0}>
        {awards.map((award, nth) => (
          <li>
            {isSingle ? (
              <AwardWords story={story} award={award} />
            ) : (
              <Button
                aria-pressed={picked === nth}
                does={() => {
                  pick(picked === nth ? null : nth);
                  setSpread(false);
                }}
              >
                {/* A name that starts "Pot" is the size of a bet. */}
                {award.title.startsWith("Pot") && <span class="unseen">The </span>}
                <AwardWords story={story} award={award} />
              </Button>
            )}
          </li>
        ))}
        {otherResults(story).map((text) => (
          <li class="other">{text}</li>
        ))}
      </ul>
      {overflows && (
        <Button class="more" does={() => setSpread(!isSpread)}>
          {isSpread ? "Back to the table" : isSingle ? "Show all" : `Show all ${awards.length}`}
        </Button>
      )}
    </div>
  );
}

function AwardWords({ story: { deal, play }, award }: { story: Story; award: Award }) {
  const chips = (amount: number) => <b>{written(amount, deal.form.unit)}</b>;
  const name = (seat: number) => <bdi>{deal.players[seat].name}</bdi>;
  const [first, second] = award.winners;
  return (
    <span class="award">
      <span>
        {(second || play.awards.length > 1) && <small class={award.half}>{award.title} </small>}
        {second ? (
          <>
            {chips(award.amount)} split:{" "}
            {award.winners.map(({ seat, amount }, nth) => (
              <>
                {nth > 0 && ", "}
                <span class="share">
                  {name(seat)} {chips(amount)}
                </span>
              </>
            ))}
          </>
        ) : (
          <span class="share">
            {name(first.seat)} wins {award.amount ? chips(award.amount) : "the hand"}
          </span>
        )}
      </span>{" "}
      <span class="hand">
        {award.amount ? winningHand(deal, award) : "All fold to the big blind"}
      </span>
    </span>
  );
}
