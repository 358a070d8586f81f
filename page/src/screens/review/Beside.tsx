// Where a hand's review goes in the replayer: beside the table if there is room, or else over it.

import { useEffect, useState } from "preact/hooks";
import { useSource } from "../../browser/source";
import { Select } from "../../controls/choices";
import type { ReviewedDecision, Story } from "../../protocol";
import type { Looking } from "./Glance";
import { type Review, chosenPlayer, seatOf } from "./useReview";

const WIDE = matchMedia("(min-width: 1000px) and (min-height: 560px)");

export function useIsWide() {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const listener = () => setWide(WIDE.matches);
    WIDE.addEventListener("change", listener);
    return () => WIDE.removeEventListener("change", listener);
  }, []);
  return isWide;
}

/** `happened` is how many of the hand's events the replayer has shown. */
export function lookingAt(
  review: Review,
  happened: number,
  goTo: (decision: ReviewedDecision) => void,
): Looking {
  const all = review.decisions ?? [];
  return {
    ...{ review, goTo },
    decision: all.find(({ event }) => event + 1 === happened),
    earlier: all.filter(({ event }) => event + 1 < happened).at(-1),
    later: all.find(({ event }) => event + 1 > happened),
  };
}

/** For a file that is nobody's own history, but has players' cards. */
export function WhoseReview({ story }: { story: Story }) {
  const chosen = useSource(chosenPlayer);
  if (story.seat !== null || !story.account?.sealed || !story.holdings.length) return null;
  const names = story.holdings.map(({ seat }) => story.deal.players[seat].name);
  return (
    <Select
      label="Whose decisions"
      options={[["", "Review a player…"], ...names.map((name) => [name, name] as const)]}
      value={seatOf(story, chosen) === null ? "" : chosen}
      change={(name) => chosenPlayer.set(name)}
    />
  );
}
