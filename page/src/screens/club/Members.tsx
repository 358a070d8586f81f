// The club's members, what an organiser can do about each, and what has lately been done.

import { useState } from "preact/hooks";
import { type Layer, openLayer, showLayers } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import { Ask, Dialog, Gone } from "../../controls/Dialog";
import { useFirstRows } from "../../controls/first-rows";
import { Field } from "../../controls/Form";
import { Refused } from "../../controls/refusals";
import type { ClubCommand, Member } from "../../protocol";
import { day } from "../../words/times";
import { useClub } from "./context";

const MEMBERS_AT_ONCE = 40;

const useMember = (id?: string) => useClub().club.members.find((member) => member.id === id);

export function Members() {
  const { members, you, organises, notes } = useClub().club;
  const about = ({ id, is_organiser, is_removed, has_stand_in }: Member) =>
    [
      id === you?.member && ["organiser", "member", "vouched", "kept"].includes(you.role) && "you",
      is_organiser && "organiser",
      has_stand_in && "has a vouched device",
      is_removed && "removed",
    ].filter(Boolean);
  const listed = members.filter(({ is_removed }) => organises || !is_removed);
  const [shown, foot] = useFirstRows(listed, MEMBERS_AT_ONCE);
  return (
    <>
      <ul class="rows" aria-label="Members">
        {shown.map((member) => (
          <li key={member.id}>
            <p class="grow">
              <bdi>{member.name}</bdi> <span class="hint">{about(member).join(", ")}</span>
            </p>
            {organises && (
              <Button
                class="small"
                aria-label={`Manage: ${member.name}`}
                does={() => openLayer({ name: "member", id: member.id })}
              >
                Manage
              </Button>
            )}
          </li>
        ))}
      </ul>
      {foot}
      <p class="hint">Whoever sits down at one of the club's games is a member.</p>
      {notes.length > 0 && <h3>Lately</h3>}
      <ul class="notes-list">
        {notes.map(([time, text]) => (
          <li>
            {text} <span class="hint">{day(time)}</span>
          </li>
        ))}
      </ul>
      {organises && (
        <div class="menu">
          <Button does={() => openLayer({ name: "title" })}>Rename the club</Button>
          <Button does={() => openLayer({ name: "unclub" })}>Delete the club</Button>
        </div>
      )}
    </>
  );
}

export function ManageMember({ id }: Layer) {
  const { ask } = useClub();
  const member = useMember(id);
  if (!member) return <Gone />;
  const asks = (label: string, command: ClubCommand) => (
    <Button
      key={label}
      means={JSON.stringify(command)}
      does={() => ask(command).then(() => showLayers())}
    >
      {label}
    </Button>
  );
  const { is_organiser, is_plain, is_removed, has_stand_in } = member;
  return (
    <Dialog title={member.name}>
      <div class="menu">
        <Button does={() => openLayer({ name: "merge", id })}>Merge into another</Button>
        {member.has_played && (
          <Button does={() => openLayer({ name: "free", id })}>Free the name</Button>
        )}
        {has_stand_in && !is_removed && (
          <Button does={() => openLayer({ name: "full", id })}>
            Make the vouched device a full member
          </Button>
        )}
        {is_plain &&
          !is_removed &&
          asks("Make an organiser", { type: "setorganiser", member: member.id, organiser: true })}
        {is_organiser &&
          asks("Make a plain member", {
            type: "setorganiser",
            member: member.id,
            organiser: false,
          })}
        {is_removed ? (
          asks("Let back", { type: "removemember", member: member.id, removed: false })
        ) : (
          <Button does={() => openLayer({ name: "remove", id })}>Remove</Button>
        )}
      </div>
    </Dialog>
  );
}

export function MergeMember({ id }: Layer) {
  const { club, ask } = useClub();
  const source = useMember(id);
  const [target, setTarget] = useState("");
  if (!source) return <Gone />;
  const others = club.members
    .filter((member) => member !== source)
    .map(({ id, name }) => [id, name] as const);
  function merge({ id }: Member) {
    if (!target) throw new Refused("Choose the member.", "target");
    return ask({ type: "merge", source: id, target });
  }
  return (
    <Ask title={`Merge ${source.name}`} verb="Merge" does={() => merge(source)} grave>
      <Field name="target" label="Is the same person as">
        {(attributes) => (
          <Select
            options={[["", "Choose…"], ...others]}
            value={target}
            change={setTarget}
            attributes={attributes}
          />
        )}
      </Field>
      <p>
        The results and payments of {source.name} move to that name. Neither sees any card of the
        other's. This cannot be undone.
      </p>
      {source.has_played && (
        <p class="hint">
          Their two browsers stay two people, and cannot share a seat. To be one, sign in on one
          with the other's PIN, or with its “Add a device” link.
        </p>
      )}
    </Ask>
  );
}

export function FreeName({ id }: Layer) {
  const { ask } = useClub();
  const member = useMember(id);
  if (!member?.has_played) return <Gone />;
  return (
    <Ask
      title={`Did the wrong person sit down as ${member.name}?`}
      verb="Free the name"
      does={() => ask({ type: "freename", member: member.id })}
      grave
    >
      <p>
        They become a member of their own, with the nights that they played at the club's tables.
        Payments, and nights that were entered or imported, wait for the next person to sit down as{" "}
        {member.name}.
      </p>
    </Ask>
  );
}

export function MakeFullMember({ id }: Layer) {
  const { ask } = useClub();
  const member = useMember(id);
  if (!member?.has_stand_in) return <Gone />;
  return (
    <Ask
      title={`Is that device ${member.name}'s for good?`}
      verb="Make it a full member"
      does={() => ask({ type: "makefullmember", member: member.id })}
      grave
    >
      <p>
        For when the old browser is gone. The device can then start games, mark payments and change
        the name of {member.name}. It gets no earlier card, no PIN and no organiser's powers. This
        cannot be undone.
      </p>
    </Ask>
  );
}

export function RemoveMember({ id }: Layer) {
  const { ask } = useClub();
  const member = useMember(id);
  if (!member) return <Gone />;
  return (
    <Ask
      title={`Remove ${member.name}?`}
      verb="Remove"
      does={() => ask({ type: "removemember", member: member.id, removed: true })}
      grave
    >
      <p>
        They leave the standings, and cannot sit at the club's games under this name or from their
        devices. Their past results, and whatever they owe or are owed, stay.
      </p>
    </Ask>
  );
}
