// When a tournament starts, and how many it takes.

import { type Options, Select } from "../../../controls/choices";
import { Field } from "../../../controls/Form";
import { isoMinute } from "../../../words/times";
import { withOwn, withText } from "../draft";
import { type Editing, Rows, problemAt } from "../Row";
import { TOURNAMENT } from "./list";

const HALF_HOUR = 1800;
const WAYS: Options<boolean> = [
  [false, "When I say"],
  [true, "At a time"],
];

export function Start(props: Editing) {
  const { draft, change, locked, shown } = props;
  const time = draft.texts.starts_at ?? (shown.starts_at ? isoMinute(shown.starts_at) : undefined);
  const [isTimed, disabled] = [time !== undefined, locked?.starts_at !== undefined];
  function choose(isTimed: boolean) {
    const soon = isoMinute(HALF_HOUR * Math.ceil(Date.now() / 1000 / HALF_HOUR + 0.5));
    change(withText(withOwn(draft, { starts_at: 0 }), "starts_at", isTimed ? soon : undefined));
  }
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  const hint = isTimed ? "You can still start it sooner." : "With the Start button.";
  return (
    <>
      <Field name="start" label="Start" hint={locked?.starts_at ?? hint}>
        {(attributes) => (
          <Select options={WAYS} value={isTimed} change={choose} {...{ disabled, attributes }} />
        )}
      </Field>
      <Rows {...props} list={[TOURNAMENT.most]} />
      {isTimed && (
        <div class="wide">
          <Field
            name="starts_at"
            label="Start time"
            hint={`In your time zone, ${zone}.`}
            problem={problemAt(props, "starts_at")}
          >
            {(attributes) => (
              <input
                type="datetime-local"
                value={time}
                disabled={disabled}
                onInput={(event) => change(withText(draft, "starts_at", event.currentTarget.value))}
                data-repeats
                {...attributes}
              />
            )}
          </Field>
        </div>
      )}
    </>
  );
}
