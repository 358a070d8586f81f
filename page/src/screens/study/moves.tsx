// How a move looks wherever it is shown: a colour, a pattern and a letter.

import type { Choice } from "../../protocol";
import { moveName } from "./words";

const SIZED = ["bet", "raise"];

/** Bets grow darker with their size, and every second one is hatched. */
function lookOf(moves: Choice[], at: number) {
  const { kind } = moves[at];
  if (!SIZED.includes(kind)) return `move-${kind}`;
  const nth = moves.slice(0, at).filter((move) => SIZED.includes(move.kind)).length;
  return `move-size-${nth % 4}`;
}

export const Key = ({ moves, at }: { moves: Choice[]; at: number }) => (
  <span class={`key ${lookOf(moves, at)}`} aria-hidden="true">
    {moves[at].key}
  </span>
);

export const MoveHeadings = ({ moves }: { moves: Choice[] }) => (
  <>
    {moves.map((move, at) => (
      <th scope="col" title={moveName(move)}>
        <Key moves={moves} at={at} />
        <span class="unseen">{moveName(move)}</span>
      </th>
    ))}
  </>
);

/** The moves side by side, each as wide as it is often made. */
export const Mix = ({ moves, strategy, height = 1 }: MixProps) => (
  <span class="mix" style={{ height: `${100 * height}%` }}>
    {strategy.map(
      (chance, at) =>
        chance > 0.004 && <i class={lookOf(moves, at)} style={{ flex: 100 * chance }} />,
    )}
  </span>
);

interface MixProps {
  moves: Choice[];
  strategy: number[];
  height?: number;
}
