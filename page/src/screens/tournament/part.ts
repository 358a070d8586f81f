// A tournament's dialogs, fetched when the first is wanted.

import type { Layer } from "../../browser/navigation";
import { dialogPart } from "../../controls/parts";

export const ofATournament = (title: string, name: keyof typeof import("./dialogs")) =>
  dialogPart<Layer>(title, async () => (await import("./dialogs"))[name]);

export const Lobby = ofATournament("Lobby", "Lobby");
