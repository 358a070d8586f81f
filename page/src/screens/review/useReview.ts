// The review of the hand in the replayer: what is known so far, and what the reader has changed.

import { useRef, useState } from "preact/hooks";
import { secretFor } from "../../browser/api";
import { type JobOrder, useJob } from "../../browser/jobs";
import { Source, useSource } from "../../browser/source";
import type { GivenRange, HandReview, ReviewedDecision, Story } from "../../protocol";

/** Someone who is only leafing through the hands starts no job. */
const LEAFING_MS = 200;

/** Whom to review, in a file that is nobody's own history. */
export const chosenPlayer = new Source("");

/** What the night's review has solved, a flop perhaps, stands in the replayer too. */
export const fromTheNight = new Map<string, ReviewedDecision>();

export const handKey = (hand: string, seat: number) => `${seat} ${hand}`;

export function seatOf({ seat, account, holdings, deal }: Story, chosen: string) {
  if (seat !== null || !account) return seat;
  return holdings.find((own) => deal.players[own.seat].name === chosen)?.seat ?? null;
}

function subjectOf(story: Story | undefined, table: string | undefined, chosen: string) {
  const seat = story?.play.result && !story.play.result.void ? seatOf(story, chosen) : null;
  if (!story || seat === null) return null;
  const sealed = story.account?.sealed;
  const path = `/api/tables/${table}/hands/${story.deal.number}/review`;
  const order = (asked: object): JobOrder =>
    sealed
      ? { path: "/api/review/hand", body: { ...asked, hand: sealed, seat } }
      : { path, body: asked, secret: secretFor(table) };
  const key = handKey(sealed ?? `${table} ${story.deal.number}`, seat);
  return sealed || table ? { key, order, seat, unit: story.deal.form.unit } : null;
}

const UNCHANGED = { key: "", ranges: [] as GivenRange[], flops: false };

export function useReview(story: Story | undefined, table: string | undefined) {
  const subject = subjectOf(story, table, useSource(chosenPlayer));
  const key = subject?.key ?? "";
  const [changed, change] = useState(UNCHANGED);
  const { ranges, flops } = changed.key === key ? changed : UNCHANGED;
  const question = subject && [key, ranges];
  const job = useJob<HandReview, HandReview>(
    question,
    () => subject!.order({ ranges }),
    LEAFING_MS,
  );
  const flop = useJob<HandReview>(flops ? question : null, () => subject!.order({ ranges, flops }));

  const current = flop.value ?? job.value ?? job.news;
  // While a changed range is worked out, or if the solving is cancelled, the page holds still.
  const last = useRef<{ key: string; ranges: GivenRange[]; review: HandReview }>(undefined);
  if (current) last.current = { key, ranges, review: current };
  if (!subject) return null;
  const known = last.current?.key === key ? last.current : undefined;
  const isAsTheNightHadIt = !ranges.length && !flop.value;
  return {
    ...{ job, flop, seat: subject.seat, unit: subject.unit },
    decisions: known?.review.decisions.map(
      (each) => (isAsTheNightHadIt && fromTheNight.get(`${key} ${each.event}`)) || each,
    ),
    /** The figures are for ranges that have since been changed. */
    isStale: !!known && known.ranges !== ranges,
    isUnsolved: ({ street_name, basis }: ReviewedDecision) =>
      basis !== "solver" && !!known?.review.unsolved.includes(street_name),
    given: ranges,
    solveFlop: () => change({ key, ranges, flops: true }),
    /** With no text, the range is the assumed one again. */
    give(seat: number, street: number, text?: string) {
      const others = ranges.filter((range) => range.seat !== seat || range.street !== street);
      const all = text === undefined ? others : [...others, { seat, street, text }];
      change({ key, ranges: all, flops: false });
    },
    forgetGiven: () => change(UNCHANGED),
  };
}

export type Review = NonNullable<ReturnType<typeof useReview>>;
