// What concerns the person who is looking: getting back in, a PIN, and whoever waits for his word.

import { useMe, useName } from "../../browser/me";
import { openLayer } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Form, Submit, TextField } from "../../controls/Form";
import type { ClubCommand } from "../../protocol";
import { thatsMe } from "../people/SignIn";
import { useClub } from "./context";

export function Welcome() {
  const { id, club, nameOf, ask } = useClub();
  const { you, claims, keep } = club;
  const me = useMe();
  const [name, setName] = useName();
  const asks = (label: string, command: ClubCommand, look = "small") => (
    <Button class={look} means={JSON.stringify(command)} does={() => ask(command)}>
      {label}
    </Button>
  );
  const claim = () => thatsMe(name.trim(), { club: id }, () => ask({ type: "claimmember", name }));
  const isStranger = !you || you.role === "declined" || you.role === "dropped";
  const hasOtherOrganiser = club.members.some(
    (each) => each.is_organiser && each.id !== you?.member,
  );

  return (
    <>
      {claims.length > 0 && (
        <ul class="panel rows claims" aria-label="Requests">
          {claims.map(({ member, number }) => (
            <li key={`${member} ${number}`}>
              <p class="grow">
                A new device asks to be {nameOf(member)} at every game of this club.{" "}
                <span class="hint">
                  Approve it if {nameOf(member)} opens this page and sees number {number}.
                </span>
              </p>
              {asks("Decline", { type: "vouchmember", member, number, approved: false })}
              {asks(
                "Approve",
                { type: "vouchmember", member, number, approved: true },
                "small primary",
              )}
            </li>
          ))}
        </ul>
      )}
      {keep && (
        <div class="panel">
          <p>While you were gone, another device was vouched for as you. It has been dropped.</p>
          <div class="row">
            {asks("Keep it", { type: "keepstandin", keep: true })}
            {asks("Leave it out", { type: "keepstandin", keep: false }, "small primary")}
          </div>
        </div>
      )}
      {you?.role === "claiming" && (
        <div class="panel">
          <p>
            {hasOtherOrganiser
              ? `Waiting for an organiser to vouch that you are ${you.name}.`
              : `${you.name} is the only organiser. Whoever runs the room can approve this device here, with the owner's link.`}{" "}
            Tell them your number: <b>{you.number}</b>.
          </p>
          {asks("Cancel", { type: "claimmember" })}
        </div>
      )}
      {(you?.role === "vouched" || you?.role === "kept") && !you.is_removed && (
        <p class="hint">
          This device is vouched for as {you.name}: it cannot start a game, mark a payment or
          organise until {hasOtherOrganiser ? "an organiser" : "whoever runs the room"} makes it a
          full member, under Members.
        </p>
      )}
      {you?.is_removed && <p class="warning">An organiser has removed you from this club.</p>}
      {you?.role === "organiser" && me && !me.has_pin && (
        <div class="warning row">
          <p class="grow">
            Only this browser knows that you are an organiser. A PIN brings you back on any other.
          </p>
          <Button class="small primary" does={() => openLayer({ name: "pin", id: you.name })}>
            Set a PIN
          </Button>
        </div>
      )}
      {isStranger && (
        <details class="panel stranger" open={Boolean(you) || undefined}>
          <summary>Played here before?</summary>
          {you && <p class="problem">This device is not vouched for as {you.name}.</p>}
          <Form class="beside" sends={claim}>
            <TextField
              name="name"
              label="Your name"
              hint="If you are new, just join a game."
              value={name}
              change={setName}
            />
            <Submit class="">That's me</Submit>
          </Form>
        </details>
      )}
    </>
  );
}
