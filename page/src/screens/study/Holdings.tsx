// A range by what its hands have made, and what each kind does.

import type { NodeSummary } from "../../protocol";
import { Mix, MoveHeadings } from "./moves";
import { often } from "./words";

export function Holdings({
  node,
  player,
  name,
}: {
  node: NodeSummary;
  player: number;
  name: string;
}) {
  const moves = player === node.actor ? node.moves : [];
  const rows = Object.entries(node.ranges[player].holdings).filter(
    ([, { share }]) => share >= 0.001,
  );
  if (!rows.length) return null;
  return (
    <section class="panel by-move holdings" aria-label={`What ${name} has`}>
      <div class="sideways" tabIndex={0} role="group" aria-label="Kinds of hand">
        <table>
          <thead>
            <tr>
              <th scope="col">{name} has</th>
              <th scope="col">Share</th>
              <MoveHeadings moves={moves} />
              {!moves.length && <th scope="col">Equity</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map(([holding, { share, strategy, equity }]) => (
              <tr>
                <th scope="row">
                  {holding}
                  {moves.length > 0 && (
                    <div class="whole">
                      <Mix moves={moves} strategy={strategy} />
                    </div>
                  )}
                </th>
                <td>{often(share)}</td>
                {strategy.map((chance) => (
                  <td>
                    <b class={chance < 0.005 ? "never" : undefined}>{often(chance)}</b>
                  </td>
                ))}
                {!moves.length && <td>{often(equity)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
