// Hold'em hands and ranges. A result is shown only beside the hands that it is the answer to.

import { useState } from "preact/hooks";
import { Button, classes } from "../../controls/Button";
import { Form, Problem, TextField } from "../../controls/Form";
import type { Equities, Shares } from "../../protocol";
import { PLAIN, percent, useOdds } from "./questions";
import { RangeGrid } from "./RangeGrid";

const MOST_PLAYERS = 10;

export function HoldemOdds() {
  const [ranges, setRanges] = useState(["AhKh", "QQ+,AKs"]);
  const [board, setBoard] = useState("");
  const [dead, setDead] = useState("");
  const [picking, pick] = useState(1);
  const [sent, setSent] = useState("");

  const playing = ranges.flatMap((range, nth) => (range.trim() ? [nth] : []));
  const question: Equities = {
    type: "equity",
    hands: playing.map((nth) => ranges[nth]),
    board,
    dead,
  };
  const isAsked = sent === JSON.stringify(question);
  const { value: odds, problem, retry } = useOdds<Shares>(isAsked ? question : null);
  const setRange = (nth: number, text: string) =>
    setRanges(ranges.map((old, at) => (at === nth ? text : old)));

  return (
    <>
      <Form class="panel" sends={() => (isAsked ? retry() : setSent(JSON.stringify(question)))}>
        <h2>Hold'em</h2>
        <p class="hint">Type a hand such as AhKh, a range such as 22+,ATs+,KQo:0.5, or random.</p>
        {ranges.map((range, nth) => (
          <div class={classes("contender", nth === picking && "picking")}>
            <TextField
              name={`hand${nth}`}
              label={`Player ${nth + 1}`}
              value={range}
              change={(text) => setRange(nth, text)}
              input={{ placeholder: "Nobody", onFocus: () => pick(nth), ...PLAIN }}
            />
            <output>
              {odds && playing.includes(nth) && (
                <>
                  <b>{percent(odds.shares[playing.indexOf(nth)])}</b>
                  <span class="hint">ties {percent(odds.ties[playing.indexOf(nth)])}</span>
                </>
              )}
            </output>
          </div>
        ))}
        <div class="fields">
          <TextField
            name="board"
            label="Board"
            value={board}
            change={setBoard}
            input={{ placeholder: "Ks 7d 2c", ...PLAIN }}
          />
          <TextField name="dead" label="Dead cards" value={dead} change={setDead} input={PLAIN} />
        </div>
        <div class="row">
          {ranges.length < MOST_PLAYERS && (
            <Button
              does={() => {
                setRanges([...ranges, ""]);
                pick(ranges.length);
              }}
            >
              Add a player
            </Button>
          )}
          <button class="primary grow" aria-busy={(isAsked && !odds && !problem) || undefined}>
            Work out the odds
          </button>
        </div>
        <Problem text={problem?.message} />
        <p class="hint" role="status">
          {odds &&
            (odds.exact
              ? "Exact: every deal was counted."
              : `Sampled, with a standard error of ${percent(odds.stderr)}.`)}
        </p>
      </Form>
      <RangeGrid
        title={`Range of player ${picking + 1}`}
        range={ranges[picking]}
        change={(text) => setRange(picking, text)}
      />
    </>
  );
}
