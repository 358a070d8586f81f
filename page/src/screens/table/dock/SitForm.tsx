// What a guest fills in to take a seat, under the terms that he is sitting down to.

import { useState } from "preact/hooks";
import { recall, remember } from "../../../browser/storage";
import { Button } from "../../../controls/Button";
import { Form, Submit, TextField } from "../../../controls/Form";
import type { BuyIn } from "../../../protocol";
import { readAmount, typed } from "../../../words/amounts";
import { useTable } from "../context";
import { Starting } from "./Choices";

export function SitForm({ chair, buyIn }: { chair: number | null; buyIn: BuyIn }) {
  const { table, link, ask } = useTable();
  const { house, may, me, you } = table;
  const [name, setName] = useState(me?.name ?? recall("name", ""));
  // This follows the host's settings until the guest types over it.
  const [typedOver, setAmount] = useState<string | null>(null);
  const amount = typedOver ?? typed(buyIn.amount, house.money);
  const [isSomeoneElse, setSomeoneElse] = useState(false);

  async function sit() {
    const seat = chair !== null && may.free_seats?.includes(chair) ? chair : null;
    await ask({ type: "sit", name, seat, amount: readAmount(amount, house.money, "amount") });
    remember("name", name);
  }

  if (you.fate === "moved" && !isSomeoneElse) {
    return (
      <div class="moved">
        <p class="prompt">Your seat has moved to another device. This one is only watching.</p>
        <Button
          class="small"
          does={() => {
            setName("");
            setSomeoneElse(true);
          }}
        >
          Join as someone else
        </Button>
      </div>
    );
  }
  const terms = [...house.terms, ...(buyIn.needs_approval ? ["The host approves each seat."] : [])];
  const { currency } = house.money;
  return (
    <Form class="sit" sends={sit}>
      {terms.length > 0 && <p class="terms">{terms.join(" ")}</p>}
      <div class="fields">
        <TextField
          name="name"
          label="Your name"
          value={name}
          change={setName}
          input={{ autocomplete: "nickname", enterkeyhint: "go" }}
        />
        <TextField
          name="amount"
          label={`Buy-in${currency && ` (${currency})`}`}
          value={amount}
          change={setAmount}
          input={{ inputMode: "decimal", disabled: buyIn.is_fixed }}
        />
      </div>
      <Submit disabled={!link.online}>Sit down</Submit>
      {may.start && (
        <div class="moves">
          <Starting />
        </div>
      )}
    </Form>
  );
}
