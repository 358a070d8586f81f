// What an entrant pays for: the terms, the prizes and every level.

import { classes } from "../../controls/Button";
import { useFirstRows } from "../../controls/first-rows";
import type { Standings } from "../../protocol";
import { written } from "../../words/amounts";
import { capitalised, counted, ordinal } from "../../words/counts";
import { hourOf } from "../../words/times";
import { useTable } from "../table/context";
import { UntilTheStart } from "./times";
import { isGrowing } from "./words";

const PRIZES_AT_ONCE = 12;

export function Structure({ standings }: { standings: Standings }) {
  const { lobby, house, tournament } = useTable().table;
  const { prizes, levels, stakes, scoreboard } = standings;
  const { starts_at, buy_in } = lobby.settings;
  const [shown, foot] = useFirstRows(prizes, PRIZES_AT_ONCE);
  const now = lobby.status === "ended" ? undefined : tournament;
  const marked = (level: number, isBreak: boolean) =>
    now?.level === level && now.on_break === isBreak ? ("step" as const) : undefined;
  return (
    <>
      <div class="rules">
        {lobby.status === "open" && starts_at > 0 && (
          <p>
            Starts {hourOf(starts_at)}, <UntilTheStart time={starts_at} />.
          </p>
        )}
        <p>It costs {written(buy_in, house.money)} to enter.</p>
        {house.terms.map((term) => (
          <p>{term}</p>
        ))}
      </div>
      <h3>{isGrowing(scoreboard) ? "Prizes so far" : "Prizes"}</h3>
      <ol class="prizes" aria-label="Prizes">
        {shown.map((prize, nth) => (
          <li>
            <span>{ordinal(nth + 1)}</span> <b>{written(prize, house.money)}</b>
          </li>
        ))}
      </ol>
      {foot}
      <table class="schedule" aria-label="Levels">
        <thead>
          <tr>
            <th scope="col">Level</th>
            <th scope="col">Stakes</th>
            <th scope="col">Minutes</th>
          </tr>
        </thead>
        <tbody>
          {levels.map(({ minutes, break_minutes }, nth) => {
            const past = now && nth + 1 < now.level && "out";
            return (
              <>
                <tr class={classes(past)} aria-current={marked(nth + 1, false)}>
                  <th scope="row">{nth + 1}</th>
                  <td>{capitalised(stakes[nth])}</td>
                  <td>{minutes}</td>
                </tr>
                {break_minutes > 0 && (
                  <tr class="out" aria-current={marked(nth + 1, true)}>
                    <td />
                    <td>Break</td>
                    <td>{break_minutes}</td>
                  </tr>
                )}
              </>
            );
          })}
        </tbody>
      </table>
      <p class="hint">
        After {counted(levels.length, "level")} the stakes go on rising, by a half and a third in
        turn.
      </p>
    </>
  );
}
