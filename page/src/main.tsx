// The page: whichever screen the address names.

import { type ComponentType, render } from "preact";
import { navigation } from "./browser/navigation";
import { useSource } from "./browser/source";
import { tastes } from "./browser/tastes";
import { guardControls } from "./controls/guard";
import { screenPart, withStyles } from "./controls/parts";
import { useOwnersLink } from "./screens/owner/link";

// server/pages.py names these files too, so that a browser starts on them sooner.
const Front = screenPart(async () => (await import("./screens/front/Front")).Front);
const Clock = screenPart(async () => (await import("./screens/clock/ClockScreen")).ClockScreen);
const SCREENS: Record<string, ComponentType<{ id: string }>> = {
  t: screenPart(async () => (await import("./screens/table/TableScreen")).TableScreen),
  c: screenPart(async () => (await import("./screens/club/Club")).Club),
  odds: screenPart(async () => (await import("./screens/odds/Odds")).Odds),
  study: screenPart(async () => (await withStyles("study", import("./screens/study/Study"))).Study),
  owner: screenPart(async () => (await import("./screens/owner/Owner")).Owner),
};

function Page() {
  const { path } = useSource(navigation);
  const { fourColour } = useSource(tastes);
  const [, screen, id, view] = path.split("/");
  const Screen = screen === "t" && view === "clock" ? Clock : (SCREENS[screen] ?? Front);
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
