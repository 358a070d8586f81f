// Adding a bot, at the level that the host chose last.

import { Source, useSource } from "../../browser/source";
import { recall, remember } from "../../browser/storage";
import { type Options, Select } from "../../controls/choices";
import type { AddBot } from "../../protocol";
import { useTable } from "./context";

const LEVELS: Options<AddBot["level"]> = [
  ["easy", "Easy bot"],
  ["medium", "Medium bot"],
  ["hard", "Hard bot"],
];

const level = new Source(recall<AddBot["level"]>("level", "medium"));

export function useAddBot() {
  const { ask, link } = useTable();
  return { does: () => ask({ type: "addbot", level: level.value }), disabled: !link.online };
}

export function BotLevel() {
  function change(chosen: AddBot["level"]) {
    level.set(chosen);
    remember("level", chosen);
  }
  return <Select label="Bot level" options={LEVELS} value={useSource(level)} change={change} />;
}
