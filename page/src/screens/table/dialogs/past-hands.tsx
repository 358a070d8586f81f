// This table's past hands, for the list and for the replay over it, which have one order.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import { get, useAnswer } from "../../../browser/api";
import { navigation } from "../../../browser/navigation";
import { useSource } from "../../../browser/source";
import type { Table } from "../../../connection/table";
import type { Summary } from "../../../protocol";
import { type Entry, useArrangement } from "../../hands/HandList";
import { useTable } from "../context";

/** Far more than a night holds, so that sorting covers all of it. */
const HANDS_AT_ONCE = 5000;
const EVERY_HAND = 10 ** 9;
const NO_HANDS: Entry[] = [];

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
  const all = answer.value ?? NO_HANDS;
  return {
    ...{ isOpen, answer },
    arrangement: useArrangement(all, "newest"),
    hasOlder: all.length >= wanted.count && all[all.length - 1].id > 1,
    loadOlder: () => setWanted({ ...wanted, count: wanted.count + HANDS_AT_ONCE }),
  };
}

type List = ReturnType<typeof useList>;

const ListContext = createContext<List | null>(null);

export const PastHandsProvider = ({ children }: { children: ComponentChildren }) => (
  <ListContext.Provider value={useList()}>{children}</ListContext.Provider>
);

export const usePastHands = () => useContext(ListContext) as List;
