// Under the replayed table: the decision that has just been made, or the way to the next one.

import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import type { ReviewedDecision } from "../../protocol";
import { brief } from "../../words/amounts";
import { counted } from "../../words/counts";
import type { Review } from "./useReview";
import { costOf, share, verdictOf } from "./words";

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
    return <b class={`verdict ${decision.verdict}`}>{verdictOf(decision)}</b>;
  return (
    <b class="verdict">{review.job.isBusy || review.flop.isBusy ? "Solving…" : "Not solved"}</b>
  );
}

export function tally(review: Review) {
  const decisions = review.decisions ?? [];
  const settled = decisions.filter((each) => !isPending(review, each));
  const mistakes = settled.filter(({ verdict }) => verdict === "mistake").length;
  const found = mistakes ? `, ${mistakes} to look at` : "";
  return counted(decisions.length, "decision") + found;
}

export function Glance({ review, decision, later, goTo, explain }: Looking & { explain(): void }) {
  const { decisions, job, unit, isStale } = review;
  if (!decisions?.length) {
    const words = job.isCutOff ? "Reconnecting…" : "Reviewing…";
    return (
      <div class="glance">
        {job.problem ? (
          <Awaited answer={job} />
        ) : (
          <p class="hint">{decisions ? "There was no decision to make in this hand." : words}</p>
        )}
      </div>
    );
  }
  const next = later ?? decisions[0];
  if (!decision) {
    return (
      <div class="glance">
        <Button class="grow" does={() => goTo(next)}>
          Review: {tally(review)}
        </Button>
      </div>
    );
  }
  const { to_call, needed, icm, equity } = decision;
  const figures = [
    to_call ? `Price ${brief(to_call, unit)}` : "Nothing to call",
    needed !== null && to_call && `needed ${share(icm?.needed ?? needed)}${icm ? " (ICM)" : ""}`,
    equity !== null && !isStale && `${to_call ? "had" : "equity"} ${share(equity)}`,
  ];
  return (
    <div class="glance">
      <Button class="grow said" does={explain}>
        <span class="row">
          <Verdict {...{ review, decision }} />{" "}
          <span class="grow clip">{!isPending(review, decision) && costOf(decision, unit)}</span>{" "}
          <span class="why">Why?</span>
        </span>{" "}
        <span>{figures.filter(Boolean).join(" · ")}</span>
      </Button>
      {decisions.length > 1 && (
        <Button class="onward" aria-label="Next decision" does={() => goTo(next)} data-repeats>
          <Icon name="forward" />
        </Button>
      )}
    </div>
  );
}
