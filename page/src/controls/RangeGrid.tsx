// A pack's starting hands, and how much of each a range holds.

import { useState } from "preact/hooks";
import { percent } from "../words/shares";
import { Problem } from "./Form";
import { HandGrid } from "./HandGrid";
import type { Cell } from "../protocol";
import { counted } from "../words/counts";
import { TYPING_MS, useOdds } from "../browser/odds";

interface Props {
  game: string;
  ranks: number;
  range: string;
  change: (range: string) => void;
}

const isWhole = ({ held, size }: Cell) => held === size;

export function RangeGrid({ game, ranks, range, change }: Props) {
  // After a tap the cells are known, so the next tap need not wait for the room.
  const [tapped, setTapped] = useState<{ range: string; cells: Cell[] } | null>(null);
  const known = tapped?.range === range ? tapped.cells : undefined;
  const answer = useOdds<Cell[]>(known ? null : { type: "grid", range, game }, TYPING_MS);
  const cells = known ?? answer.value;

  /** Adding a hand keeps what was typed. Taking one away spells out the rest, exactly. */
  function toggle(cells: Cell[], cell: Cell) {
    const adds = !isWhole(cell);
    const toggled = { ...cell, held: adds ? cell.size : 0, text: adds ? cell.name : "" };
    const now = cells.map((each) => (each === cell ? toggled : each));
    const terms = adds ? [range.trim(), cell.name] : now.map(({ text }) => text);
    const text = terms.filter(Boolean).join(",");
    setTapped({ range: text, cells: now });
    change(text);
  }

  const held = cells?.reduce((sum, cell) => sum + cell.held, 0) ?? 0;
  const combinations = 2 * ranks * (4 * ranks - 1);
  return (
    <>
      <HandGrid
        ranks={ranks}
        look={(hand) => {
          const cell = cells?.find(({ name }) => name === hand);
          return { pressed: !!cell?.held && (isWhole(cell) || "mixed"), disabled: !cell };
        }}
        tap={(hand) =>
          cells &&
          toggle(
            cells,
            cells.find(({ name }) => name === hand)!,
          )
        }
      />
      <Problem text={answer.problem?.message} />
      <p class="hint">
        {cells &&
          `${counted(Number(held.toFixed(1)), "combination")}, ${percent(held / combinations)} of all hands. `}
        Suited hands are above the pairs.
      </p>
    </>
  );
}
