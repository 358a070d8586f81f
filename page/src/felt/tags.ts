// The few words under a seat: its last move, its odds, or how the hand ended for it.

import type { Story } from "../protocol";
import { brief } from "../words/amounts";
import { chance } from "../words/counts";
import type { Scene } from "./scene";
import type { Sitter } from "./sitter";

type Tag = [text: string, look?: "bold" | "calm" | "hot"];

const MOVES: Record<string, Tag> = {
  fold: ["Fold"],
  check: ["Check"],
  call: ["Call", "calm"],
  bet: ["Bet", "bold"],
  raise: ["Raise", "bold"],
  straddle: ["Straddle", "bold"],
  muck: ["Not shown"],
  once: ["Run once"],
  twice: ["Run twice", "calm"],
};

export function tagFor({ seat, own, status = "" }: Sitter, story?: Story, scene?: Scene): Tag {
  if (seat === undefined || !story || !scene) return [status];
  const { won, out, allIn, did } = scene.seats[seat];
  const { play, deal } = story;
  if (scene.over) {
    // On two boards a hand makes two things, which the result names.
    const [made, second] = play.result?.made.filter((each) => each.seat === seat) ?? [];
    if (won) return [`+${brief(won, deal.form.unit, 8)}`, "bold"];
    return made && !second && !own ? [made.kind] : status || !out ? [status] : MOVES[did];
  }

  const pots = scene.isLatest && play.odds ? [play.odds, ...play.side_odds] : [];
  // A pot that nobody else can win is no matter of odds.
  const contested = pots.filter((odds) => odds.filter((share) => share !== null).length > 1);
  const [main, ...sides] = contested.flatMap((odds) => odds[seat] ?? []).map(chance);
  if (main && play.turn?.phase !== "running") {
    // The dock has room for every pot, and a tag for two.
    const both = [main, ...sides].join(main.length > 3 || sides[0]?.length > 3 ? "·" : " · ");
    return [sides.length > 1 ? `Main ${main}` : both, "bold"];
  }
  if (did === "once" || did === "twice") return MOVES[did];
  if (allIn && !out) return ["All-in", "hot"];
  return status || play.turn?.seat === seat ? [status] : (MOVES[did] ?? [""]);
}
