// A player's winnings hand by hand, and what they would be without luck in all-ins.

import { useState } from "preact/hooks";
import { Tick } from "../../controls/choices";
import { unitOf } from "../../words/amounts";
import { Chart } from "../ledger/Chart";
import type { Played } from "./book";
import { type Scope, adjustedOf, inBlinds, inUnit, netOf } from "./figures";

const MOST_POINTS = 400;
const LINES = [
  { id: "net", name: "Net" },
  { id: "adjusted", name: "All-in adjusted" },
];

export function Graph({ about, seats, scope }: { about: string; seats: Played[]; scope: Scope }) {
  const [wantsBlinds, want] = useState(false);
  // Where the stakes differ, a few hands at the highest would hide all the rest.
  const blindOf = inUnit(({ hand }) => hand.stakes.big_blind, scope.unit);
  const stakesDiffer = seats.some((seat) => blindOf(seat) !== blindOf(seats[0]));
  const isInBlinds = wantsBlinds && stakesDiffer;
  const [gain, adjustedGain] = [netOf, adjustedOf].map((of) =>
    isInBlinds ? inBlinds(of) : inUnit(of, scope.unit),
  );
  const every = Math.ceil(seats.length / MOST_POINTS);
  const points: Array<[number, Record<string, number>]> = [];
  let [net, adjusted] = [0, 0];
  seats.forEach((seat, nth) => {
    net += gain(seat);
    adjusted += adjustedGain(seat);
    if (nth % every === 0 || nth === seats.length - 1)
      points.push([nth + 1, { net: Math.round(net), adjusted: Math.round(adjusted) }]);
  });
  return (
    <>
      <Chart
        points={points}
        players={LINES}
        label={`The net and the all-in adjusted winnings of ${about}, hand by hand`}
        step="hand"
        unit={isInBlinds ? unitOf("") : scope.unit}
        of="nets"
      />
      {stakesDiffer && (
        <Tick value={wantsBlinds} change={want}>
          Graph in big blinds
        </Tick>
      )}
    </>
  );
}
