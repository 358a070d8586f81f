// Which dialog each layer over a club's page is, and the small ones.

import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { post } from "../../browser/api";
import { type Layer, goTo } from "../../browser/navigation";
import { Ask, Gone } from "../../controls/Dialog";
import { TextField } from "../../controls/Form";
import { Refused } from "../../controls/refusals";
import { counted } from "../../words/counts";
import { day } from "../../words/times";
import { LinkDialog } from "../people/LinkDialog";
import { SignIn } from "../people/SignIn";
import { You } from "../people/You";
import { useClub } from "./context";
import { ImportNights } from "./Import";
import { FreeName, MakeFullMember, ManageMember, MergeMember, RemoveMember } from "./Members";
import { NightDialog, useNight } from "./Nights";
import { CorrectNight, EnterNight } from "./results";
import { StartGame } from "./Tonight";

const Invite = () => (
  <LinkDialog
    title="The club's link"
    hint="Pin it in your group's chat. Anyone with it sees the results and can join the games, but sees nobody's cards."
  />
);

function YouInTheClub() {
  const { club, ask } = useClub();
  const { you, members } = club;
  const isStandIn = you?.role === "vouched" || you?.role === "kept";
  const isKnown = isStandIn || you?.role === "member" || you?.role === "organiser";
  const hasKept =
    isKnown && !isStandIn && members.some((m) => m.id === you?.member && m.has_stand_in);
  return (
    <You
      called={isKnown ? you?.name : undefined}
      isStandIn={isStandIn}
      dropsKept={hasKept ? () => ask({ type: "keepstandin", keep: false }) : undefined}
    />
  );
}

function SignInToTheClub({ id: name }: Layer) {
  const { id, ask } = useClub();
  const asks = name ? () => ask({ type: "claimmember", name }) : undefined;
  return <SignIn name={name} where={{ club: id }} asks={asks} whom="an organiser" />;
}

function NewSeason() {
  const { club, ask } = useClub();
  const [after] = useState(club.seasons.length);
  const [title, setTitle] = useState(`Season ${after + 1}`);
  return (
    <Ask
      title="Start a new season"
      verb="Start the season"
      does={() => ask({ type: "newseason", title, after })}
    >
      <TextField
        name="title"
        label="Its name"
        hint="The standings begin again, and the old ones can still be read. Who owes whom carries on."
        value={title}
        change={setTitle}
      />
    </Ask>
  );
}

function RenameClub() {
  const { club, ask } = useClub();
  const [title, setTitle] = useState(club.name);
  return (
    <Ask title="Rename the club" verb="Rename" does={() => ask({ type: "renameclub", title })}>
      <TextField
        name="title"
        label="Club name"
        hint="Its link stays the same."
        value={title}
        change={setTitle}
      />
    </Ask>
  );
}

function EndNight({ id: night }: Layer) {
  const { id, refresh } = useClub();
  return (
    <Ask
      title="End that night?"
      verb="End it"
      does={() => post(`/api/clubs/${id}/nights/${night}/end`).finally(refresh)}
      grave
    >
      <p>
        Nobody is at its table. A hand that was left unfinished is void, and the stacks as they
        stand are the result.
      </p>
    </Ask>
  );
}

function DeleteNight({ id }: Layer) {
  const { ask } = useClub();
  const night = useNight(id);
  if (!night) return <Gone />;
  return (
    <Ask
      title={`Delete the night of ${day(night.started)}?`}
      verb="Delete the night"
      does={() => ask({ type: "deletenight", night: night.id })}
      grave
    >
      <p>
        Its result, hands and chat are taken off the disk, and out of the standings and who owes
        whom. This cannot be undone.
      </p>
    </Ask>
  );
}

function DeleteClub() {
  const { id, club } = useClub();
  const [title, setTitle] = useState("");
  async function remove() {
    if (title.trim().toLowerCase() !== club.name.toLowerCase())
      throw new Refused("That is not its name.", "title");
    await post(`/api/clubs/${id}`, { type: "deleteclub" });
    goTo("/");
  }
  return (
    <Ask title={`Delete ${club.name}?`} verb="Delete the club" does={remove} then={() => {}} grave>
      <p>
        The club and its {counted(club.night_count + club.open_nights.length, "night")}, with every
        hand and payment, are taken off the disk. This cannot be undone.
      </p>
      <TextField name="title" label="Type the club's name" value={title} change={setTitle} />
    </Ask>
  );
}

export const FOR_ANYONE: Record<string, ComponentType<Layer>> = {
  you: YouInTheClub,
  signin: SignInToTheClub,
  invite: Invite,
  start: StartGame,
  night: NightDialog,
};

export const FOR_ORGANISERS: Record<string, ComponentType<Layer>> = {
  season: NewSeason,
  title: RenameClub,
  end: EndNight,
  enter: EnterNight,
  import: ImportNights,
  correct: CorrectNight,
  unnight: DeleteNight,
  unclub: DeleteClub,
  member: ManageMember,
  free: FreeName,
  full: MakeFullMember,
  merge: MergeMember,
  remove: RemoveMember,
};
