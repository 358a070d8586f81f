// The betting: no-limit with its sizes, by street and by player, or limit.

import { Select, Tick } from "../../controls/choices";
import { AS_TYPED, Field, Group, TextField } from "../../controls/Form";
import type { Address } from "./address";
import { STREETS, cardsIn, namesOf } from "./spot";

const KINDS = {
  bets: "Bets, as shares of the pot",
  raises: "Raises, as times the bet",
};
type Kind = keyof typeof KINDS;

export const CHOSEN = { bets: "", raises: "" };
const PLAIN_SIZES = { bets: "75%", raises: "3x" };

/** By player, or once for both, and then by street. */
function spread(text: string, players: number) {
  const given = text.split(";").map((part) => part.split("/"));
  return Array.from({ length: players }, (_, at) => {
    const streets = given[at] ?? given[0];
    return STREETS.map((_, street) => streets[street] ?? streets[0]);
  });
}

const joined = (sizes: string[][]) => sizes.map((streets) => streets.join("/")).join(";");

interface Props {
  draft: Address;
  change: (changes: Partial<Address>) => void;
  /** Where choosing your own starts from. */
  latest?: Record<Kind, string>;
  fault: (field: string) => string | undefined;
}

export function Sizes({ draft, change, latest, fault }: Props) {
  const sizes = { bets: draft.bets, raises: draft.raises };
  const isOwn = !!(draft.bets || draft.raises);
  const players = (sizes.bets + sizes.raises).includes(";") ? 2 : 1;
  const from = Math.min(Math.max(cardsIn(draft.board).length - 3, 0), 2);
  const isLimit = draft.game === "lhe";
  const names = namesOf(draft);

  function set(kind: Kind, player: number, street: number, text: string) {
    const now = spread(sizes[kind], players);
    now[player][street] = text.replace(/[;/]/g, ",");
    change({ [kind]: joined(now) });
  }

  const setPlayers = (count: number) =>
    change({
      bets: joined(spread(sizes.bets, count)),
      raises: joined(spread(sizes.raises, count)),
    });

  return (
    <details>
      <summary>{isLimit ? "Limit betting" : "Bet sizes and limit"}</summary>
      <div class="stack">
        <div class="fields">
          <Field name="game" label="Betting">
            {(attributes) => (
              <Select
                attributes={attributes}
                value={isLimit ? "lhe" : ""}
                options={[
                  ["", "No-limit"],
                  ["lhe", "Limit"],
                ]}
                change={(game) => change({ game })}
              />
            )}
          </Field>
          <TextField
            name="bb"
            label="Big blind"
            problem={fault("bb")}
            value={draft.bb}
            change={(bb) => change({ bb })}
            input={{ inputMode: "numeric" }}
          />
        </div>
        {isLimit ? (
          <p class="hint">A bet is one big blind on the flop, and two on the turn and the river.</p>
        ) : (
          <Tick
            value={!isOwn}
            change={(isChosen) =>
              change(
                isChosen
                  ? CHOSEN
                  : { bets: (latest ?? PLAIN_SIZES).bets, raises: (latest ?? PLAIN_SIZES).raises },
              )
            }
          >
            Choose sizes that fit this spot
          </Tick>
        )}
        {!isLimit && isOwn && (
          <>
            {(Object.keys(KINDS) as Kind[]).map((kind) => (
              <Group name={kind} label={KINDS[kind]} problem={fault(kind)}>
                {spread(sizes[kind], players).map((streets, player) => (
                  <div
                    class="by-street"
                    role="group"
                    aria-label={players > 1 ? names[player] : undefined}
                  >
                    {players > 1 && <p class="hint">{names[player]}</p>}
                    {STREETS.map(
                      (name, street) =>
                        street >= from && (
                          <TextField
                            name={`${kind}-${player}-${street}`}
                            label={`${name} ${kind}`}
                            value={streets[street]}
                            change={(text) => set(kind, player, street, text)}
                            input={{ placeholder: "none", ...AS_TYPED }}
                          />
                        ),
                    )}
                  </div>
                ))}
              </Group>
            ))}
            <Tick value={players > 1} change={(each) => setPlayers(each ? 2 : 1)}>
              Other sizes for each player
            </Tick>
            <p class="hint">
              Such as 33%, 75%, all-in. Each size that you add takes more time and memory.
            </p>
          </>
        )}
      </div>
    </details>
  );
}
