// Finding someone in a long list.

import { useState } from "preact/hooks";
import { TextField } from "../../controls/Form";

/** A list no longer than this is read faster than a name is typed. */
const FEW = 10;

export const NOT_FOUND = "Nobody has that name.";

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
