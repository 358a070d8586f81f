// The size of a bet or a raise: presets, a slider with steps, and a box to type in.

import { useState } from "preact/hooks";
import { Button, classes } from "../../../controls/Button";
import { Problem } from "../../../controls/Form";
import type { Unit } from "../../../protocol";
import { readAmount, typed, written } from "../../../words/amounts";
import { controlFor } from "../keys";

interface Bounds {
  least: number;
  most: number;
  /** The bet to match. */
  level: number;
  /** With the call in it. */
  pot: number;
  /** The total that would be all of his chips. */
  allIn: number;
  isPotLimit: boolean;
  step: number;
  unit: Unit;
}

/** Each is a part of the pot. */
const PRESETS = Object.entries({ Min: 0, "½ pot": 0.5, "¾ pot": 0.75, Pot: 1, "All-in": Infinity });

/** What is typed is never rounded into range: the room's refusal says what the range is. */
export function useSize(bounds: Bounds) {
  const [chosen, choose] = useState({ text: typed(bounds.least, bounds.unit), problem: "" });
  const read = () => readAmount(chosen.text, bounds.unit, "amount");
  let total: number | undefined;
  try {
    total = read();
  } catch {
    // It is half typed, and is refused only if it is sent.
  }
  return {
    ...{ ...chosen, bounds, total, read },
    type: (text: string) => choose({ text, problem: "" }),
    refuse: (problem: string) => choose({ ...chosen, problem }),
  };
}

type Size = ReturnType<typeof useSize>;

/** Limit has nothing between the small bet and the big one. */
export function TwoSizes({ size, hint }: { size: Size; hint: string }) {
  const { least, most, unit } = size.bounds;
  return (
    <div class="sizing">
      <p class="prompt">{hint}</p>
      <div class="presets">
        {[least, most].map((total, nth) => (
          <Button
            class={classes("small", total === size.total && "chosen")}
            aria-pressed={total === size.total}
            aria-keyshortcuts={String(nth + 1)}
            does={() => size.type(typed(total, unit))}
          >
            {nth ? "Big" : "Small"}: {written(total, unit)}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Sizing({ size }: { size: Size }) {
  const { least, most, level, pot, allIn, isPotLimit, step, unit } = size.bounds;
  const total = size.total ?? least;
  const inRange = (amount: number) => Math.min(most, Math.max(least, amount));
  const set = (amount: number) => size.type(typed(inRange(amount), unit));
  /** To the nearest small blind. */
  const tidy = (amount: number) => Math.round(amount / Math.ceil(step / 2)) * Math.ceil(step / 2);
  const offered = most === allIn ? PRESETS : PRESETS.slice(0, -1);
  // The limit is the room's to say: it counts a short or missing blind in full.
  const whole = isPotLimit ? most : level + pot;
  const presets = offered.map(([, part]) =>
    inRange(part >= 1 ? part * whole : part && tidy(level + part * pot)),
  );
  const chosen = total === most ? offered.length - 1 : presets.indexOf(size.total ?? NaN);
  // The slider is logarithmic, because most bets are far below the stack.
  const along = Math.log(inRange(total) / least) / Math.log(most / least);
  const slide = (along: number) =>
    set(along === 1 ? most : along && tidy(least * (most / least) ** along));
  const stepper = (label: string, sign: string, key: string, way: number) => (
    <Button
      class="small stepper"
      aria-label={label}
      aria-keyshortcuts={key}
      does={() => set(total + way * step)}
      data-repeats
    >
      {sign}
    </Button>
  );

  return (
    <div class="sizing">
      <Problem id="amount-problem" text={size.problem} />
      <div class="presets">
        {offered.map(([label], nth) => (
          <Button
            class={classes("small", nth === chosen && "chosen")}
            aria-keyshortcuts={String(nth + 1)}
            does={() => set(presets[nth])}
          >
            {label}
          </Button>
        ))}
      </div>
      <div class="row">
        {stepper("Less", "−", "-", -1)}
        <input
          type="range"
          class="grow"
          aria-label="Size"
          aria-valuetext={written(total, unit)}
          min={0}
          max={100}
          value={Math.round(100 * along)}
          onInput={(event) => slide(event.currentTarget.valueAsNumber / 100)}
          // Steps of the slider may all round to one amount, so its keys go by chips.
          onKeyDown={(event) => {
            const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
            if (!way) return;
            event.preventDefault();
            set(total + way * step);
          }}
          data-repeats
        />
        {stepper("More", "+", "Plus", 1)}
        <input
          type="text"
          inputMode="decimal"
          autocomplete="off"
          aria-label="Amount"
          aria-keyshortcuts="A"
          aria-invalid={size.problem ? true : undefined}
          aria-describedby="amount-problem"
          value={size.text}
          onInput={(event) => size.type(event.currentTarget.value)}
          onFocus={(event) => event.currentTarget.select()}
          onKeyDown={({ key, repeat }) => key === "Enter" && !repeat && controlFor("R")?.click()}
        />
      </div>
    </div>
  );
}
