// A long list, of which only the first rows are drawn until more are asked for.

import { useState } from "preact/hooks";
import { Button } from "./Button";

/** The rows to draw, and what comes under them. `none` is what an empty list says. */
export function useFirstRows<Row>(rows: Row[], atOnce: number, none = "") {
  const [count, setCount] = useState(atOnce);
  const rest = rows.length - count;
  const foot =
    rest > 0 ? (
      <Button class="small" does={() => setCount(2 * count)}>
        Show {Math.min(rest, count)} more
      </Button>
    ) : (
      !rows.length && none && <p class="hint">{none}</p>
    );
  return [rows.slice(0, count), foot] as const;
}
