// The fields for a table's settings, on the front page and for the host in mid-game.

import { classes } from "../../controls/Button";
import { type Options, Select, Tick } from "../../controls/choices";
import { Field, TextField } from "../../controls/Form";
import type { Listing, Settings } from "../../protocol";
import { readAmount, typed, unitOf } from "../../words/amounts";
import { Currency } from "./Currency";
import { COMMON, FOLDED, type Setting } from "./list";

export interface Draft {
  settings: Settings;
  /** The amounts that have been typed over, which keep their text when the unit changes. */
  texts: Partial<Record<keyof Settings, string>>;
}

export const draftOf = (settings: Settings): Draft => ({ settings, texts: {} });

/** A setting that the game does not use keeps its value. Throws `Refused` for a bad amount. */
export function readDraft({ settings, texts }: Draft): Settings {
  const amounts = [...COMMON, ...Object.values(FOLDED).flat()].flatMap(
    ({ name, kind, applies }) => {
      const text = texts[name];
      if (text === undefined || !applies(settings)) return [];
      const isOff = kind === "optional" && /^(off|none|no)?$/i.test(text.trim());
      return [[name, isOff ? 0 : readAmount(text, unitOf(settings.currency), name)]];
    },
  );
  return { ...settings, ...Object.fromEntries(amounts) };
}

interface Props {
  draft: Draft;
  change: (draft: Draft) => void;
  games: Listing[];
  /** The settings that cannot be changed, each with the reason. */
  locked?: Record<string, string>;
}

export function SettingsFields(props: Props) {
  const { draft, change, games } = props;
  const { settings } = draft;
  const rows = (list: Setting[]) =>
    list
      .filter(({ applies }) => applies(settings))
      .map((each) => <Row key={each.name} {...props} setting={each} />);
  return (
    <>
      <fieldset>
        <legend>Game</legend>
        <div class="choices">
          {games.map(({ name, title, summary }) => (
            <label class={classes("choice", name === settings.game && "ticked")}>
              <input
                type="radio"
                name="game"
                checked={name === settings.game}
                aria-label={title}
                aria-describedby={`about-${name}`}
                onChange={() => change({ ...draft, settings: { ...settings, game: name } })}
                data-repeats
              />
              <span>
                <b>{title}</b>
                <span id={`about-${name}`} class="hint">
                  {summary}
                </span>
              </span>
            </label>
          ))}
        </div>
      </fieldset>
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

function Row({ draft, change, locked, setting }: Props & { setting: Setting }) {
  const { settings, texts } = draft;
  const { name, label, kind } = setting;
  const [value, disabled] = [settings[name], locked?.[name] !== undefined];
  const field = { name, label, hint: locked?.[name] ?? setting.hint };
  const set = (value: unknown) => change({ texts, settings: { ...settings, [name]: value } });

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
        input={{ inputMode: "decimal", placeholder: kind === "optional" ? "Off" : "", disabled }}
      />
    );
  }
  // A table made by a program may have a value that the form does not list.
  const isListed = kind.some(([each]) => each === value);
  const options: Options<unknown> = isListed ? kind : [[value, String(value)], ...kind];
  return (
    <Field {...field}>
      {(attributes) => <Select {...{ value, options, disabled, attributes }} change={set} />}
    </Field>
  );
}
