// Who owes whom across all the nights, and what has been paid.

import { Button } from "../../controls/Button";
import { useFirstRows } from "../../controls/first-rows";
import { SheetLink } from "../../controls/SheetLink";
import type { Debt } from "../../protocol";
import { unitOf, written } from "../../words/amounts";
import { day } from "../../words/times";
import { useClub } from "./context";

const DEBTS_AT_ONCE = 20;

const sum = ({ amount, currency }: Debt) =>
  `${written(amount, unitOf(currency))}${currency ? "" : " chips"}`;

export function Balance() {
  const { id, club, nameOf, ask } = useClub();
  const { debts, payments, you, organises } = club;
  const isOwn = ({ payer, payee }: Debt) => you?.member === payer || you?.member === payee;
  const mayMark = (debt: Debt) => organises || (you?.role === "member" && isOwn(debt));
  const ownFirst = [...debts].sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  const [shown, foot] = useFirstRows(ownFirst, DEBTS_AT_ONCE);
  return (
    <>
      {debts.length ? (
        <ul class="rows" aria-label="Who owes whom">
          {shown.map((debt) => (
            <li key={JSON.stringify(debt)}>
              <p class="grow">
                <bdi>{nameOf(debt.payer)}</bdi> owes <bdi>{nameOf(debt.payee)}</bdi>{" "}
                <b class="gain">{sum(debt)}</b>
              </p>
              {mayMark(debt) && (
                <Button
                  class="small"
                  means={JSON.stringify(debt)}
                  does={() => ask({ type: "markpaid", debt })}
                >
                  Mark paid
                </Button>
              )}
            </li>
          ))}
        </ul>
      ) : (
        <p>Everyone is square.</p>
      )}
      {foot}
      <p class="hint">
        This runs across every season. The room only keeps score, and moves no money.
      </p>
      {payments.length > 0 && (
        <>
          <h3>Paid lately</h3>
          <ul class="rows" aria-label="Paid">
            {payments.map(({ id: payment, debt, time, marked_by }) => (
              <li key={payment}>
                <div class="grow">
                  <bdi>{nameOf(debt.payer)}</bdi> paid <bdi>{nameOf(debt.payee)}</bdi> {sum(debt)}
                  <p class="hint">
                    {day(time)}, says {marked_by}
                  </p>
                </div>
                {mayMark(debt) && (
                  <Button
                    class="small"
                    means={payment}
                    does={() => ask({ type: "unmark", payment })}
                  >
                    Undo
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <SheetLink path={`/api/clubs/${id}/payments.csv`} look="button small" />
        </>
      )}
    </>
  );
}
