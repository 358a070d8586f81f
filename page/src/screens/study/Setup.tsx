// The spot: who has what, the board and the chips. A ready example needs only the one button.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Select, toggled } from "../../controls/choices";
import { Field, Form, Group, Problem, Submit, TextField } from "../../controls/Form";
import { Refused } from "../../controls/refusals";
import { Card } from "../../felt/Card";
import type { Solved } from "../../protocol";
import { cardText } from "../../words/cards";
import type { Address } from "./address";
import { CardPicker, anyOf } from "./CardPicker";
import { Locks } from "./Locking";
import { RangeField } from "./RangeField";
import { SITUATIONS, situated } from "./situations";
import { CHOSEN, Sizes } from "./Sizes";
import { cardsIn, namesOf } from "./spot";

const RANGES = ["first", "second"] as const;
const FIELDS = [...RANGES, "board", "pot", "stack", "bets", "raises", "bb"];
const SLOTS = ["Flop", "Flop", "Flop", "Turn", "River"];

interface Props {
  first: Address;
  /** Why `first` was refused. */
  problem?: Refused;
  solved?: Solved;
  solve: (draft: Address) => void;
}

export function Setup({ first, problem: refusal, solved, solve }: Props) {
  const [draft, setDraft] = useState(first);
  const [opened, setOpened] = useState("");
  const main = useRef<HTMLElement>(null);
  const toggle = (name: string) => setOpened(opened === name ? "" : name);
  const change = (changes: Partial<Address>) => setDraft({ ...draft, ...changes });
  /** Locks and played sizes belong to one tree. */
  const reshape = (changes: Partial<Address>) => change({ ...changes, played: "", locks: [] });

  const problem = JSON.stringify(draft) === JSON.stringify(first) ? refusal : undefined;
  const fault = (name: string) => (problem?.field === name ? problem.message : undefined);
  useEffect(() => {
    const said = main.current?.querySelector(".problem:not(:empty)");
    said?.closest("details")?.setAttribute("open", "");
    said?.scrollIntoView({ block: "center" });
  }, [refusal]);

  const board = cardsIn(draft.board).slice(0, 5);
  const setBoard = (cards: number[]) => reshape({ board: cards.map(cardText).join("") });
  const names = namesOf(draft);
  const situation = SITUATIONS.findIndex((each) => RANGES.every((at) => each[at] === draft[at]));

  function dealAtRandom() {
    const cards = new Set<number>();
    while (cards.size < Math.max(board.length, 3)) cards.add(anyOf());
    setBoard([...cards]);
  }

  function send() {
    if (board.length < 3) throw new Refused("Pick at least three cards.", "board");
    solve(draft);
  }

  return (
    <main ref={main}>
      <Form class="panel setup" sends={send}>
        <p>How would two perfect players play?</p>
        <Problem text={!FIELDS.includes(problem?.field ?? "") && problem?.message} />
        {problem?.field === "size" && (draft.bets || draft.raises) && (
          <Button does={() => solve({ ...draft, ...CHOSEN, locks: [] })}>
            Solve with sizes that fit
          </Button>
        )}
        <Field name="situation" label="Before the flop">
          {(attributes) => (
            <Select
              attributes={attributes}
              value={situation}
              options={[
                ...SITUATIONS.map(({ title }, at) => [at, title] as const),
                [-1, "Your own ranges", true],
              ]}
              change={(at) => change(situated(SITUATIONS[at]))}
            />
          )}
        </Field>
        <Group name="board" label="Board" problem={fault("board")}>
          <div class="row">
            <Button class="slots" aria-expanded={opened === "board"} does={() => toggle("board")}>
              <i class="unseen">Pick the board:</i>
              {SLOTS.map((street, at) =>
                at < board.length ? <Card card={board[at]} /> : <span>{street}</span>,
              )}
            </Button>
            <Button class="small" aria-expanded={opened === "board"} does={() => toggle("board")}>
              {opened === "board" ? "Done" : "Change"}
            </Button>
          </div>
          {opened === "board" && (
            <>
              <CardPicker
                label="Cards of the board"
                chosen={board}
                offered={(card) => board.length < 5 || board.includes(card)}
                tap={(card) => setBoard(toggled(board, card))}
              />
              <div class="row">
                <Button class="small grow" does={() => setBoard([])}>
                  Clear
                </Button>
                <Button class="small grow" data-repeats does={dealAtRandom}>
                  Random
                </Button>
              </div>
            </>
          )}
          {situation >= 0 && board.length > 3 && (
            <p class="hint">
              As if every hand had checked until the {SLOTS[board.length - 1].toLowerCase()}.
            </p>
          )}
        </Group>
        {RANGES.map((name, at) => (
          <RangeField
            name={name}
            label={`${names[at]}, who acts ${at ? "last" : "first"}`}
            problem={fault(name)}
            value={draft[name]}
            change={(text) => change({ [name]: text })}
            placeholder="22+,ATs+,KQo or 15%"
            gridLabel={`Grid of the ${name} range`}
            isOpen={opened === name}
            toggle={() => toggle(name)}
          />
        ))}
        <div class="fields">
          {(["pot", "stack"] as const).map((name) => (
            <TextField
              name={name}
              label={name === "pot" ? "Pot" : "Stack behind"}
              problem={fault(name)}
              value={draft[name]}
              change={(text) => reshape({ [name]: text })}
              input={{ inputMode: "numeric" }}
            />
          ))}
        </div>
        <Sizes draft={draft} change={reshape} latest={solved} fault={fault} />
        <Locks locks={draft.locks} change={(locks) => change({ locks })} />
        <Submit class="primary pinned">Solve</Submit>
      </Form>
    </main>
  );
}
