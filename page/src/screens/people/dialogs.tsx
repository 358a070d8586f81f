// A person's own dialogs, which every screen offers.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { post, useAnswer } from "../../browser/api";
import { refreshMe, useMe } from "../../browser/me";
import {
  type Layer,
  closeLayersFrom,
  navigation,
  openLayer,
  showLayers,
} from "../../browser/navigation";
import { newSecret } from "../../browser/storage";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Ask, Dialog, Gone } from "../../controls/Dialog";
import { LinkDialog } from "./LinkDialog";
import { PinField, SignIn } from "./SignIn";
import { You } from "./You";

const back = () => closeLayersFrom(navigation.value.layers.length - 1);

/** `isForOneTable` on a device that was vouched for at this table alone. */
export function SetPin({ id: name = "", isForOneTable }: Layer & { isForOneTable?: boolean }) {
  const [pin, setPin] = useState("");
  const save = () => post("/api/me/pin", { name, pin }).then(refreshMe);
  return (
    <Ask title="Set a PIN" verb="Save PIN" does={save} then={back}>
      <p>
        {isForOneTable
          ? "This device was vouched for at this table only, so its PIN brings back this seat and no other. At this table's link, type your name, tap “That's me” and give it."
          : "On any device and at any address, type your name, tap “That's me” and give this PIN."}
      </p>
      <PinField
        value={pin}
        change={setPin}
        hint="Four digits or more. Use one that unlocks nothing else."
        isNew
      />
    </Ask>
  );
}

function AddDevice() {
  const [code] = useState(() => newSecret().slice(0, 32));
  return (
    <LinkDialog
      title="Add a device"
      hint="Whoever opens this is you from then on, and sees your cards, so keep it to yourself. It works once, within ten minutes."
      fragment={`#device=${code}`}
      first={() => post("/api/me/link", { code })}
    />
  );
}

/** Never followed unasked: whoever made the link would see every card dealt to this device. */
function FollowLink({ id: code }: Layer) {
  const whose = useAnswer(code, () => post<string>("/api/me/link/whose", { code }));
  if (whose.value === undefined) {
    return (
      <Dialog title="Add this device">
        <Awaited answer={whose} />
      </Dialog>
    );
  }
  const follow = () => post("/api/me/link/follow", { code }).then(refreshMe);
  return (
    <Ask
      title={`Are you ${whose.value || "the one who made this link"}?`}
      verb="Yes, add this device"
      does={follow}
      grave
    >
      <p>
        Go on only if you made this link yourself. Its maker's devices will see every card that is
        dealt to this one.
      </p>
    </Ask>
  );
}

function SignOut({ id }: Layer) {
  const device = useMe()?.devices.find((each) => each.id === id);
  if (!device) return <Gone />;
  const { is_this } = device;
  async function signOut() {
    await post(`/api/me/devices/${id}/sign-out`);
    // This device may now be its lender's, whom the same dialogs would offer to sign out.
    if (is_this) showLayers();
    await refreshMe();
  }
  return (
    <Ask
      title={`Sign out ${device.is_this ? "this device" : device.label || "that device"}?`}
      verb="Sign out"
      does={signOut}
      then={() => {}}
      grave
    >
      <p>
        {device.is_lent
          ? "It will not be yours again when its borrower signs out."
          : "It loses your seats and clubs at once."}{" "}
        Your PIN, or a link from another of your devices, brings it back.
      </p>
    </Ask>
  );
}

export const PERSONAL: Record<string, ComponentType<Layer>> = {
  you: () => <You />,
  signin: () => <SignIn where={{}} />,
  pin: SetPin,
  device: AddDevice,
  follow: FollowLink,
  signout: SignOut,
};

export function YouButton() {
  const name = useMe()?.name;
  return (
    <Button
      class="small you-button clip"
      aria-label={name ? `You: ${name}` : undefined}
      does={() => openLayer({ name: name ? "you" : "signin" })}
    >
      {name || "I have a PIN"}
    </Button>
  );
}
