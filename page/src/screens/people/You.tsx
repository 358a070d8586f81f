// A person's name, his PIN and his devices.

import { post } from "../../browser/api";
import { refreshMe, useMe, useName } from "../../browser/me";
import { openLayer, showLayers } from "../../browser/navigation";
import { remember } from "../../browser/storage";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Form, Submit, TextField } from "../../controls/Form";
import { day } from "../../words/times";

interface Props {
  /** His name at the table or in the club where this was opened. */
  called?: string;
  /** There, this device was only vouched for. */
  isStandIn?: boolean;
  /** Renames him at the table too. */
  renames?: (name: string) => Promise<unknown>;
  /** There, he has kept a device that was vouched for as him. */
  dropsKept?: () => Promise<unknown>;
}

export function You({ called, isStandIn, renames, dropsKept }: Props) {
  const me = useMe();
  const [name, setName] = useName(called);
  const known = called ?? me?.name;

  async function rename() {
    await renames?.(name);
    await post("/api/me/name", { name });
    remember("name", name);
    await refreshMe();
    showLayers();
  }

  return (
    <Dialog title="You and your devices">
      {isStandIn && (
        <p class="warning">
          This device was vouched for as {called}. It cannot change that name, and a PIN or a link
          made here gives no more than it has.
        </p>
      )}
      {known && !isStandIn && (
        <Form class="beside" sends={rename}>
          <TextField
            name="name"
            label="Name"
            hint="Your results stay yours."
            value={name}
            change={setName}
          />
          <Submit class="">Rename</Submit>
        </Form>
      )}
      <div class="menu">
        {known && (
          <Button does={() => openLayer({ name: "pin", id: known })}>
            {me?.has_pin ? "Change my PIN" : "Set a PIN"}
          </Button>
        )}
        {known && <Button does={() => openLayer({ name: "device" })}>Add a device</Button>}
        <Button does={() => showLayers({ name: "signin" })}>
          {known ? "I am someone else" : "I have a PIN"}
        </Button>
      </div>
      <ul class="rows" aria-label="Your devices">
        {me?.devices.map(({ id, label, seen, is_this, is_lent }) => (
          <li key={id}>
            <div class="grow">
              <b>{label || "A browser or a program"}</b>
              <p class="hint">
                {is_this
                  ? "This device"
                  : is_lent
                    ? "Lent: yours again when its borrower signs out"
                    : `Last seen ${day(seen)}`}
              </p>
            </div>
            <Button class="small" does={() => openLayer({ name: "signout", id })}>
              Sign out
            </Button>
          </li>
        ))}
        {dropsKept && (
          <li>
            <div class="grow">
              <b>A vouched device</b>
              <p class="hint">You kept it, so it plays as you here.</p>
            </div>
            <Button class="small" means="kept" does={dropsKept}>
              Drop it
            </Button>
          </li>
        )}
      </ul>
    </Dialog>
  );
}
