// A tournament's times: those on its own clock, which a pause stops, and the hour of its start.

import { useTicking } from "../../browser/ticking";
import { DAY, countdown } from "../../words/times";
import { useSecondsUntil } from "../table/context";

export const TimeLeft = ({ until }: { until: number | null }) => countdown(useSecondsUntil(until));

export function UntilTheStart({ time }: { time: number }) {
  useTicking();
  const left = time - Date.now() / 1000;
  if (left > 2 * DAY) return `in ${Math.round(left / DAY)} days`;
  return left > 0 ? `in ${countdown(left)}` : "with 2 players";
}
