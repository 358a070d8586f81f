import { useState } from "preact/hooks";
import { post } from "../../browser/api";
import { useName } from "../../browser/me";
import { goTo } from "../../browser/navigation";
import { remember } from "../../browser/storage";
import { Ask } from "../../controls/Dialog";
import { TextField } from "../../controls/Form";
import { RoomPassword } from "../front/RoomPassword";

export function NewClub() {
  const [title, setTitle] = useState("");
  const [name, setName] = useName();
  const [password, setPassword] = useState("");
  async function create() {
    const { club } = await post<{ club: string }>("/api/clubs", { title, name, password });
    remember("name", name);
    goTo(`/c/${club}`);
  }
  return (
    <Ask title="Start a club" verb="Create club" does={create} then={() => {}}>
      <TextField
        name="title"
        label="Club name"
        value={title}
        change={setTitle}
        input={{ placeholder: "Thursday poker" }}
      />
      <TextField
        name="name"
        label="Organiser's name"
        hint="That is you."
        value={name}
        change={setName}
      />
      <RoomPassword value={password} change={setPassword} />
    </Ask>
  );
}
