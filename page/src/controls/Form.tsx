// Forms that put a refusal beside its field, and lose nothing that was typed.

import { type ComponentChildren, type InputHTMLAttributes, createContext } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import { classes } from "./Button";
import { Refused } from "./refusals";

interface Sending {
  busy: boolean;
  problem?: string;
  /** The field at fault, if the form has it. */
  field?: string | null;
}

const FormContext = createContext<Sending>({ busy: false });

interface FormProps {
  sends: () => unknown;
  children: ComponentChildren;
  class?: string;
}

export function Form({ sends, children, class: look = "stack" }: FormProps) {
  const [sending, setSending] = useState<Sending>({ busy: false });

  async function send(form: HTMLFormElement) {
    setSending({ busy: true });
    try {
      await sends();
      setSending({ busy: false });
    } catch (error) {
      const { message, field } = error as Refused;
      const control = form.elements.namedItem(field ?? "");
      const isField = control instanceof HTMLElement && control.closest(".field") !== null;
      setSending({ busy: false, problem: message, field: isField ? field : null });
      if (!(error instanceof Refused)) throw error;
      if (!isField) return;
      control.closest("details")?.setAttribute("open", "");
      control.focus();
      control.scrollIntoView({
        block: control instanceof HTMLFieldSetElement ? "start" : "center",
      });
    }
  }

  return (
    <form
      class={look}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        if (!sending.busy) send(event.currentTarget);
      }}
    >
      <FormContext.Provider value={sending}>{children}</FormContext.Provider>
    </form>
  );
}

export const Problem = ({ text, id }: { text?: string | false; id?: string }) => (
  <p id={id} class="problem" role="alert">
    {text}
  </p>
);

interface SubmitProps {
  children: ComponentChildren;
  class?: string;
  means?: string;
  disabled?: boolean;
}

/** The form's button, with any refusal that belongs to no field. */
export function Submit({ children, class: look = "primary", means, disabled }: SubmitProps) {
  const { busy, problem, field } = useContext(FormContext);
  return (
    <div class={classes("submit", look.includes("pinned") && "sticks")}>
      <Problem text={!field && problem} />
      <button class={look} aria-busy={busy || undefined} data-means={means} disabled={disabled}>
        {children}
      </button>
    </div>
  );
}

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** A problem that is known without sending the form. */
  problem?: string;
  hideLabel?: boolean;
}

export function Field(props: FieldProps & { children: (attributes: object) => ComponentChildren }) {
  const { name, label, hint } = props;
  const sending = useContext(FormContext);
  const id = useId();
  const problem = props.problem ?? (sending.field === name && sending.problem);
  return (
    <div class="field">
      <label for={id} class={classes(props.hideLabel && "unseen")}>
        {label}
      </label>
      {props.children({
        id,
        name,
        "aria-invalid": problem ? true : undefined,
        "aria-describedby": `${id}-problem ${id}-hint`,
      })}
      <Problem id={`${id}-problem`} text={problem} />
      {hint && (
        <p id={`${id}-hint`} class="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

/** Several controls that make one setting between them. */
export function Group(props: Omit<FieldProps, "hint"> & { children: ComponentChildren }) {
  const { field, problem } = useContext(FormContext);
  return (
    <fieldset class="field" name={props.name} tabIndex={-1}>
      <legend class={classes(props.hideLabel && "unseen")}>{props.label}</legend>
      <Problem text={props.problem ?? (field === props.name && problem)} />
      {props.children}
    </fieldset>
  );
}

/** For cards and ranges, which a phone would correct. */
export const AS_TYPED = { autocapitalize: "off", spellcheck: false } as const;

interface TextProps extends FieldProps {
  value: string;
  change: (text: string) => void;
  input?: Omit<InputHTMLAttributes, "role"> & { list?: string };
}

export const TextField = ({ value, change, input, ...field }: TextProps) => (
  <Field {...field}>
    {(attributes) => (
      <input
        type="text"
        autocomplete="off"
        value={value}
        onInput={(event) => change(event.currentTarget.value)}
        {...(input as object)}
        {...attributes}
      />
    )}
  </Field>
);
