// One starting hand, a row for each of its combinations.

import { Button, classes } from "../../controls/Button";
import { Icon } from "../../controls/Icon";
import { CardRow } from "../../felt/Card";
import type { NodeSummary } from "../../protocol";
import { cardText, highFirst } from "../../words/cards";
import { Mix, MoveHeadings } from "./moves";
import { SELDOM } from "./Ranges";
import { cardsIn } from "./spot";
import { chips, often } from "./words";

/** The starting hand that a link names, as "AKs" or as two cards. */
export function openedHand(text: string) {
  const cards = highFirst(cardsIn(text)).map(cardText);
  if (cards.length !== 2) return /^[2-9TJQKA]{2}[so]?$/.test(text) ? text : "";
  const [[high, suit], [low, other]] = cards;
  return high + low + (high === low ? "" : suit === other ? "s" : "o");
}

interface Props {
  node: NodeSummary;
  player: number;
  name: string;
  hand: string;
  /** The two cards that the link named, if it did. */
  own: string;
  close: () => void;
}

export function HandDetail({ node, player, name, hand, own, close }: Props) {
  const held = node.ranges[player].hands[hand];
  const moves = player === node.actor ? node.moves : [];
  const isLinked = (cards: number[]) => String(cards) === String(highFirst(cardsIn(own)));
  const rows = [...(held?.combinations ?? [])].sort(
    (a, b) => +isLinked(b.cards) - +isLinked(a.cards),
  );
  return (
    <section class="panel by-move hand-detail" aria-label={`Combinations of ${hand}`}>
      <div class="row">
        <h2>{hand}</h2>
        <p class="hint grow">
          {held
            ? `Worth ${chips(held.value, node.pot)}, with ${often(held.equity)} equity.`
            : `It is not in the range of ${name} here.`}
        </p>
        <Button class="close" aria-label="Close" does={close}>
          <Icon name="close" />
        </Button>
      </div>
      {held && (
        <div class="sideways" tabIndex={0} role="group" aria-label="Figures">
          <table>
            <thead>
              <tr>
                <th scope="col">Cards</th>
                <MoveHeadings moves={moves} />
                {!moves.length && <th scope="col">Gets here</th>}
                <th scope="col">Value</th>
                <th scope="col">Equity</th>
              </tr>
            </thead>
            <tbody>
              {rows.map(({ cards, weight, strategy, move_values, value, equity }) => (
                <tr class={classes(isLinked(cards) && "linked")}>
                  <th scope="row">
                    <CardRow cards={cards} />
                    {moves.length > 0 && (
                      <>
                        <div class="whole">
                          <Mix moves={moves} strategy={strategy} />
                        </div>
                        {weight < 0.995 && (
                          <small>{weight < SELDOM ? "not here" : `${often(weight)} here`}</small>
                        )}
                      </>
                    )}
                  </th>
                  {strategy.map((chance, at) => (
                    <td>
                      <b class={classes(chance < 0.005 && "never")}>{often(chance)}</b>{" "}
                      <small>{chips(move_values[at], node.pot)}</small>
                    </td>
                  ))}
                  {!moves.length && <td>{often(weight)}</td>}
                  <td>{chips(value, node.pot)}</td>
                  <td>{often(equity)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {moves.length > 0 && (
            <p class="hint">Under how often a move is made is what it is worth.</p>
          )}
        </div>
      )}
    </section>
  );
}
