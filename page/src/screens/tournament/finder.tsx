// Finding someone in a long list, of which only the first rows are drawn.

import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { TextField } from "../../controls/Form";

/** A list no longer than this is read faster than a name is typed. */
const FEW = 10;

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

export function useFinder(count: number) {
  const [typed, setTyped] = useState("");
  const wanted = plain(typed);
  return {
    wanted,
    matches: ({ name }: { name: string }) => !wanted || plain(name).includes(wanted),
    box: (count > FEW || typed !== "") && (
      <TextField
        name="find"
        label="Find a player"
        hideLabel
        value={typed}
        change={setTyped}
        input={{ placeholder: "Find a player", enterkeyhint: "search" }}
      />
    ),
  };
}

/** The rows to draw, and what comes under them. */
export function useFirst<Row>(rows: Row[], atOnce: number, none = "Nobody has that name.") {
  const [count, setCount] = useState(atOnce);
  const rest = rows.length - count;
  const foot =
    rest > 0 ? (
      <Button class="small" does={() => setCount(2 * count)}>
        Show {Math.min(rest, count)} more
      </Button>
    ) : (
      !rows.length && <p class="hint">{none}</p>
    );
  return [rows.slice(0, count), foot] as const;
}
