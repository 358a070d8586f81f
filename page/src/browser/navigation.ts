// Where the person is: a screen, and the dialogs over it. Each dialog has an entry in the
// browser's history, so that Back closes it and does not leave the table.

import { Source } from "./source";
import { unsaved } from "./storage";

export interface Layer {
  name: string;
  player?: number;
  hand?: number;
  /** The move of that hand to open it at. */
  event?: number;
  /** A member, a night or a link's code. */
  id?: string;
  /** Whatever is under it draws it, as part of the screen or as a dialog of its own. */
  drawer?: boolean;
}

interface Place {
  path: string;
  layers: Layer[];
  /** What followed the # of the link that was opened, until a layer opens or closes. */
  link?: URLSearchParams;
}

const inHistory = (): Layer[] => history.state?.layers ?? [];

/** What follows the # reaches no server or proxy. */
function linkedPlace(): Place {
  const link = new URLSearchParams(location.hash.slice(1));
  const hand = Number(link.get("hand"));
  const device = link.get("device");
  const layers: Layer[] = device ? [{ name: "follow", id: device }] : [];
  if (Number.isSafeInteger(hand) && hand > 0) layers.push({ name: "replay", hand });
  return { path: location.pathname, layers, link };
}

export const navigation = new Source(linkedPlace());

/** Going back takes a moment, and nothing else may touch the history meanwhile. */
let goingBack = false;

function write(how: "pushState" | "replaceState", depth: number) {
  const { path, layers } = navigation.value;
  const top = layers[depth - 1];
  // The study page keeps its spot there itself.
  const kept = path === "/study" ? location.hash : "";
  const address = path + (top?.name === "replay" ? `#hand=${top.hand}` : kept);
  history[how]({ layers: layers.slice(0, depth), unsaved }, "", address);
}

function bringHistoryInLine() {
  if (goingBack) return;
  const [depth, wanted] = [inHistory().length, navigation.value.layers.length];
  if (depth > wanted) {
    goingBack = true;
    return history.go(wanted - depth);
  }
  write("replaceState", depth);
  for (let next = depth + 1; next <= wanted; next++) write("pushState", next);
}

export function showLayers(...layers: Layer[]) {
  navigation.set({ path: navigation.value.path, layers });
  bringHistoryInLine();
}

export const openLayer = (layer: Layer) => showLayers(...navigation.value.layers, layer);

export const closeLayersFrom = (depth: number) =>
  showLayers(...navigation.value.layers.slice(0, depth));

/** To another screen without loading the page again, which would lose what is `unsaved`. */
export function goTo(path: string) {
  // The entry of a dialog that led here is taken over, so that Back does not open it again.
  const how = navigation.value.layers.length ? "replaceState" : "pushState";
  navigation.set({ path, layers: [] });
  write(how, 0);
  scrollTo(0, 0);
}

addEventListener("popstate", ({ state }) => {
  if (!goingBack) {
    navigation.set(state ? { path: location.pathname, layers: inHistory() } : linkedPlace());
  }
  goingBack = false;
  bringHistoryInLine();
});
bringHistoryInLine();
