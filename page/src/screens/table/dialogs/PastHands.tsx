// This table's past hands, as the player was allowed to see them.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { get, useAnswer } from "../../../browser/api";
import { type Layer, navigation, openLayer, showLayers } from "../../../browser/navigation";
import { useSource } from "../../../browser/source";
import type { Table } from "../../../connection/table";
import { Awaited } from "../../../controls/Awaited";
import { Button } from "../../../controls/Button";
import { Dialog } from "../../../controls/Dialog";
import type { Story, Summary } from "../../../protocol";
import { HandList, useArrangement } from "../../hands/HandList";
import { Replayer } from "../../hands/part";
import { REVIEW_MY_NIGHT, TableReview } from "../../review/part";
import { useTable } from "../context";
import { Download } from "./Download";

/** Far more than a night holds, so that sorting covers all of it. */
const HANDS_AT_ONCE = 5000;
const EVERY_HAND = 10 ** 9;

/** Other tables may have played later hands than this one. */
const latestOf = ({ lastHand, tournament }: Table) => (tournament ? EVERY_HAND : lastHand);

/** The list holds still while it is open: a new hand would move the rows under a finger. */
function useList() {
  const { id, secret, table } = useTable();
  const isOpen = useSource(navigation).layers.some(({ name }) => name === "hands");
  const [wanted, setWanted] = useState({ isOpen: false, last: 0, count: HANDS_AT_ONCE });
  if (wanted.isOpen !== isOpen) setWanted({ isOpen, last: latestOf(table), count: HANDS_AT_ONCE });

  const answer = useAnswer(wanted.isOpen ? [wanted, table.you.player] : null, async () => {
    const all: Summary[] = [];
    for (let last = wanted.last; last > 0 && all.length < wanted.count;) {
      const page = await get<Summary[]>(`/api/tables/${id}/summaries/up-to/${last}`, secret);
      all.push(...page);
      last = (page.at(-1)?.number ?? 0) - 1;
    }
    return all.map((summary) => ({ ...summary, id: summary.number }));
  });
  const all = answer.value ?? [];
  return {
    ...{ isOpen, answer },
    arrangement: useArrangement(all, "newest"),
    hasOlder: all.length >= wanted.count && all[all.length - 1].number > 1,
    loadOlder: () => setWanted({ ...wanted, count: wanted.count + HANDS_AT_ONCE }),
  };
}

type List = ReturnType<typeof useList>;

const ListContext = createContext<List | null>(null);

/** The list and the replay over it are two dialogs, with one order between them. */
export const PastHandsProvider = ({ children }: { children: ComponentChildren }) => (
  <ListContext.Provider value={useList()}>{children}</ListContext.Provider>
);

/** For anyone who has been dealt in. */
export function ReviewButton({ does = openLayer }: { does?: (layer: Layer) => void }) {
  if (!useTable().table.me?.stats.hands) return null;
  return <Button does={() => does({ name: "review" })}>{REVIEW_MY_NIGHT}</Button>;
}

export function Review() {
  const { id, table } = useTable();
  return <TableReview id={id} reader={table.you.player} hands={table.me?.stats.hands ?? 0} />;
}

export function PastHands() {
  const { answer, arrangement, hasOlder, loadOlder } = useContext(ListContext) as List;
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
          <HandList arrangement={arrangement} />
          {hasOlder && <Button does={loadOlder}>Include older hands</Button>}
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
  const { isOpen, arrangement } = useContext(ListContext) as List;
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
