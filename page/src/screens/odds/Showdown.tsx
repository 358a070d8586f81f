// One game's hands and ranges. A result is shown only beside the hands that it is the answer to.

import { useState } from "preact/hooks";
import { Button, classes } from "../../controls/Button";
import { AS_TYPED, Form, Problem, TextField } from "../../controls/Form";
import type { Equities, OddsForm, Shares } from "../../protocol";
import { percent } from "../../words/shares";
import { EquityGrid } from "./EquityGrid";
import { useOdds } from "../../browser/odds";
import { RangeGrid } from "../../controls/RangeGrid";

function Share({ odds, at, isSplit }: { odds: Shares; at: number; isSplit: boolean }) {
  const { high, low, scoop, ties } = odds;
  const parts = isSplit ? { high, low, scoops: scoop } : { ties };
  return (
    <>
      <b>{percent(odds.shares[at])}</b>
      <span class="parts hint">
        {Object.entries(parts).map(([name, figures]) => (
          <span>
            {name} {percent(figures[at])}
          </span>
        ))}
      </span>
    </>
  );
}

export function Showdown({ form }: { form: OddsForm }) {
  const game = form.game.name;
  const [ranges, setRanges] = useState(form.hands);
  const [board, setBoard] = useState("");
  const [dead, setDead] = useState("");
  const [picking, pick] = useState(1);
  const [sent, setSent] = useState("");
  const [isEditing, setEditing] = useState(false);

  const playing = ranges.flatMap((range, nth) => (range.trim() ? [nth] : []));
  const question: Equities = {
    type: "equity",
    hands: playing.map((nth) => ranges[nth]),
    board,
    dead,
    game,
  };
  const isAsked = sent === JSON.stringify(question);
  const { value: odds, problem, retry } = useOdds<Shares>(isAsked ? question : null);
  const showsEquity = !!odds && !isEditing && playing.includes(picking);
  const setRange = (nth: number, text: string) =>
    setRanges(ranges.map((old, at) => (at === nth ? text : old)));

  function ask() {
    setEditing(false);
    if (isAsked) retry();
    else setSent(JSON.stringify(question));
  }

  return (
    <>
      <Form class="panel" sends={ask}>
        <h2>{form.game.title}</h2>
        <p class="hint">{form.hint}</p>
        {ranges.map((range, nth) => (
          <div
            class={classes(
              "contender",
              form.is_split && "split",
              form.has_ranges && nth === picking && "picking",
            )}
          >
            <TextField
              name={`hand${nth}`}
              label={`Player ${nth + 1}`}
              value={range}
              change={(text) => setRange(nth, text)}
              input={{ placeholder: "Nobody", onFocus: () => pick(nth), ...AS_TYPED }}
            />
            <output>
              {odds && playing.includes(nth) && (
                <Share odds={odds} at={playing.indexOf(nth)} isSplit={form.is_split} />
              )}
            </output>
          </div>
        ))}
        <div class="fields">
          {form.has_board && (
            <TextField
              name="board"
              label="Board"
              value={board}
              change={setBoard}
              input={{ placeholder: "Ks 9d 7c", ...AS_TYPED }}
            />
          )}
          <TextField
            name="dead"
            label="Dead cards"
            value={dead}
            change={setDead}
            input={AS_TYPED}
          />
        </div>
        <div class="row">
          {ranges.length < form.game.seats && (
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
      {form.has_ranges && (
        <section class="panel picker">
          <h2>
            {showsEquity ? "Equity" : "Range"} of player {picking + 1}
          </h2>
          {odds && (
            <div class="views">
              {playing.map((nth) => (
                <Button
                  aria-label={`Equity of player ${nth + 1}`}
                  aria-pressed={showsEquity && nth === picking}
                  does={() => {
                    pick(nth);
                    setEditing(false);
                  }}
                >
                  Player {nth + 1}
                </Button>
              ))}
              <Button
                aria-label="Edit range"
                aria-pressed={!showsEquity}
                does={() => setEditing(true)}
              >
                Edit
              </Button>
            </div>
          )}
          {showsEquity ? (
            <EquityGrid
              key={picking}
              ranks={form.ranks}
              question={{ ...question, type: "by hand", player: playing.indexOf(picking) }}
            />
          ) : (
            <RangeGrid
              game={game}
              ranks={form.ranks}
              range={ranges[picking]}
              change={(text) => setRange(picking, text)}
            />
          )}
        </section>
      )}
    </>
  );
}
