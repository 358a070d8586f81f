// Each sum that was paid or won, folded away under the ledger.

import { useState } from "preact/hooks";
import { useFirstRows } from "../../controls/first-rows";
import type { Entry, Unit } from "../../protocol";
import { written } from "../../words/amounts";
import { capitalised } from "../../words/counts";
import { hourOf } from "../../words/times";

const ENTRIES_AT_ONCE = 30;

export function Entries({ entries, unit }: { entries: Entry[]; unit: Unit }) {
  const [isOpen, setOpen] = useState(false);
  const [shown, foot] = useFirstRows(entries, ENTRIES_AT_ONCE);
  if (!entries.length) return null;
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Every buy-in and payout</summary>
      {isOpen && (
        <ol class="entries" aria-label="Entries, newest first">
          {shown.map(({ number, time, name, kind, amount }) => (
            <li key={number}>
              <span class="hint">{hourOf(time)}</span> <bdi class="grow clip">{name}</bdi>{" "}
              <span class="hint">{capitalised(kind)}</span> <b>{written(amount, unit)}</b>
            </li>
          ))}
        </ol>
      )}
      {isOpen && foot}
      {entries[0].number > entries.length && (
        <p class="hint">These are the latest {entries.length}.</p>
      )}
    </details>
  );
}
