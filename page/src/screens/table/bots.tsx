// Adding a bot, at the level that the host chose last.

import { Source, useSource } from "../../browser/source";
import { recall, remember } from "../../browser/storage";
import { type Options, Select } from "../../controls/choices";
import { report } from "../../controls/refusals";
import type { AddBot } from "../../protocol";
import { useTable } from "./context";

const LEVELS: Options<AddBot["level"]> = [
  ["easy", "Easy bot"],
  ["medium", "Medium bot"],
  ["hard", "Hard bot"],
  ["expert", "Expert bot"],
];
// In any other game an expert is only a hard bot, so it is not offered.
const EXPERT_AT = ["nlhe", "lhe"];

const level = new Source(recall<AddBot["level"]>("level", "medium"));

function useLevels() {
  const { rotation, game, games } = useTable().table.lobby.settings;
  const played = rotation === "none" ? [game] : games;
  const wanted = useSource(level);
  if (played.some((name) => EXPERT_AT.includes(name))) return { options: LEVELS, value: wanted };
  return { options: LEVELS.slice(0, -1), value: wanted === "expert" ? "hard" : wanted };
}

export function useAddBot(then?: () => void) {
  const { ask, link } = useTable();
  const { value } = useLevels();
  // One tap is one bot, however quickly they come, so it neither waits nor is guarded.
  const does = () => void ask({ type: "addbot", level: value }).then(then, report);
  return { does, disabled: !link.online, "data-repeats": true };
}

export function BotLevel() {
  function change(chosen: AddBot["level"]) {
    level.set(chosen);
    remember("level", chosen);
  }
  return <Select label="Bot level" {...useLevels()} change={change} />;
}
