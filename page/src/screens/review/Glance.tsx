// Under the replayed table: the decision that has just been made, or the way to the next one.

import { Button } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import type { ReviewedDecision } from "../../protocol";
import { brief } from "../../words/amounts";
import { counted } from "../../words/counts";
import { roughPercent } from "../../words/shares";
import type { Review } from "./useReview";
import { costOf, verdictOf } from "./words";

export interface Looking {
  review: Review;
  /** The one that the replayer stands at. */
  decision?: ReviewedDecision;
  /** The decisions before and after where it stands. */
  earlier?: ReviewedDecision;
  later?: ReviewedDecision;
  goTo: (decision: ReviewedDecision) => void;
}

/** No verdict is given that the solver is about to replace. */
export function isPending({ job, flop, isStale, isUnsolved }: Review, decision: ReviewedDecision) {
  return isStale || (isUnsolved(decision) && (decision.street === 1 ? flop : job).isBusy);
}

export function Verdict({ review, decision }: { review: Review; decision: ReviewedDecision }) {
  if (!isPending(review, decision))
    return <b class={`verdict is-${decision.verdict}`}>{verdictOf(decision)}</b>;
  return (
    <b class="verdict">{review.job.isBusy || review.flop.isBusy ? "Solving…" : "Not solved"}</b>
  );
}

function mistakesIn(review: Review) {
  const settled = (review.decisions ?? []).filter((each) => !isPending(review, each));
  return settled.filter(({ verdict }) => verdict === "mistake").length;
}

/** It shares a line with the words that tell the hand, and hides them at a decision. */
export function Glance({ review, decision, later, goTo, explain }: Looking & { explain(): void }) {
  const { decisions, job, unit, isStale } = review;
  const next = later ?? decisions?.[0];
  if (!decision || !next) {
    const mistakes = mistakesIn(review);
    const found = mistakes ? `${mistakes} to look at` : counted(decisions?.length ?? 0, "decision");
    return (
      <Button class="to-review" does={() => (next ? goTo(next) : explain())}>
        Review{" "}
        <span class={mistakes ? "down" : undefined}>
          {decisions ? found : job.isBusy ? "working…" : "stopped"}
        </span>
      </Button>
    );
  }
  const { to_call, needed, icm, equity, moves } = decision;
  const figures = [
    to_call ? `Price ${brief(to_call, unit)}` : "Nothing to call",
    needed !== null &&
      to_call &&
      `needed ${roughPercent(icm?.needed ?? needed)}${icm ? " (ICM)" : ""}`,
    equity !== null && !isStale && `${to_call ? "had" : "equity"} ${roughPercent(equity)}`,
  ];
  const cost = isPending(review, decision) ? "" : costOf(decision, unit);
  return (
    <>
      <Button class="grow summed" does={explain}>
        <span class="row">
          <Verdict {...{ review, decision }} />{" "}
          <span class="grow clip">{cost || moves.find(({ played }) => played)?.label}</span>{" "}
          <span class="why">Why?</span>
        </span>{" "}
        <span>{figures.filter(Boolean).join(" · ")}</span>
      </Button>
      {next !== decision && (
        <Button class="onward" aria-label="Next decision" does={() => goTo(next)} data-repeats>
          <Icon name="forward" />
        </Button>
      )}
    </>
  );
}
