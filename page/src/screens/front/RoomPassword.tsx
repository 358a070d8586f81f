import { useMe } from "../../browser/me";
import { TextField } from "../../controls/Form";

/** Asked only of someone who needs it to create a table or a club. */
export function RoomPassword(props: { value: string; change: (text: string) => void }) {
  if (useMe()?.may_create ?? true) return null;
  return (
    <TextField
      name="password"
      label="Room password"
      hint="Whoever runs this room may have set one for new tables and clubs."
      input={{ type: "password", autocomplete: "current-password" }}
      {...props}
    />
  );
}
