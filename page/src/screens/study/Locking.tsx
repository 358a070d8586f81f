// Locks: a player is made to play one decision in a given way, and the rest is solved around it.

import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Form, Submit } from "../../controls/Form";
import { Refused } from "../../controls/refusals";
import type { NodeSummary } from "../../protocol";
import { capitalised } from "../../words/counts";
import { RangeField } from "./RangeField";
import { lineText, moveName } from "./words";

type Change = (locks: string[]) => unknown;

function partsOf(lock: string) {
  const [line, ...rule] = lock.split("=");
  return { line: line.trim(), rule: rule.join("=").trim() };
}

const isChance = (rule: string) => /^([\d.]+ ?%|0?\.\d+|[01](\.0*)?)$/.test(rule.trim());

/** A link may have been written by hand, as the command takes it. */
const isFor = (lock: string, line: string) =>
  partsOf(lock).line.replace(/\s/g, "").toLowerCase() === line.replace(/\s/g, "").toLowerCase();

const linesFrom = ({ line, moves }: NodeSummary) => moves.map(({ label }) => lineText(line, label));

export const isLockedAt = (node: NodeSummary, locks: string[]) =>
  locks.some((lock) => linesFrom(node).some((line) => isFor(lock, line)));

export function Locks({ locks, change }: { locks: string[]; change?: Change }) {
  if (!locks.length) return null;
  return (
    <ul class="locks" aria-label="Locks">
      {locks.map((lock) => {
        const { line, rule } = partsOf(lock);
        const steps = line.split(/ *, */);
        const move = steps.pop();
        const where = steps.length ? `after ${steps.join(", ")}` : "at the start";
        return (
          <li class="row">
            <p class="grow">
              <b>Locked</b> {where}: {move}{" "}
              <span>{isChance(rule) ? `${rule} of the time` : `with ${rule}`}</span>
            </p>
            {change && (
              <Button
                class="small"
                aria-label={capitalised(`unlock ${move} ${where}`)}
                does={() => change(locks.filter((other) => other !== lock))}
              >
                Unlock
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function LockForm(props: { node: NodeSummary; locks: string[]; change: Change }) {
  const { node, locks, change } = props;
  const lines = linesFrom(node);
  const [rules, setRules] = useState(() =>
    lines.map((line) => partsOf(locks.find((lock) => isFor(lock, line)) ?? "").rule),
  );
  const [opened, open] = useState(-1);
  const set = (at: number, rule: string) =>
    setRules(rules.map((old, n) => (n === at ? rule : old)));

  function send() {
    const made = rules.flatMap((rule, at) => (rule.trim() ? `${lines[at]}=${rule.trim()}` : []));
    // "75" names a hand, and one that he never holds would lock the move to nothing.
    const held = Object.keys(node.ranges[node.actor ?? 0].hands).map((hand) => hand.slice(0, 2));
    const bare = rules
      .map((rule) => rule.trim())
      .find((rule) => /^\d+$/.test(rule) && !isChance(rule) && !held.includes(rule));
    if (bare) throw new Refused(`${bare} is none of his hands. For how often, write ${bare}%.`);
    if (!made.length) throw new Refused("Give hands or a percentage for at least one move.");
    return change([...locks.filter((lock) => !isLockedAt(node, [lock])), ...made]);
  }

  return (
    <Form sends={send}>
      <p class="hint">
        What if he plays otherwise? For any move, give the hands that make it, such as QQ+,AK, or
        how often every hand does, such as 80%. The solver chooses among the moves that you leave
        empty.
      </p>
      {node.moves.map((move, at) => (
        <RangeField
          name={`rule${at}`}
          label={moveName(move)}
          value={rules[at]}
          change={(rule) => set(at, rule)}
          range={isChance(rules[at]) ? "" : undefined}
          gridLabel={`Grid for ${move.label}`}
          isOpen={opened === at}
          toggle={() => open(opened === at ? -1 : at)}
        />
      ))}
      <Submit>Lock and solve again</Submit>
    </Form>
  );
}
