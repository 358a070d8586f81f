// Every level of a tournament, to edit: its blinds, ante and length, and a break after it.

import { useRef, useState } from "preact/hooks";
import { Button, classes } from "../../../controls/Button";
import { type Options, Select } from "../../../controls/choices";
import { Field, Group } from "../../../controls/Form";
import type { Proposal, Settings } from "../../../protocol";
import { type Draft, propose, withOwn } from "../draft";
import { played, twoBlinds, using } from "../lineup";
import { type Editing, problemAt } from "../Row";
import { type LevelRow, chipsText, rowOf } from "./typing";

const PAYERS: Options<Settings["antes"]> = [
  ["none", "Nobody"],
  ["big blind", "The big blind, for all"],
  ["each", "Everyone"],
];
/** Past the last that is listed, or that has begun. */
const SHOWN_AHEAD = 4;
const USUAL_BREAK = "5";

type Props = Editing & { proposal: Proposal };
type Column = [name: Exclude<keyof LevelRow, "break_minutes">, heading: string, label: string];

function columnsOf({ shown }: Props, hasAntes: boolean): Column[] {
  const stakes: Column[] = played(twoBlinds)(shown)
    ? [
        ["small_blind", "Small", "small blind"],
        ["big_blind", "Big", "big blind"],
      ]
    : played(using("bring_in"))(shown) || played(using("draw_ante"))(shown)
      ? [["big_blind", "Least bet", "least bet"]]
      : [
          ["small_blind", "Ante", "ante"],
          ["big_blind", "Blind", "button's blind"],
        ];
  const ante: Column[] = hasAntes ? [["ante", "Ante", "ante"]] : [];
  return [...stakes, ...ante, ["minutes", "Min", "minutes"]];
}

export function Levels(props: Props) {
  const { draft, change, room, shown, proposal, begun = 0 } = props;
  const { ladder, plan } = proposal;
  // The proposal may be a tap behind, which must not hide levels that are the host's own.
  const own = draft.keep.includes("levels") ? draft.settings.levels : plan.settings.levels;
  const listed = own.length;
  const length = listed > begun ? listed : Math.max(begun, plan.estimate.level) + SHOWN_AHEAD;
  const unedited = useRef<LevelRow[]>([]);
  if (!draft.rows) unedited.current = [...own, ...ladder.slice(listed, length)].map(rowOf);
  const rows = draft.rows ?? unedited.current;
  const [opened, setOpened] = useState<number>();
  const latest = useRef(draft);
  latest.current = draft;

  // The levels were planned with these, so an edit holds them still too.
  const { stack, antes, late_levels } = shown;
  const withRows = (rows: LevelRow[], from: Draft = draft): Draft => ({
    ...withOwn(from, { stack, antes, late_levels, levels: from.settings.levels }),
    rows,
  });
  const splice = (at: number, count: number, ...put: LevelRow[]) =>
    change(withRows([...rows.slice(0, at), ...put, ...rows.slice(at + count)]));

  /** What follows from the levels is the room's to say, and is dropped if they change meanwhile. */
  async function withTheRoom(edit: (proposal: Proposal) => Draft) {
    const asked = withRows(rows);
    const answer = await propose(asked, room);
    if (latest.current === draft) change(edit(answer));
  }
  const addLevel = () =>
    withTheRoom(({ ladder }) => withRows([...rows, rowOf(ladder[rows.length])]));
  function choosePayer(antes: Settings["antes"]) {
    if (!draft.keep.includes("levels")) return change(withOwn(draft, { antes }));
    // A big blind's ante is ten times anyone's, so the amounts cannot stay.
    const first = Math.max(begun, rows.findIndex(hasAnte));
    return withTheRoom((answer) => {
      const ante = (nth: number) => chipsText(answer.antes[antes][nth]);
      const anted = rows.map((row, nth) => (nth < first ? row : { ...row, ante: ante(nth) }));
      return withOwn(withRows(anted), { antes });
    });
  }

  const mayAnte = played(using("antes"))(shown);
  const payer = antes === "none" && rows.some(hasAnte) ? "each" : antes;
  const columns = columnsOf(props, mayAnte && payer !== "none");
  const isAnted = rows.slice(0, begun).some(hasAnte);
  const whyFixed = props.locked?.antes ?? (isAnted ? "This is fixed once antes are paid." : "");
  const resets = draft.keep.includes("levels") ? "A change sets the antes to come afresh." : "";
  const marks = (number: number) => [
    number === late_levels && "Late entry ends",
    number === shown.rebuy_levels && "Rebuys end",
    number === plan.estimate.level && "The likely finish",
  ];
  return (
    <>
      {mayAnte && (
        <div class="wide">
          <Field name="antes" label="Who antes" hint={whyFixed || resets}>
            {(attributes) => (
              <Select
                options={PAYERS}
                value={payer}
                change={choosePayer}
                disabled={Boolean(whyFixed)}
                attributes={attributes}
              />
            )}
          </Field>
        </div>
      )}
      <div class={`wide levels of-${columns.length}`}>
        <Group name="levels" label="Levels" problem={problemAt(props, "levels")}>
          {begun > 0 && <p class="hint">A level that has begun stays as it is.</p>}
          <div class="level headings" aria-hidden="true">
            <span />
            {columns.map(([, heading]) => (
              <span>{heading}</span>
            ))}
          </div>
          {rows.map((row, nth) => (
            <Level
              {...{ row, columns }}
              number={nth + 1}
              problem={problemAt(props, `levels.${nth + 1}`)}
              original={nth < begun ? unedited.current[nth] : undefined}
              marks={marks(nth + 1)
                .filter(Boolean)
                .join(" · ")}
              isOpen={opened === nth}
              open={(isOpen) => setOpened(isOpen ? nth : undefined)}
              replace={(...put) => splice(nth, 1, ...put)}
              mayAdd={rows.length < ladder.length}
              mayRemove={rows.length > 1}
              lengthen={() => {
                const isLater = (at: number) => at >= nth;
                const { minutes } = row;
                change(
                  withRows(rows.map((each, at) => (isLater(at) ? { ...each, minutes } : each))),
                );
              }}
            />
          ))}
          <div class="row">
            <p class="grow hint">After the last, the stakes go on rising.</p>
            <Button class="small" does={addLevel} disabled={rows.length >= ladder.length}>
              Add a level
            </Button>
          </div>
        </Group>
      </div>
    </>
  );
}

const hasAnte = ({ ante }: LevelRow) => /[1-9]/.test(ante);

interface LevelProps {
  number: number;
  row: LevelRow;
  columns: Column[];
  problem?: string;
  /** What it must be, because it has begun. It may have been edited just before. */
  original?: LevelRow;
  marks: string;
  isOpen: boolean;
  open: (isOpen: boolean) => void;
  replace: (...rows: LevelRow[]) => void;
  /** Give every later level this one's minutes. */
  lengthen: () => void;
  mayAdd: boolean;
  mayRemove: boolean;
}

function Level(props: LevelProps) {
  const { number, row, columns, original, isOpen, open, replace } = props;
  const isFixed = JSON.stringify(original) === JSON.stringify(row);
  const hasSmallBlind = columns.some(([name]) => name === "small_blind");
  const box = (name: keyof LevelRow, label: string) => (
    <input
      type="text"
      inputMode="numeric"
      autocomplete="off"
      aria-label={`Level ${number} ${label}`}
      value={row[name] ?? ""}
      disabled={isFixed}
      onInput={({ currentTarget: { value } }) => {
        // A small blind that is not in view must not be the cause of a refusal.
        const unseen = name === "big_blind" && !hasSmallBlind && { small_blind: value };
        replace({ ...row, [name]: value, ...unseen });
      }}
    />
  );
  const action = (text: string, does: () => void, disabled = false) => (
    <Button class="small" disabled={disabled} does={() => (open(false), does())}>
      {text}
    </Button>
  );
  const hasBreak = row.break_minutes !== null;
  return (
    <Group name={`levels.${number}`} label={`Level ${number}`} problem={props.problem} hideLabel>
      <div class={classes("level", isFixed && "fixed")}>
        <b>{number}</b>
        {columns.map(([name, , label]) => box(name, label))}
        {!isFixed && (
          <Button
            aria-label={`More for level ${number}`}
            aria-expanded={isOpen}
            does={() => open(!isOpen)}
          >
            ⋯
          </Button>
        )}
      </div>
      {original && !isFixed && action("It has begun: put it back", () => replace(original))}
      {isOpen && !isFixed && (
        <div class="level-actions">
          {action(hasBreak ? "Remove the break" : "Add a break after", () =>
            replace({ ...row, break_minutes: hasBreak ? null : USUAL_BREAK }),
          )}
          {action(`${row.minutes} min from here on`, props.lengthen)}
          {action(
            "Add a level after",
            () => replace({ ...row, break_minutes: null }, row),
            !props.mayAdd,
          )}
          {action("Remove this level", () => replace(), !props.mayRemove)}
        </div>
      )}
      {hasBreak && (
        <div class="level break">
          <span>Break</span>
          {box("break_minutes", "break, in minutes")}
        </div>
      )}
      {props.marks && <p class="mark">{props.marks}</p>}
    </Group>
  );
}
