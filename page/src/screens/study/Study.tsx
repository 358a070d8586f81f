// The study page: a spot is set up and solved, and then its tree is walked.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useJob } from "../../browser/jobs";
import { goTo, navigation, openLayer, showLayers } from "../../browser/navigation";
import { useSource } from "../../browser/source";
import { useTitle } from "../../browser/title";
import { Button } from "../../controls/Button";
import { Layers } from "../../controls/Dialog";
import { JobProgress } from "../../controls/JobProgress";
import { Refused } from "../../controls/refusals";
import { CardRow } from "../../felt/Card";
import type { Solved, StudySpot } from "../../protocol";
import { type Address, readAddress } from "./address";
import { Locks } from "./Locking";
import { Setup } from "./Setup";
import { EXAMPLE } from "./situations";
import { STREETS, cardsIn, spotOf } from "./spot";
import { useAddress } from "./useAddress";
import { Walk } from "./Walk";

function questionOf(address: Address): { spot?: StudySpot; problem?: Refused } {
  try {
    return address.first || address.second ? { spot: spotOf(address) } : {};
  } catch (problem) {
    if (problem instanceof Refused) return { problem };
    throw problem;
  }
}

export function Study() {
  useTitle("Study · homegame");
  const { address, go, open } = useAddress();
  const { spot, problem: misread } = questionOf(address);
  const key = JSON.stringify({ ...address, line: "", hand: "" });
  // The form lies over an answer as a layer, so that Back returns to the answer.
  const isChanging = useSource(navigation).layers.length > 0;
  const job = useJob<Solved, number>(spot ?? null, () => ({
    path: "/api/study",
    body: spot,
    keeps: true,
  }));
  const problem = misread ?? job.problem;
  const board = cardsIn(address.board);
  const isSettingUp = !spot || isChanging || !!problem || job.stage === "cancelled";
  useLayoutEffect(() => void scrollTo(0, 0), [isSettingUp]);

  // Back, from the first answer, leads to the form as it was left.
  const drafted = useRef<Address>({ ...readAddress(""), ...EXAMPLE });
  function solve(draft: Address) {
    drafted.current = draft;
    const isSame = JSON.stringify(spotOf(draft)) === JSON.stringify(spot);
    if (isSame) {
      showLayers();
      if (!job.value) job.retry();
      return;
    }
    if (isChanging) goTo("/study");
    // A line that was played is in every tree, so it stays in view until the chips change.
    go({ ...draft, line: draft.played }, isChanging ? "replaceState" : "pushState");
  }

  return (
    <div class="page study">
      <header>
        <a href="/">
          <img src="/static/icon.svg" alt="" width="28" height="28" /> homegame
        </a>
        <h1>Study</h1>
        {!isSettingUp && job.value && (
          <Button class="small" does={() => openLayer({ name: "spot", drawer: true })}>
            Change the spot
          </Button>
        )}
      </header>
      {isSettingUp ? (
        <Setup
          key={key}
          first={spot || misread ? address : drafted.current}
          problem={problem}
          solved={job.value}
          solve={solve}
        />
      ) : job.value ? (
        <Walk key={job.id} job={job} solved={job.value} {...{ spot, address, go, open }} />
      ) : (
        <main class="panel solving">
          <CardRow cards={board} />
          <JobProgress
            job={job}
            doing={`Solving the ${STREETS[board.length - 3]?.toLowerCase() ?? "spot"}`}
          />
          <p class="hint">
            {job.news === undefined
              ? "A river takes a moment, a turn some seconds, and a flop a minute or so."
              : `So far a perfect opponent would gain ${(100 * job.news).toFixed(1)}% of the pot.`}
          </p>
          {job.done > 0 && <Button does={job.stop}>Show the best answer so far</Button>}
          <Locks locks={address.locks} />
        </main>
      )}
      <Layers draw={() => null} />
    </div>
  );
}
