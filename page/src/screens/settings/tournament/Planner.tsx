// A tournament in the host's form: who is coming and for how long, the plan, and its editors.

import { useState } from "preact/hooks";
import type { Answer } from "../../../browser/api";
import { Awaited } from "../../../controls/Awaited";
import { Button, classes } from "../../../controls/Button";
import { type Options, Select } from "../../../controls/choices";
import { Field, TextField } from "../../../controls/Form";
import type { Plan, Proposal } from "../../../protocol";
import { counted, grouped } from "../../../words/counts";
import type { Draft } from "../draft";
import { type Editing, Rows, problemAt } from "../Row";
import { Levels } from "./Levels";
import { TOURNAMENT as T } from "./list";
import { Prizes, prizesInBrief } from "./Prizes";
import { Start } from "./Start";

const EVENINGS = [30, 45, 60, 90, 120, 150, 180, 210, 240, 300, 360, 480, 600, 720];
const NOTABLY = 1.15;
const STRUCTURE = ["stack", "levels", "level_minutes"];

type Props = Editing & { answer: Answer<Proposal> };

function lasting(minutes: number) {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours}\u00a0h`, rest && `${rest}\u00a0min`].filter(Boolean).join("\u00a0");
}

/** An estimate is not good to the minute. */
const roughly = (minutes: number, round = Math.round) =>
  lasting(minutes < 20 ? minutes : 5 * round(minutes / 5));

const evening = (minutes: number) =>
  minutes < 60 ? `${minutes} minutes` : counted(minutes / 60, "hour").replace(".5", "½");

export function Planner(props: Props) {
  const { draft, change, begun, answer } = props;
  const lengths: Options<number | null> = [
    ...(draft.minutes === null ? [[null, "As it is set"] as const] : []),
    ...EVENINGS.map((minutes) => [minutes, evening(minutes)] as const),
  ];
  return (
    <>
      {!begun && (
        <div class="fields">
          <TextField
            name="entrants"
            label="Players coming"
            problem={problemAt(props, "entrants")}
            value={draft.coming}
            change={(coming) => change({ ...draft, coming })}
            input={{ inputMode: "numeric" }}
          />
          <Field name="minutes" label="Length">
            {(attributes) => (
              <Select
                options={lengths}
                value={draft.minutes}
                change={(minutes) => change({ ...draft, minutes })}
                attributes={attributes}
              />
            )}
          </Field>
        </div>
      )}
      <Summary {...props} />
      <div class="folds">
        <details>
          <summary>Stack and levels</summary>
          <div class="fields">
            <Rows {...props} list={[T.stack, T.seats]} />
            {answer.latest && <Levels {...props} proposal={answer.latest} />}
          </div>
        </details>
        <details>
          <summary>Prizes and bounties</summary>
          <div class="fields">
            <Prizes {...props} plan={answer.latest?.plan} isCurrent={Boolean(answer.value)} />
          </div>
        </details>
        <details>
          <summary>Start, late entry and rebuys</summary>
          <div class="fields">
            <Start {...props} />
            <Rows {...props} list={[T.late, T.again, T.rebuys, T.addOn, T.addOnChips]} />
          </div>
        </details>
      </div>
    </>
  );
}

function Summary(props: Props) {
  const { answer, begun } = props;
  const { latest, problem, value } = answer;
  return (
    <section class="plan" aria-label="The plan">
      <div role="status" class={classes(!value && "stale")}>
        {latest && <InBrief {...latest} hasStarted={Boolean(begun)} />}
      </div>
      {problem?.field ? (
        <p class="hint">Not up to date. {problem.message}</p>
      ) : (
        (problem || !latest) && <Awaited answer={answer} />
      )}
      {!begun && <PlanAgain {...props} />}
    </section>
  );
}

function InBrief({ plan, ladder, hasStarted }: Proposal & { hasStarted: boolean }) {
  const { settings, estimate, warning } = plan;
  const played = ladder.slice(0, estimate.level);
  const minutes = played.map((level) => level.minutes);
  const span = [...new Set([Math.min(...minutes), Math.max(...minutes)])].join(" to ");
  const breaks = played.slice(0, -1).filter((level) => level.break_minutes).length;
  const structure = [
    `${grouped(settings.stack)} chips`,
    `levels of ${span} min`,
    breaks && counted(breaks, "break"),
  ];
  return (
    <>
      <b>
        About {roughly(estimate.minutes)}
        {hasStarted && " in all"}
      </b>
      <p class="hint">
        Usually {roughly(estimate.shortest, Math.floor)} to {roughly(estimate.longest, Math.ceil)}
        {estimate.careful > NOTABLY * estimate.longest &&
          `, or ${roughly(estimate.careful, Math.ceil)} with very careful players`}
        .
      </p>
      <p class="outline">
        {structure.filter(Boolean).join(", ")}. {waysIn(plan)} {prizesInBrief(plan)}
      </p>
      {warning && <p class="misfit">{warning}</p>}
    </>
  );
}

function waysIn({ settings }: Plan) {
  const { late_levels, re_entries, rebuy_levels, add_on } = settings;
  const late = `Late entry${re_entries ? " and re-entry" : ""} for ${counted(late_levels, "level")}`;
  const ways = [
    late_levels ? late : "No late entry",
    rebuy_levels && `rebuys for ${counted(rebuy_levels, "level")}`,
    add_on && "an add-on",
  ];
  return `${ways.filter(Boolean).join(", ")}.`;
}

/** Only this gives up a stack or levels that are the host's own, and it can be undone. */
function PlanAgain({ draft, change, locked }: Props) {
  const [before, setBefore] = useState<Draft>();
  const own = STRUCTURE.filter((name) => draft.keep.includes(name));
  const { minutes } = draft;
  function planAgain() {
    setBefore(draft);
    const keep = draft.keep.filter((name) => !STRUCTURE.includes(name));
    change({ ...draft, keep, texts: { ...draft.texts, stack: undefined }, rows: undefined });
  }
  function undo({ keep, texts, rows, settings: { stack, levels } }: Draft) {
    change({
      ...draft,
      rows,
      keep: [...new Set([...draft.keep, ...keep])],
      texts: { ...draft.texts, stack: texts.stack },
      settings: { ...draft.settings, stack, levels },
    });
  }

  if (locked?.stack || !(own.length || before)) return null;
  const kept = own.includes("levels") ? "Your stack and levels are kept." : "Your stack is kept.";
  return (
    <div class="row">
      <p class="grow hint">
        {own.length ? kept : "The stack and levels are new."}
        {minutes === null && " For new ones, choose a length."}
      </p>
      {minutes !== null && (
        <Button class="small" does={() => (own.length || !before ? planAgain() : undo(before))}>
          {own.length ? "Plan afresh" : "Undo"}
        </Button>
      )}
    </div>
  );
}
