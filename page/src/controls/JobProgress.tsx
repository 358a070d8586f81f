// What stands in for a job's answer: how far it has got, or why there is none.

import type { ComponentChildren } from "preact";
import type { Job } from "../browser/jobs";
import { Awaited } from "./Awaited";
import { Button } from "./Button";

interface Props {
  job: Job<unknown>;
  /** Such as "Solving the flop". */
  doing: string;
  /** More buttons, beside Cancel. */
  children?: ComponentChildren;
}

export function JobProgress({ job, doing, children }: Props) {
  if (job.problem) return <Awaited answer={job} />;
  if (job.stage === "cancelled") {
    return (
      <div class="row">
        <p class="hint grow">Cancelled.</p>
        <Button class="small" does={job.retry}>
          Start again
        </Button>
      </div>
    );
  }
  if (!job.isBusy) return null;
  const words = job.isCutOff
    ? "Reconnecting…"
    : job.isQueued
      ? "Waiting for a turn…"
      : `${doing}…${job.done ? ` ${Math.floor(100 * job.done)}%` : ""}`;
  return (
    <div class="row">
      <div class="grow">
        <p class="hint">{words}</p>
        <progress aria-label={doing} value={job.done} />
      </div>
      {children}
      <Button class="small" does={job.cancel}>
        Cancel
      </Button>
    </div>
  );
}
