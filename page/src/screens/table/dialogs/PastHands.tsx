// This table's past hands, as the player was allowed to see them.

import { get, useAnswer } from "../../../browser/api";
import { type Layer, openLayer, showLayers } from "../../../browser/navigation";
import type { Table } from "../../../connection/table";
import { Awaited } from "../../../controls/Awaited";
import { Button } from "../../../controls/Button";
import { Dialog } from "../../../controls/Dialog";
import type { Story } from "../../../protocol";
import { HandList } from "../../hands/HandList";
import { Replayer } from "../../hands/part";
import { TableReview } from "../../review/part";
import { useTable } from "../context";
import { ReviewButton } from "../ReviewButton";
import { Download } from "./Download";
import { usePastHands } from "./past-hands";

export function Review() {
  const { id, table } = useTable();
  return <TableReview id={id} reader={table.you.player} hands={table.me?.stats.hands ?? 0} />;
}

export function PastHands() {
  const { answer, arrangement, hasOlder, loadOlder } = usePastHands();
  return (
    <Dialog title="Past hands" class="broad tall">
      {!answer.value ? (
        <Awaited answer={answer} />
      ) : !answer.value.length ? (
        <p class="hint">No hand has been played to its end yet.</p>
      ) : (
        <>
          <div class="row wrap">
            <span class="hint" aria-hidden="true">
              Download
            </span>
            <Download path="history/pokerstars">
              <span class="unseen">Download as </span>PokerStars text
            </Download>
            <Download path="history/phh">
              <span class="unseen">Download as </span>PHH
            </Download>
          </div>
          <ReviewButton />
          {hasOlder && <Button does={loadOlder}>Include older hands</Button>}
          <HandList arrangement={arrangement} />
        </>
      )}
    </Dialog>
  );
}

/** With several tables, the next number is another table's. So go by the hands that were seen. */
function neighboursOf(hand: number, { lastHand, earlier, deal, play, tournament }: Table) {
  if (!tournament || (tournament.tables === 1 && !tournament.final_table))
    return { previous: Math.min(hand - 1, lastHand), next: hand < lastHand ? hand + 1 : undefined };
  const seen = earlier.map((story) => story.deal.number);
  if (deal && play?.result) seen.push(deal.number);
  seen.sort((a, b) => a - b);
  return { previous: seen.filter((n) => n < hand).at(-1), next: seen.find((n) => n > hand) };
}

export function Replay({ hand = 0, event }: Layer) {
  const { id, secret, table } = useTable();
  const { isOpen, arrangement } = usePastHands();
  const answer = useAnswer([hand, table.you.player], () =>
    get<Story>(`/api/tables/${id}/hands/${hand}`, secret),
  );
  const neighbours = isOpen ? arrangement.neighbours(hand) : neighboursOf(hand, table);
  return (
    <Replayer
      id={hand}
      table={id}
      event={event}
      story={answer.value}
      awaited={<Awaited answer={answer} />}
      neighbours={neighbours}
    >
      <Button class="small" does={() => showLayers({ name: "hands" })}>
        All hands
      </Button>
      <Button class="small" does={() => openLayer({ name: "share", hand })}>
        Link
      </Button>
      <Download path={`hands/${hand}/receipt`}>Receipt</Download>
    </Replayer>
  );
}
