// "That's me": back in by PIN, or on somebody's word.

import { useState } from "preact/hooks";
import { post } from "../../browser/api";
import { refreshMe, useMe } from "../../browser/me";
import { openLayer, showLayers } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Ask } from "../../controls/Dialog";
import { TextField } from "../../controls/Form";

type Where = { table?: string; club?: string };

/** With no PIN to ask for, somebody is asked to vouch at once. */
export async function thatsMe(name: string, where: Where, asks: () => Promise<unknown>) {
  if (await post<boolean>("/api/has-pin", { name, ...where }))
    openLayer({ name: "signin", id: name });
  else await asks();
}

interface PinProps {
  value: string;
  change: (pin: string) => void;
  hint?: string;
  isNew?: boolean;
}

/** A new one is shown as it is typed, so that it need not be typed twice. */
export const PinField = ({ isNew, ...props }: PinProps) => (
  <TextField
    name="pin"
    label="PIN"
    input={{ type: isNew ? "text" : "password", inputMode: "numeric", autofocus: true }}
    {...props}
  />
);

interface Props {
  name?: string;
  where: Where;
  /** Asks `whom` to vouch. */
  asks?: () => Promise<unknown>;
  whom?: string;
}

export function SignIn({ name: given, where, asks, whom }: Props) {
  const [name, setName] = useState(given ?? "");
  const [pin, setPin] = useState("");
  const me = useMe();
  const until = me?.gets_it_back ? "until you sign it out" : `until ${me?.name} signs in again`;
  const signIn = () => post("/api/sign-in", { name, pin, ...where }).then(refreshMe);
  return (
    <Ask title={given ? `Welcome back, ${given}` : "Welcome back"} verb="Sign in" does={signIn}>
      {!given && <TextField name="name" label="Name" value={name} change={setName} />}
      <PinField
        value={pin}
        change={setPin}
        hint={me?.name && `This browser then stops being ${me.name}, ${until}.`}
      />
      {asks && (
        <Button class="small" does={() => asks().then(() => showLayers())}>
          Forgot it? Ask {whom}
        </Button>
      )}
    </Ask>
  );
}
