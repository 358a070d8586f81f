// What a guest fills in to take a seat, or to get his own back, under the table's terms.

import { useState } from "preact/hooks";
import { useName } from "../../../browser/me";
import { openLayer } from "../../../browser/navigation";
import { remember } from "../../../browser/storage";
import { Button } from "../../../controls/Button";
import { Form, Submit, TextField } from "../../../controls/Form";
import { Refused } from "../../../controls/refusals";
import type { Claimant } from "../../../protocol";
import { readAmount, typed, written } from "../../../words/amounts";
import { nameKey } from "../../../words/names";
import { thatsMe } from "../../people/SignIn";
import { useTable } from "../context";
import { Order } from "../Order";
import { OtherTables, Starting } from "./Choices";

export function SitForm({ chair }: { chair: number | null }) {
  const { id, table, link, placed, ask } = useTable();
  const { lobby, house, may, me, you, tournament } = table;
  const [name, setName] = useName(me?.name ?? placed?.member ?? undefined);
  // This follows the host's settings until the guest types over it.
  const [typedOver, setAmount] = useState<string | null>(null);
  const [refusedName, setRefusedName] = useState<string | null>(null);
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const amount = typedOver ?? typed(may.sit?.amount ?? 0, house.money);

  async function sit() {
    const seat = chair !== null && may.free_seats?.includes(chair) ? chair : null;
    try {
      await ask({ type: "sit", name, seat, amount: readAmount(amount, house.money, "amount") });
    } catch (error) {
      if (error instanceof Refused && error.nameTaken) setRefusedName(name);
      throw error;
    }
    remember("name", name);
  }

  const claim = () => thatsMe(name.trim(), { table: id }, () => ask({ type: "claim", name }));
  const nameField = (
    <TextField
      name="name"
      label="Your name"
      value={name}
      change={setName}
      input={{ autocomplete: "nickname", enterkeyhint: "go" }}
    />
  );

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
  if (!may.sit) {
    return (
      <Form key="watching" class="sit" sends={claim}>
        <p class="terms">{may.why_no_seat} You are watching. If one of the seats is yours:</p>
        <div class="beside">
          {nameField}
          <Submit class="" disabled={!link.online}>
            That's me
          </Submit>
        </div>
        {may.watch && lobby.status !== "open" && <OtherTables />}
      </Form>
    );
  }

  const approval = may.sit.needs_approval ? "The host approves each seat." : "";
  const terms = [...house.terms, approval].join(" ").trim();
  const isTaken =
    name === refusedName ||
    Object.values(lobby.players).some((p) => !p.bot && nameKey(p.name) === nameKey(name));
  const { currency } = house.money;
  return (
    <Form key="sitting" class="sit" sends={sit}>
      {tournament ? (
        <p class="terms">
          It costs {written(may.sit.amount, house.money)} to enter{tournament.level > 0 && " late"}.{" "}
          <span class="whole-terms">{house.terms.join(" ")}</span> {approval}
        </p>
      ) : (
        terms && <p class="terms">{terms}</p>
      )}
      <div class="fields">
        {nameField}
        {tournament ? (
          <Button does={() => openLayer({ name: "lobby", id: "structure" })}>
            Prizes and levels
          </Button>
        ) : (
          <TextField
            name="amount"
            label={`Buy-in${currency && ` (${currency})`}`}
            value={amount}
            change={setAmount}
            input={{ inputMode: "decimal" }}
          />
        )}
      </div>
      <div class="sit-buttons">
        {isTaken && !me && (
          <Button does={claim} disabled={!link.online}>
            That's me
          </Button>
        )}
        <Submit disabled={!link.online}>Sit down</Submit>
      </div>
      {may.start && (
        <div class="moves">
          <Starting />
        </div>
      )}
    </Form>
  );
}

export function Claiming({ claim }: { claim: Claimant }) {
  const { players, host } = useTable().table.lobby;
  const voucher =
    claim.player === host ? "a player who sat with you" : `${players[host].name}, the host,`;
  return (
    <div class="moved">
      <p class="prompt">
        Waiting for {voucher} to vouch that you are {claim.name}. Tell them your number:{" "}
        {claim.number}.
      </p>
      <Order class="small" command={{ type: "claim" }}>
        Cancel
      </Order>
    </div>
  );
}
