// The page: whichever screen the address names.

import { render } from "preact";
import { navigation } from "./browser/navigation";
import { useSource } from "./browser/source";
import { tastes } from "./browser/tastes";
import { guardControls } from "./controls/guard";
import { Front } from "./screens/front/Front";
import { Odds } from "./screens/odds/Odds";
import { TableScreen } from "./screens/table/TableScreen";

function Page() {
  const { path } = useSource(navigation);
  const { fourColour } = useSource(tastes);
  const [, screen, table] = path.split("/");
  return (
    <div class={fourColour ? "four-colour" : undefined}>
      {screen === "t" ? (
        <TableScreen key={table} id={table} />
      ) : screen === "odds" ? (
        <Odds />
      ) : (
        <Front />
      )}
    </div>
  );
}

guardControls();
document.body.replaceChildren();
render(<Page />, document.body);
