// The page: whichever screen the address names.

import { type ComponentType, render } from "preact";
import { navigation } from "./browser/navigation";
import { useSource } from "./browser/source";
import { tastes } from "./browser/tastes";
import { guardControls } from "./controls/guard";
import { Club } from "./screens/club/Club";
import { Front } from "./screens/front/Front";
import { Odds } from "./screens/odds/Odds";
import { Owner, useOwnersLink } from "./screens/owner/Owner";
import { TableScreen } from "./screens/table/TableScreen";

const SCREENS: Record<string, ComponentType<{ id: string }>> = {
  t: TableScreen,
  c: Club,
  odds: Odds,
  owner: Owner,
};

function Page() {
  const { path } = useSource(navigation);
  const { fourColour } = useSource(tastes);
  const [, screen, id] = path.split("/");
  const Screen = SCREENS[screen] ?? Front;
  useOwnersLink();
  return (
    <div class={fourColour ? "four-colour" : undefined}>
      <Screen key={path} id={id} />
    </div>
  );
}

guardControls();
document.body.replaceChildren();
render(<Page />, document.body);
