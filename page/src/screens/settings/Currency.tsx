// What a table counts in: chips, a common currency, or any other symbol.

import { useState } from "preact/hooks";
import { type Options, Select } from "../../controls/choices";
import { Field, TextField } from "../../controls/Form";

const OTHER = "other";
const COMMON: Options<string> = [
  ["", "Chips"],
  ["$", "Dollars"],
  ["€", "Euros"],
  ["£", "Pounds"],
  [OTHER, "Other…"],
];

interface Props {
  label: string;
  hint?: string;
  value: string;
  change: (symbol: string) => void;
  disabled?: boolean;
}

export function Currency({ label, hint, value, change, disabled }: Props) {
  const [wantsOther, setOther] = useState(false);
  const isOther = wantsOther || !COMMON.some(([symbol]) => symbol === value);
  function choose(symbol: string) {
    setOther(symbol === OTHER);
    change(symbol === OTHER ? "¥" : symbol);
  }
  return (
    <>
      <Field name="counts" label={label} hint={hint}>
        {(attributes) => (
          <Select
            options={COMMON}
            value={isOther ? OTHER : value}
            change={choose}
            {...{ disabled, attributes }}
          />
        )}
      </Field>
      {isOther && (
        <TextField
          name="currency"
          label="Symbol"
          hint="Such as ¥, kr or CHF."
          value={value}
          change={(text) => change(text.trim())}
          input={{ disabled }}
        />
      )}
    </>
  );
}
