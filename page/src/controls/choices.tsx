// Controls that show a value held elsewhere. While a change is on its way they show it as pending,
// and if it does not arrive they go back to what holds.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes, usePending } from "./Button";

export type Options<T> = ReadonlyArray<readonly [value: T, text: string, disabled?: boolean]>;

export const toggled = <T,>(chosen: T[], one: T) =>
  chosen.includes(one) ? chosen.filter((other) => other !== one) : [...chosen, one];

interface Held<T> {
  value: T;
  change: (value: T) => unknown;
  disabled?: boolean;
  busy?: boolean;
  means?: string;
}

function useHeld<T>({ value, change, disabled, busy, means }: Held<T>) {
  const [pending, run] = usePending();
  // A new object each time, so that the control is drawn again even if nothing came of it.
  const [wanted, setWanted] = useState({ value });
  function choose(value: T) {
    setWanted({ value });
    run(() => change(value));
  }
  const state = { disabled, "aria-busy": pending || busy || undefined, "data-means": means };
  return { shown: pending ? wanted.value : value, pending, choose, state };
}

export function Tick(props: Held<boolean> & { children: ComponentChildren; name?: string }) {
  const { shown, pending, choose, state } = useHeld(props);
  return (
    <label class={classes("tick", shown && "ticked", pending && "pending")}>
      <input
        type="checkbox"
        name={props.name}
        checked={shown}
        onChange={(event) => choose(event.currentTarget.checked)}
        {...state}
      />
      <span>{props.children}</span>
    </label>
  );
}

export function Select<T>(
  props: Held<T> & { options: Options<T>; label?: string; attributes?: object },
) {
  const { shown, pending, choose, state } = useHeld(props);
  const { options } = props;
  return (
    <select
      class={classes(pending && "pending")}
      aria-label={props.label}
      value={String(shown ?? "")}
      onChange={(event) => choose(options[event.currentTarget.selectedIndex][0])}
      {...state}
      {...props.attributes}
    >
      {options.map(([value, text, disabled]) => (
        <option value={String(value ?? "")} disabled={disabled}>
          {text}
        </option>
      ))}
    </select>
  );
}
