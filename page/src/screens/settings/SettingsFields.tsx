// The fields for a table's settings, on the front page and for the host in mid-game.

import { type Options, Select, Tick } from "../../controls/choices";
import { Field, TextField } from "../../controls/Form";
import type { About, Settings } from "../../protocol";
import { readAmount, typed, unitOf } from "../../words/amounts";
import { Currency } from "./Currency";
import { GameChoice } from "./GameChoice";
import { COMMON, FOLDED, type Setting } from "./list";
import { type Plan, planOf, withRotation } from "./plan";

const WHEN_EMPTY = { amount: "", optional: "Off", automatic: "Auto" };

export interface Draft {
  settings: Settings;
  /** The amounts that have been typed over, which keep their text when the unit changes. */
  texts: Partial<Record<keyof Settings, string>>;
}

export const draftOf = (settings: Settings): Draft => ({ settings, texts: {} });

/** A setting that the game does not use keeps its value. Throws `Refused` for a bad amount. */
export function readDraft({ settings, texts }: Draft, room: About): Settings {
  const plan = planOf(settings, room.games);
  const shown = [...COMMON, ...Object.values(FOLDED).flat()].filter(({ applies }) => applies(plan));
  const amounts = shown.flatMap(({ name, kind }) => {
    const text = texts[name];
    if (text === undefined) return [];
    const isOff = kind !== "amount" && /^(off|none|no|auto)?$/i.test(text.trim());
    return [[name, isOff ? 0 : readAmount(text, unitOf(settings.currency), name)]];
  });
  // The room would refuse two boards in such a game, at a field that is no longer in view.
  const hasNoBoard = plan.bombed.length > 0 && !shown.some(({ name }) => name === "bomb_boards");
  return {
    ...settings,
    ...Object.fromEntries(amounts),
    ...(hasNoBoard && { bomb_boards: 1 }),
  };
}

interface Props {
  draft: Draft;
  change: (draft: Draft) => void;
  room: About;
  /** The settings that cannot be changed, each with the reason. */
  locked?: Record<string, string>;
}

export function SettingsFields(props: Props) {
  const { draft, change, room } = props;
  const { settings } = draft;
  const plan = planOf(settings, room.games);
  const rows = (list: Setting[]) =>
    list
      .filter(({ applies }) => applies(plan))
      .map((each) => <Row key={each.name} {...props} plan={plan} setting={each} />);
  return (
    <>
      <GameChoice {...{ settings, room }} change={(settings) => change({ ...draft, settings })} />
      <div class="fields">{rows(COMMON)}</div>
      <div>
        {Object.entries(FOLDED)
          .filter(([, list]) => rows(list).length)
          .map(([title, list]) => (
            <details key={title}>
              <summary>{title}</summary>
              <div class="fields">{rows(list)}</div>
            </details>
          ))}
      </div>
    </>
  );
}

function Row({
  draft,
  change,
  locked,
  room,
  plan,
  setting,
}: Props & { plan: Plan; setting: Setting }) {
  const { settings, texts } = draft;
  const { name, label, kind } = setting;
  const [value, disabled] = [settings[name], locked?.[name] !== undefined];
  const hint = typeof setting.hint === "string" ? setting.hint : setting.hint(plan);
  const field = { name, label, hint: locked?.[name] ?? hint };
  function set(value: unknown) {
    const changed: Settings = { ...settings, [name]: value };
    change({
      texts,
      settings: name === "rotation" ? withRotation(settings, changed.rotation) : changed,
    });
  }

  if (kind === "tick") {
    return (
      <div class="field wide">
        <Tick name={name} value={Boolean(value)} change={set} disabled={disabled}>
          {label}
        </Tick>
        <p class="hint">{field.hint}</p>
      </div>
    );
  }
  if (kind === "currency")
    return <Currency {...field} value={String(value)} change={set} disabled={disabled} />;
  if (kind === "text") return <TextField {...field} value={String(value)} change={set} />;
  if (typeof kind === "string") {
    return (
      <TextField
        {...field}
        value={texts[name] ?? (value ? typed(Number(value), unitOf(settings.currency)) : "")}
        change={(text) => change({ settings, texts: { ...texts, [name]: text } })}
        input={{ inputMode: "decimal", placeholder: WHEN_EMPTY[kind], disabled }}
      />
    );
  }
  // A table made by a program may have a value that the form does not list.
  const listed: Options<unknown> = typeof kind === "function" ? kind(room.games) : kind;
  const isListed = listed.some(([each]) => each === value);
  const options: Options<unknown> = isListed ? listed : [[value, String(value)], ...listed];
  return (
    <Field {...field}>
      {(attributes) => <Select {...{ value, options, disabled, attributes }} change={set} />}
    </Field>
  );
}
