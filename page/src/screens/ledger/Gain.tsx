import type { Unit } from "../../protocol";
import { signed } from "../../words/amounts";

export const Gain = ({ amount, unit }: { amount: number; unit: Unit }) => (
  <b class={amount > 0 ? "gain up" : amount < 0 ? "gain down" : "gain"}>{signed(amount, unit)}</b>
);
