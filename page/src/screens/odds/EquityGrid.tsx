// The equity of each hand in one player's range. A tap on one shows its combinations.

import { useEffect, useRef, useState } from "preact/hooks";
import { Problem } from "../../controls/Form";
import { HandGrid } from "../../controls/HandGrid";
import { CardRow } from "../../felt/Card";
import type { EquitiesByHand, SharesByHand } from "../../protocol";
import { useOdds } from "../../browser/odds";
import { percent, wholePercent } from "../../words/shares";

export function EquityGrid({ question, ranks }: { question: EquitiesByHand; ranks: number }) {
  const { value: odds, problem } = useOdds<SharesByHand>(question);
  const [opened, open] = useState("");
  const detail = odds?.hands[opened];
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => void list.current?.scrollIntoView({ block: "nearest" }), [opened]);
  // An even share is grey, however many play.
  const even = 1 / question.hands.length;
  const heatOf = (share: number) => 0.5 + (share - even) / (2 * (share < even ? even : 1 - even));
  return (
    <>
      <HandGrid
        ranks={ranks}
        look={(hand) => {
          const share = odds?.hands[hand]?.share;
          if (share === undefined) return { disabled: true };
          const label = String(wholePercent(share));
          return { heat: heatOf(share), label, says: percent(share), pressed: hand === opened };
        }}
        tap={open}
      />
      <Problem text={problem?.message} />
      {detail && (
        <ul class="combinations" aria-label={`Combinations of ${opened}`} ref={list}>
          {detail.combinations.map(([cards, share]) => (
            <li>
              <CardRow cards={cards} /> {percent(share)}
            </li>
          ))}
        </ul>
      )}
      <p class="hint">
        {!odds && !problem && "Working out each hand…"}
        {odds && "Each hand's share of the pot, in percent. Tap one for its suits. "}
        {odds &&
          (odds.exact
            ? "These are exact."
            : `Each has a standard error of at most ${percent(odds.stderr)}.`)}
      </p>
    </>
  );
}
