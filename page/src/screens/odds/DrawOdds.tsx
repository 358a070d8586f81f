// What a draw will make.

import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { toggled } from "../../controls/choices";
import { AS_TYPED, TextField } from "../../controls/Form";
import { Card } from "../../felt/Card";
import type { Chances } from "../../protocol";
import { cardText } from "../../words/cards";
import { TYPING_MS, useOdds } from "../../browser/odds";
import { percent } from "../../words/shares";

export function DrawOdds() {
  const [{ hand, thrown }, setDraw] = useState({ hand: "Ah Kh Qh 7h 7c", thrown: [] as number[] });
  const pat = useOdds<Chances>({ type: "draw", hand }, TYPING_MS);
  const discard = thrown.map(cardText).join("");
  const drawn = useOdds<Chances>(discard ? { type: "draw", hand, discard } : null);
  const { value, problem } = discard ? drawn : pat;
  return (
    <section class="panel">
      <h2>Five-card draw</h2>
      <TextField
        name="hand"
        label="Five cards"
        hint="Then tap the cards to throw away."
        problem={problem?.message}
        value={hand}
        change={(hand) => setDraw({ hand, thrown: [] })}
        input={AS_TYPED}
      />
      <div class="draw-hand">
        {pat.value?.hand.map((card) => (
          <Button
            key={card}
            aria-pressed={thrown.includes(card)}
            does={() => setDraw({ hand, thrown: toggled(thrown, card) })}
          >
            <Card card={card} />
          </Button>
        ))}
      </div>
      <table class="chances">
        <tbody>
          {Object.entries(value?.chances ?? {})
            .filter(([, chance]) => chance)
            .map(([kind, chance]) => (
              <tr>
                <th scope="row">{kind}</th>
                <td>{chance < 0.0001 ? "under 0.01%" : percent(chance)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}
