// The grid of starting hands, for the hands in which a player's two cards are known.

import { useMemo, useState } from "preact/hooks";
import { Select } from "../../controls/choices";
import { HandGrid, type Look } from "../../controls/HandGrid";
import { counted, grouped } from "../../words/counts";
import { CHANCES, START, type Played, TIMES, groupedBy } from "./book";
import { HANDS, type Scope, inBlinds, netOf, sum, withSign } from "./figures";
import { showHands } from "./hands";

const SHOWN = [
  ["net", "Big blinds won"],
  ["hands", "Times dealt"],
  ["vpip", "How often played"],
  ["pfr", "How often raised"],
] as const;

/** In three characters. */
const short = (size: number) =>
  size < 999.5 ? grouped(size) : size < 99_500 ? `${grouped(size / 1000)}k` : "…";

export function Starts({ about, seats, scope }: { about: string; seats: Played[]; scope: Scope }) {
  const [shown, show] = useState<(typeof SHOWN)[number][0]>("net");
  const starts = useMemo(() => groupedBy(seats, ({ row }) => row[START]), [seats]);
  const known = seats.length - (starts.get("")?.length ?? 0);
  if (!known) return null;

  const netIn = (held: Played[]) => sum(held, inBlinds(netOf));
  const dealt = [...starts].flatMap(([start, held]) => (start ? [held] : []));
  // One huge pot must not take the colour out of all the rest.
  const sizes = dealt.map((held) => Math.abs(netIn(held))).sort((a, b) => b - a);
  const mostWon = Math.max(1, sizes[Math.floor(sizes.length / 10)]);
  const mostDealt = Math.max(...dealt.map((held) => held.length));

  function look(start: string): Look {
    const held = starts.get(start);
    if (!held) return { disabled: true };
    const hands = counted(held.length, "hand");
    if (shown === "hands")
      return { heat: 0.5 + held.length / mostDealt / 2, label: short(held.length), says: hands };
    if (shown === "net") {
      const net = netIn(held);
      const heat = 0.5 + (Math.sign(net) * Math.sqrt(Math.abs(net) / mostWon)) / 2;
      // A cell has no room for a sign that is as wide as a digit.
      const label = (net <= -0.5 ? "-" : "") + short(Math.abs(net));
      return { heat, label, says: `${withSign(net, 1)} big blinds in ${hands}` };
    }
    const place = scope.book.rates.indexOf(shown);
    const [times, chances] = [TIMES, CHANCES].map((at) =>
      sum(held, (s) => (s.row[at] >> place) & 1),
    );
    if (!chances) return { says: `no chance in ${hands}` };
    const label = grouped((100 * times) / chances);
    return { heat: 0.5 + times / chances / 2, label, says: `${label}%, ${times} of ${chances}` };
  }

  return (
    <>
      <h3>Starting hands</h3>
      <Select label="Show for each starting hand" options={SHOWN} value={shown} change={show} />
      <HandGrid
        look={look}
        tap={(start) =>
          showHands({
            ...{ about: `${about}, ${start}`, figure: HANDS, scope },
            seats: starts.get(start) ?? [],
          })
        }
      />
      {known < seats.length && (
        <p class="hint">
          Two starting cards are known in {grouped(known)} of {counted(seats.length, "hand")}. Hands
          that were shown down are better than most.
        </p>
      )}
    </>
  );
}
