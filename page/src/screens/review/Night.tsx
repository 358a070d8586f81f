// "Review my night": the costliest decisions, each a tap from its moment in the replayer.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { secretFor } from "../../browser/api";
import { type JobOrder, useJob } from "../../browser/jobs";
import { openLayer } from "../../browser/navigation";
import { useSource } from "../../browser/source";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import { Dialog } from "../../controls/Dialog";
import { JobProgress } from "../../controls/JobProgress";
import type { CostlyDecision, NightReview, Story } from "../../protocol";
import { capitalised } from "../../words/counts";
import { HeldCards } from "./Decision";
import { REVIEW_MY_NIGHT } from "./part";
import { chosenPlayer, fromTheNight, handKey, seatOf } from "./useReview";
import { costOf, verdictOf } from "./words";

const MOST_HANDS = 1000;

/** The dialog closes whenever the player's turn comes, and is not worked out again for that. */
let latest: { about: unknown[]; night: NightReview } | undefined;

interface Props {
  /** The review is the same for as long as all of these are. */
  about: unknown[];
  order: () => JobOrder;
  /** The hand's id in the replayer, and its name for `handKey`. */
  find: (costly: CostlyDecision) => [id: number, name: string];
  children?: ComponentChildren;
}

function Night({ about, order, find, children }: Props) {
  const [known] = useState(() => latest?.about.every((each, nth) => each === about[nth]) && latest);
  const job = useJob<NightReview, string>(known ? null : "night", order);
  const night = known ? known.night : job.value;
  if (job.value && job.value.stopped !== "interrupt") latest = { about, night: job.value };

  function open(costly: CostlyDecision) {
    const [hand, name] = find(costly);
    const { event } = costly.decision;
    if (costly.decision.basis === "solver")
      fromTheNight.set(`${handKey(name, costly.seat)} ${event}`, costly.decision);
    openLayer({ name: "replay", hand, event });
  }

  return (
    <Dialog title={REVIEW_MY_NIGHT} class="tall">
      {children}
      <JobProgress job={job} doing={job.news ?? "Reading your hands"} />
      {job.isBusy && (
        <>
          <p class="hint">
            Each decision is judged by what you could know then, and not by how the hand came out.
            This takes up to a minute.
          </p>
          {job.done > 0 && <Button does={job.stop}>Show what is found so far</Button>}
        </>
      )}
      {night && (
        <>
          <p role="status">{night.summary}</p>
          <ol class="costliest">
            {night.costliest.map((costly) => (
              <li>
                <Button does={() => open(costly)}>
                  <Costly costly={costly} />
                </Button>
              </li>
            ))}
          </ol>
          {night.notes.length > 0 && <p class="hint">{night.notes.join(" ")}</p>}
          {night.stopped === "interrupt" && <Button does={job.retry}>Review all of it</Button>}
        </>
      )}
    </Dialog>
  );
}

function Costly({ costly: { number, decision, currency, decimals } }: { costly: CostlyDecision }) {
  return (
    <>
      <span class="row wrap">
        <b class="grow">#{number}</b>{" "}
        <b class={`verdict is-${decision.verdict}`}>
          {capitalised(costOf(decision, { currency, decimals }) || verdictOf(decision))}
        </b>
      </span>
      <HeldCards decision={decision} /> <span>{decision.situation}</span>{" "}
      <b>{decision.judgement}</b> <span>{decision.reason}</span>{" "}
      <span class="row">
        <span class="grow hint">{decision.estimate ? "An estimate" : "By the solver"}</span>{" "}
        <span class="why">Replay it</span>
      </span>
    </>
  );
}

/** It holds still while it is open: a new hand would move the rows under a finger. */
export function OfTable({ id, reader, hands }: { id: string; reader: unknown; hands: number }) {
  const [upTo] = useState(hands);
  return (
    <Night
      key={String(reader)}
      about={[id, reader, upTo]}
      order={() => ({ path: `/api/tables/${id}/review`, body: {}, secret: secretFor(id) })}
      find={({ number }) => [Number(number), `${id} ${number}`]}
    />
  );
}

/** Whose hands can be reviewed, the most first: those whose own histories these are, if any. */
function playersIn(stories: Story[]) {
  const hasHero = stories.some(({ seat }) => seat !== null);
  const counts = new Map<string, number>();
  for (const { seat, holdings, deal } of stories) {
    for (const each of hasHero ? [seat] : holdings.map((own) => own.seat)) {
      const name = deal.players[each ?? -1]?.name;
      if (name) counts.set(name, 1 + (counts.get(name) ?? 0));
    }
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

export function OfFiles({ stories }: { stories: Story[] }) {
  const names = useMemo(() => playersIn(stories), [stories]);
  const chosen = useSource(chosenPlayer);
  const player = names.includes(chosen) ? chosen : names[0];
  const all = stories.flatMap((story, nth) => {
    const [seat, sealed] = [seatOf(story, player), story.account?.sealed];
    const isHis = seat !== null && story.deal.players[seat].name === player;
    return isHis && sealed ? [{ id: nth + 1, sealed, seat }] : [];
  });
  const hands = all.slice(-MOST_HANDS);
  if (!hands.length) {
    return (
      <Dialog title={REVIEW_MY_NIGHT}>
        <p>A review needs a player's own cards, and no finished hand here has them.</p>
      </Dialog>
    );
  }
  const body = () => ({ hands: hands.map(({ sealed, seat }) => [sealed, seat]) });
  function find({ hand }: CostlyDecision): [number, string] {
    chosenPlayer.set(player);
    return [hands[hand].id, hands[hand].sealed];
  }
  return (
    <Night
      key={player}
      about={[stories, player]}
      order={() => ({ path: "/api/review/night", body: body() })}
      find={find}
    >
      {names.length > 1 && (
        <Select
          label="Whose decisions"
          options={names.map((name) => [name, name])}
          value={player}
          change={(name) => chosenPlayer.set(name)}
        />
      )}
      {all.length > hands.length && <p class="hint">Only the last 1,000 hands are reviewed.</p>}
    </Night>
  );
}
