// The pack, a row for each suit.

import { Button } from "../../controls/Button";
import { Card } from "../../felt/Card";
import { cardName } from "../../words/cards";

const PACK = [3, 2, 1, 0].flatMap((suit) =>
  Array.from({ length: 13 }, (_, nth) => 4 * (12 - nth) + suit),
);

interface Props {
  label: string;
  offered: (card: number) => boolean;
  chosen?: number[];
  tap: (card: number) => unknown;
}

export const CardPicker = ({ label, offered, chosen, tap }: Props) => (
  <div class="card-picker" role="group" aria-label={label}>
    {PACK.map((card) => (
      <Button
        aria-label={cardName(card)}
        aria-pressed={chosen?.includes(card)}
        disabled={!offered(card)}
        does={() => tap(card)}
      >
        <Card card={card} slim />
      </Button>
    ))}
  </div>
);

export const anyOf = (cards = PACK) => cards[Math.floor(Math.random() * cards.length)];
