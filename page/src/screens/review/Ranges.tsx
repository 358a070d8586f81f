// The hands that a review takes each player to hold, which the reader may change.

import { useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { AS_TYPED, Field, Form } from "../../controls/Form";
import { HandGrid, startingHands } from "../../controls/HandGrid";
import type { AssumedRange, ReviewedDecision } from "../../protocol";
import { RangeGrid } from "../../controls/RangeGrid";
import { roughPercent } from "../../words/shares";
import type { Review } from "./useReview";

const HANDS = startingHands();

interface Props {
  review: Review;
  decision: ReviewedDecision;
}

/** The opponents' come first. */
export function Ranges({ review, decision }: Props) {
  const isOwn = ({ seat }: AssumedRange) => Number(seat === review.seat);
  const ranges = [...decision.ranges].sort((a, b) => isOwn(a) - isOwn(b));
  return (
    <>
      {ranges.map((range) => (
        <Range key={range.seat} {...{ review, decision, range }} />
      ))}
    </>
  );
}

function Range({ review, decision, range }: Props & { range: AssumedRange }) {
  const { seat, street, name, words, text, grid, given } = range;
  const [draft, setDraft] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  const element = useRef<HTMLDetailsElement>(null);
  const title = seat === review.seat ? "Your range" : `${name}'s range`;
  // One that the room has refused is still there to be put right.
  const typed = review.given.find((each) => each.seat === seat && each.street === street)?.text;
  const edit = () => setDraft(typed ?? text);
  if (!text) {
    return (
      <p class="hint">
        <b>{title}:</b> {words}
      </p>
    );
  }
  function give(text?: string) {
    review.give(seat, street, text);
    setDraft(null);
    element.current?.parentElement?.scrollTo(0, 0); // to the verdict, which is what will change
  }
  return (
    <details
      ref={element}
      class="range"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        {title} <span class="hint">{given ? "as you changed it" : "as assumed"}</span>
      </summary>
      {isOpen && draft === null && (
        <div class="stack">
          <p class="hint">{words}. The brighter a hand, the likelier.</p>
          <Likely grid={grid} tap={edit} />
          <div class="row wrap">
            <Button class="small grow" does={edit}>
              Change<span class="unseen"> {title}</span>
            </Button>
            {given && (
              <Button class="small grow" does={() => give()}>
                Back to the assumed
              </Button>
            )}
          </div>
        </div>
      )}
      {isOpen && draft !== null && (
        <Form sends={() => give(draft)}>
          <Field
            name="range"
            label={street ? `${title} as the ${decision.street_name} began` : title}
            hint="Tap hands below, or type them: TT+, AJs+, KQo:0.5"
          >
            {(attributes) => (
              <textarea
                rows={2}
                value={draft}
                onInput={({ currentTarget }) => setDraft(currentTarget.value)}
                {...AS_TYPED}
                {...attributes}
              />
            )}
          </Field>
          <RangeGrid game="nlhe" ranks={13} range={draft} change={setDraft} />
          <div class="row">
            <Button class="small" does={() => setDraft(null)}>
              Cancel
            </Button>
            <Button class="small" does={() => setDraft("")}>
              Clear
            </Button>
            <button class="small primary grow" disabled={!draft.trim()}>
              Use this range
            </button>
          </div>
        </Form>
      )}
    </details>
  );
}

function Likely({ grid, tap }: { grid: number[]; tap: () => void }) {
  const most = Math.max(...grid);
  function look(hand: string) {
    const weight = grid[HANDS.indexOf(hand)] / most || 0;
    return {
      pressed: weight > 0.6 || (weight > 0.1 && ("mixed" as const)),
      says: roughPercent(weight),
    };
  }
  return <HandGrid look={look} tap={tap} />;
}
