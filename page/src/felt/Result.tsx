// A hand's result, pot by pot. Tapping one lights only the cards that won it.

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
  return (
    <ul class={classes("result", isSingle && "single")} aria-label="Result" tabIndex={0}>
      {awards.map((award, nth) => (
        <li>
          {isSingle ? (
            <AwardWords story={story} award={award} />
          ) : (
            <Button aria-pressed={picked === nth} does={() => pick(picked === nth ? null : nth)}>
              <AwardWords story={story} award={award} />
            </Button>
          )}
        </li>
      ))}
      {otherResults(story).map((text) => (
        <li class="other">{text}</li>
      ))}
    </ul>
  );
}

function AwardWords({ story: { deal, play }, award }: { story: Story; award: Award }) {
  const chips = (amount: number) => <b>{written(amount, deal.form.unit)}</b>;
  const name = (seat: number) => <bdi>{deal.players[seat].name}</bdi>;
  const [first, second] = award.winners;
  return (
    <span class="award">
      <span>
        {(second || play.awards.length > 1) && <small>{award.title} </small>}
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
      <span class="hand">{award.amount ? winningHand(award) : "All fold to the big blind"}</span>
    </span>
  );
}
