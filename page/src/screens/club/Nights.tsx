// Every past night, with its date and its result.

import { type Layer, openLayer } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Dialog, Gone } from "../../controls/Dialog";
import { SheetLink } from "../../controls/SheetLink";
import type { Correction, Listed } from "../../protocol";
import { signed, unitOf } from "../../words/amounts";
import { counted, ordinal } from "../../words/counts";
import { day } from "../../words/times";
import { Gain } from "../ledger/Gain";
import { useClub } from "./context";

const gameOf = ({ game, tournament, has_table, title }: Listed) =>
  `${has_table ? game : title}${tournament ? ", tournament" : ""}`;

const placeOf = (place: number | null) => (place ? ordinal(place) : "no place");
const moved = ([name, old, now]: Correction["places"][number]) =>
  `${name} ${placeOf(now)} (was ${placeOf(old)})`;

export const useNight = (id?: string) => useClub().nights.find((night) => night.id === id);

export function Nights({ older }: { older: () => void }) {
  const { id, club, nights } = useClub();
  return (
    <>
      {!nights.length && <p class="hint">No night has ended yet.</p>}
      <ul class="hand-list nights">
        {nights.map((night) => {
          const [best] = night.outcomes;
          return (
            <li key={night.id}>
              <Button does={() => openLayer({ name: "night", id: night.id })}>
                <span class="grow">
                  <b>{day(night.started)}</b>{" "}
                  <span class="hint">
                    {gameOf(night)} · {counted(night.outcomes.length, "player")}
                    {night.corrections.length > 0 && " · corrected"}
                  </span>
                </span>
                {best && (
                  <span class="mine">
                    <bdi class="clip">{best.name}</bdi>{" "}
                    <Gain amount={best.net} unit={unitOf(night.currency)} />
                  </span>
                )}
              </Button>
            </li>
          );
        })}
      </ul>
      {nights.length < club.night_count && <Button does={older}>Older nights</Button>}
      <div class="row wrap">
        {club.organises && (
          <Button class="small" does={() => openLayer({ name: "enter" })}>
            Enter a night played elsewhere
          </Button>
        )}
        {club.organises && (
          <Button class="small" does={() => openLayer({ name: "import" })}>
            Import from PokerNow
          </Button>
        )}
        <SheetLink path={`/api/clubs/${id}/results.csv`} look="button small" />
      </div>
    </>
  );
}

export function NightDialog({ id }: Layer) {
  const { organises } = useClub().club;
  const night = useNight(id);
  if (!night) return <Gone />;
  const unit = unitOf(night.currency);
  return (
    <Dialog title={day(night.started)}>
      <p class="hint">
        {gameOf(night)}. {night.has_bots && "What bots won or lost is left out of who owes whom."}
        {night.is_paid && "It was already paid, so it is left out of who owes whom."}
      </p>
      <ul class="transfers" aria-label="Results">
        {night.outcomes.map(({ name, net, place, is_bot }) => (
          <li>
            <span>
              {place && `${ordinal(place)} `}
              <bdi>{name}</bdi> {is_bot && <span class="hint">bot</span>}
            </span>{" "}
            <Gain amount={net} unit={unit} />
          </li>
        ))}
      </ul>
      {night.corrections.map(({ by, time, reason, changes, places }) => (
        <div class="warning">
          <b>
            Corrected by {by}, {day(time)}
          </b>
          <p>“{reason}”</p>
          <p>
            {[
              ...changes.map(([name, change]) => `${name} ${signed(change, unit)}`),
              ...places.map(moved),
            ].join(", ")}
          </p>
        </div>
      ))}
      <div class="menu">
        {night.has_table && (
          <a class="button" href={`/t/${id}`}>
            Ledger and hands
          </a>
        )}
        {organises && <Button does={() => openLayer({ name: "correct", id })}>Correct</Button>}
        {organises && <Button does={() => openLayer({ name: "unnight", id })}>Delete</Button>}
      </div>
    </Dialog>
  );
}
