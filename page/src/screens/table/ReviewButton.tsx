import { type Layer, openLayer } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { REVIEW_MY_NIGHT } from "../review/part";
import { useTable } from "./context";

/** For anyone who has been dealt in. */
export function ReviewButton({ does = openLayer }: { does?: (layer: Layer) => void }) {
  if (!useTable().table.me?.stats.hands) return null;
  return <Button does={() => does({ name: "review" })}>{REVIEW_MY_NIGHT}</Button>;
}
