// One decision in full: what it was, what it was worth, and what that rests on.

import { Button, classes } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import { JobProgress } from "../../controls/JobProgress";
import { CardRow } from "../../felt/Card";
import type { ReviewedDecision, Unit } from "../../protocol";
import { written } from "../../words/amounts";
import { cardText, highFirst } from "../../words/cards";
import { capitalised, counted } from "../../words/counts";
import { roughPercent } from "../../words/shares";
import { studyLink } from "../study/address";
import { type Looking, Verdict, isPending } from "./Glance";
import { Ranges } from "./Ranges";
import type { Review } from "./useReview";
import { average } from "./words";

export const HeldCards = ({ decision: { cards, boards } }: { decision: ReviewedDecision }) => (
  <span class="row wrap held-cards">
    {[highFirst(cards), ...boards].map((some) => some.length > 0 && <CardRow cards={some} />)}
  </span>
);

/** The way from one decision to another, over the one that is being looked at. */
export function Decisions(looking: Looking) {
  const { review, decision, earlier, later, goTo } = looking;
  const { decisions, job } = review;
  if (!decisions) return <JobProgress job={job} doing="Reviewing" />;
  if (!decisions.length) return <p class="hint">There was no decision to make in this hand.</p>;
  if (!decision) {
    return (
      <>
        <h3>Review: {counted(decisions.length, "decision")}</h3>
        {decisions.map((each) => (
          <Button class="row listed" does={() => goTo(each)}>
            <span class="grow">
              {capitalised(each.street_name)}: {each.moves.find(({ played }) => played)?.label}
            </span>{" "}
            <Verdict review={review} decision={each} />
          </Button>
        ))}
      </>
    );
  }
  const step = (label: string, icon: "back" | "forward", to?: ReviewedDecision) => (
    <Button class="onward" aria-label={label} disabled={!to} does={() => goTo(to!)} data-repeats>
      <Icon name={icon} />
    </Button>
  );
  return (
    <>
      <div class="row">
        {step("Earlier decision", "back", earlier)}
        <h3 class="grow which">
          {capitalised(decision.street_name)} · {decisions.indexOf(decision) + 1} of{" "}
          {decisions.length}
        </h3>
        {step("Later decision", "forward", later)}
      </div>
      <Decision key={decision.event} review={review} decision={decision} />
    </>
  );
}

function Decision({ review, decision }: { review: Review; decision: ReviewedDecision }) {
  const { situation, judgement, reason, notes } = decision;
  const isSettled = !isPending(review, decision);
  return (
    <>
      <HeldCards decision={decision} />
      <p>{situation}</p>
      <p aria-live="polite">
        <Verdict {...{ review, decision }} /> {isSettled && <b>{judgement}</b>}{" "}
        {isSettled && reason}
      </p>
      <Solving {...{ review, decision }} />
      <Reckoning decision={decision} unit={review.unit} isStale={review.isStale} />
      {isSettled && <Moves decision={decision} unit={review.unit} />}
      <Ranges {...{ review, decision }} />
      {!review.isStale && <StudyLink decision={decision} />}
      {isSettled && notes.length > 0 && <p class="hint">{notes.join(" ")}</p>}
    </>
  );
}

function Solving({ review, decision }: { review: Review; decision: ReviewedDecision }) {
  const { job, flop, isStale, given } = review;
  if (isStale && job.problem && given.length) {
    return (
      <div class="row">
        <p class="grow problem" role="alert">
          {job.problem.message}
        </p>
        <Button class="small" does={review.forgetGiven}>
          Undo my ranges
        </Button>
      </div>
    );
  }
  if (!isStale && !review.isUnsolved(decision)) return null;
  if (isStale || decision.street > 1)
    return (
      <JobProgress
        job={job}
        doing={isStale ? "Working it out again" : `Solving the ${decision.street_name}`}
      />
    );
  if (flop.value) return <p class="problem">The flop was not solved. The note below says why.</p>;
  if (flop.stage !== "none") return <JobProgress job={flop} doing="Solving the flop" />;
  return (
    <div class="row">
      <p class="grow hint">This is an estimate. A flop may take a minute to solve.</p>
      <Button class="small primary" does={review.solveFlop}>
        Solve the flop
      </Button>
    </div>
  );
}

/** In a tab of its own, so that nobody leaves his table or loses his file. */
function StudyLink({ decision: { spot, ranges, cards } }: { decision: ReviewedDecision }) {
  if (!spot) return null;
  const link = studyLink({
    ...{ first: spot.ranges[0], second: spot.ranges[1], pot: spot.pot, stack: spot.stack },
    ...{ game: spot.game, bb: spot.big_blind },
    // Several sizes on each street of a flop would not fit in the room, so it chooses.
    ...(spot.board.length > 3 && { bets: spot.bets.join(), raises: spot.raises.join() }),
    board: spot.board.map(cardText).join(""),
    line: spot.played.join(),
    hand: highFirst(cards).map(cardText).join(""),
    names: spot.seats.map((seat) => ranges.find((range) => range.seat === seat)?.name ?? ""),
  });
  return (
    <a class="button" href={link} target="_blank">
      Open in the study page
    </a>
  );
}

function Reckoning(props: { decision: ReviewedDecision; unit: Unit; isStale: boolean }) {
  const { decision, unit, isStale } = props;
  const { to_call, pot, needed, equity, icm } = decision;
  const figure = (name: string, value: string, note: string) => (
    <div>
      <dt>{name}</dt>
      <dd>
        <b>{value}</b> {note}
      </dd>
    </div>
  );
  const inChips = needed === null || !to_call ? "" : roughPercent(needed);
  return (
    <dl class="reckoning">
      {figure("Price", to_call ? written(to_call, unit) : "Free", `pot ${written(pot, unit)}`)}
      {inChips &&
        (icm
          ? figure("You needed", roughPercent(icm.needed), `by ICM; ${inChips} in chips`)
          : figure("You needed", inChips, "to break even"))}
      {equity !== null &&
        figure("Your equity", isStale ? "…" : roughPercent(equity), "against likely hands")}
    </dl>
  );
}

function Moves({ decision: { moves, basis }, unit }: { decision: ReviewedDecision; unit: Unit }) {
  const hasChances = moves.some(({ chance }) => chance !== null);
  const hasValues = moves.some(({ value }) => value !== null);
  if (!hasChances && !hasValues) return null;
  return (
    <table class="choices-made">
      <thead>
        <tr>
          <th scope="col">With your cards</th>
          {hasChances && <th scope="col">{basis === "solver" ? "The solver" : "The bots"}</th>}
          {hasValues && <th scope="col">Worth</th>}
        </tr>
      </thead>
      <tbody>
        {moves.map(({ label, chance, value, played, best }) => (
          <tr class={classes(played && "played")}>
            <th scope="row">
              {label} {played && <span class="yours">you</span>}
            </th>
            {hasChances && (
              <td class="often" style={{ "--chance": chance ?? 0 }}>
                {chance === null ? "" : `${Math.round(100 * chance)}%`}
              </td>
            )}
            {hasValues && (
              <td class={classes(best && "up")}>{value !== null && average(value, unit)}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
