// Typing in results: a night that was played elsewhere, or a correction.

import { useState } from "preact/hooks";
import { type Layer, showLayers } from "../../browser/navigation";
import { newSecret } from "../../browser/storage";
import { Button, classes } from "../../controls/Button";
import { Tick } from "../../controls/choices";
import { Ask, Gone } from "../../controls/Dialog";
import { TextField } from "../../controls/Form";
import { Refused } from "../../controls/refusals";
import type { Line, Unit } from "../../protocol";
import { readSigned, signed, typed, unitOf } from "../../words/amounts";
import { ordinal } from "../../words/counts";
import { DAY, isoDay } from "../../words/times";
import { Currency } from "../settings/Currency";
import { useClub } from "./context";
import { useNight } from "./Nights";

/** A phone's keypad for numbers has no minus, so a loss has a button. */
interface Typed {
  name: string;
  size: string;
  lost: boolean;
  /** Only in a tournament that is being corrected. */
  place?: string;
}

const BLANK: Typed = { name: "", size: "", lost: false };

function netOf({ size, lost }: Typed, unit: Unit, nth: number) {
  const net = size.trim() ? readSigned(size, unit, `size${nth}`) : 0;
  return lost ? -Math.abs(net) : net;
}

function linesOf(rows: Typed[], unit: Unit, placed: boolean): Line[] {
  const lines = rows.flatMap((row, nth) => {
    if (row.size.trim() && !row.name.trim()) throw new Refused("Whose is it?", `name${nth}`);
    if (!row.name.trim()) return [];
    if (row.place !== undefined && !/^\s*\d{1,3}\s*$/.test(row.place))
      throw new Refused("Place?", `place${nth}`);
    return [{ name: row.name, net: netOf(row, unit, nth), place: row.place ? +row.place : null }];
  });
  return placed ? lines.map((line, nth) => ({ ...line, place: nth + 1 })) : lines;
}

interface RowsProps {
  rows: Typed[];
  change: (rows: Typed[]) => void;
  unit: Unit;
  placed?: boolean;
  /** What the results should add up to. */
  total?: number;
}

function Rows({ rows, change, unit, placed, total = 0 }: RowsProps) {
  const { members } = useClub().club;
  const set = (nth: number, part: Partial<Typed>) =>
    change(rows.map((row, at) => (at === nth ? { ...row, ...part } : row)));
  const hasPlaces = rows.some(({ place }) => place !== undefined);
  let off: number | undefined;
  try {
    off = rows.reduce((sum, row, nth) => sum + netOf(row, unit, nth), -total);
  } catch {
    // An amount is half typed.
  }
  return (
    <>
      <datalist id="members">
        {members.map(({ name }) => (
          <option value={name} />
        ))}
      </datalist>
      <div class="result-rows">
        {rows.map((row, nth) => (
          <div class={classes("result-row", hasPlaces && "placed")}>
            {row.place !== undefined && (
              <TextField
                name={`place${nth}`}
                label={`Place ${nth + 1}`}
                hideLabel
                value={row.place}
                change={(place) => set(nth, { place })}
                input={{ inputMode: "numeric", placeholder: "#" }}
              />
            )}
            <TextField
              name={`name${nth}`}
              label={`Player ${nth + 1}`}
              hideLabel
              value={row.name}
              change={(name) => set(nth, { name })}
              input={{ list: "members", placeholder: placed ? ordinal(nth + 1) : "Name" }}
            />
            <Button
              class={classes("small", row.lost ? "down" : "up")}
              aria-label={`Player ${nth + 1} ${row.lost ? "lost" : "won"}`}
              does={() => set(nth, { lost: !row.lost })}
            >
              {row.lost ? "lost" : "won"}
            </Button>
            <TextField
              name={`size${nth}`}
              label={`Amount ${nth + 1}`}
              hideLabel
              value={row.size}
              change={(size) => set(nth, { size, lost: /^\s*[-−]/.test(size) || row.lost })}
              input={{ inputMode: "decimal", placeholder: "0" }}
            />
          </div>
        ))}
      </div>
      <div class="row">
        <Button
          class="small"
          does={() => change([...rows, { ...BLANK, place: hasPlaces ? "" : undefined }])}
        >
          Add a player
        </Button>
        <p class="grow hint total" role="status">
          {off ? `Off by ${signed(off, unit)}` : off === 0 && "It adds up."}
        </p>
      </div>
    </>
  );
}

const today = () => isoDay(Date.now() / 1000);

export function EnterNight() {
  const { club, ask } = useClub();
  const [token] = useState(newSecret);
  const [title, setTitle] = useState("");
  const [date, setDate] = useState(today);
  const [currency, setCurrency] = useState(club.settings.currency);
  const [placed, setPlaced] = useState(false);
  const [rows, setRows] = useState([BLANK, BLANK, BLANK, BLANK]);
  const unit = unitOf(currency);

  function enter() {
    // Late in its day, so that a season which began that day has it.
    const started = new Date(`${date}T${date === today() ? "23:59" : "20:00"}`).getTime() / 1000;
    if (!(started > DAY)) throw new Refused("Choose the day.", "date");
    return ask({
      type: "enternight",
      token,
      title,
      started,
      currency,
      lines: linesOf(rows, unit, placed),
    });
  }

  return (
    <Ask title="A night played elsewhere" verb="Save the night" does={enter}>
      <div class="fields">
        <TextField
          name="date"
          label="Day"
          value={date}
          change={setDate}
          input={{ type: "date", max: today() }}
        />
        <Currency label="Count in" value={currency} change={setCurrency} />
        <TextField name="title" label="Where (optional)" value={title} change={setTitle} />
      </div>
      <Tick value={placed} change={setPlaced}>
        A tournament: list the winner first
      </Tick>
      <Rows {...{ rows, unit, placed }} change={setRows} />
    </Ask>
  );
}

export function CorrectNight({ id = "" }: Layer) {
  const { ask } = useClub();
  const current = useNight(id);
  // What he corrects is the night as it was when he began.
  const [night] = useState(current);
  const unit = unitOf(night?.currency ?? "");
  const people = night?.outcomes.filter(({ is_bot }) => !is_bot) ?? [];
  const [rows, setRows] = useState(
    people.map(({ name, net, place }): Typed => ({
      name,
      size: typed(Math.abs(net), unit),
      lost: net < 0,
      place: night?.tournament ? `${place ?? ""}` : undefined,
    })),
  );
  const [reason, setReason] = useState("");
  if (!night || !current) return <Gone />;

  const after = night.corrections.length;
  const correct = () =>
    ask({ type: "correctnight", night: id, after, reason, lines: linesOf(rows, unit, false) });
  return (
    <Ask
      title="Correct this night"
      verb="Save the correction"
      does={correct}
      then={() => showLayers({ name: "night", id })}
    >
      <p class="hint">
        Everyone sees what you changed, and why. The table's own ledger stays as it was played.
      </p>
      <Rows
        {...{ rows, unit }}
        change={setRows}
        total={people.reduce((sum, { net }) => sum + net, 0)}
      />
      <TextField name="reason" label="Reason" value={reason} change={setReason} />
    </Ask>
  );
}
