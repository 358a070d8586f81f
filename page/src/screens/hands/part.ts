import { dialogPart, withStyles } from "../../controls/parts";

/** The replayer, fetched when a hand is first replayed. */
export const Replayer = dialogPart(
  "Replay",
  async () => (await withStyles("review", import("./Replayer"))).Replayer,
);
