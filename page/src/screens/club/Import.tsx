// Bringing PokerNow's logs and ledgers: the files, who is who, and what will be added.

import { useEffect, useRef, useState } from "preact/hooks";
import { post, useAnswer } from "../../browser/api";
import { openLayer, showLayers } from "../../browser/navigation";
import { Source, useSource } from "../../browser/source";
import { Awaited } from "../../controls/Awaited";
import { Button } from "../../controls/Button";
import { Select } from "../../controls/choices";
import { Dialog } from "../../controls/Dialog";
import { Field, Form, Submit } from "../../controls/Form";
import type { Import, Nicknamed, Planned, Preview } from "../../protocol";
import { unitOf, written } from "../../words/amounts";
import { counted } from "../../words/counts";
import { DAY, day } from "../../words/times";
import { Currency } from "../settings/Currency";
import { useClub } from "./context";
import { type Counting, type Read, type Worth, readLogs } from "./importing";
import { PlannedNight, WhoIsWho } from "./ImportParts";

const LONG_AGO = 14 * DAY;
const NOTHING: Read = { nights: [], problems: [] };

/** Files that were dropped on the page, until the dialog takes them. */
const dropped = new Source<File[]>([]);

/** An organiser may drop files anywhere on the club's page. */
export function useDroppedFiles(organises: boolean) {
  useEffect(() => {
    if (!organises) return;
    const listening = new AbortController();
    const listener = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type !== "drop") return;
      dropped.set([...dropped.value, ...event.dataTransfer.files]);
      if (!document.querySelector("dialog.import")) openLayer({ name: "import" });
    };
    addEventListener("dragover", listener, { signal: listening.signal });
    addEventListener("drop", listener, { signal: listening.signal });
    return () => listening.abort();
  }, [organises]);
}

/** Each new batch of files is added to those before it. */
function useFiles(club: string) {
  const [read, setRead] = useState(NOTHING);
  const [progress, setProgress] = useState("");
  const queue = useRef({ last: Promise.resolve(), isOpen: true }).current;
  useEffect(() => () => void (queue.isOpen = false), []);

  function take(files: File[]) {
    if (!files.length) return;
    queue.last = queue.last.then(async () => {
      const more = await readLogs(club, files, (done) => {
        setProgress(`Reading file ${done + 1} of ${files.length}…`);
        return queue.isOpen;
      });
      setRead(({ nights, problems }) => ({
        nights: [...nights, ...more.nights],
        problems: [...new Set([...problems, ...more.problems])],
      }));
      setProgress("");
    });
  }

  const waiting = useSource(dropped);
  useEffect(() => {
    take(waiting);
    if (waiting.length) dropped.set([]);
  }, [waiting]);
  return { ...read, progress, take };
}

export function ImportNights() {
  const { id, club, refresh, showStandings } = useClub();
  const { nights, problems, progress, take } = useFiles(id);
  const [added, setAdded] = useState<{ count: number; of: number }>();
  const path = `/api/clubs/${id}/imports`;
  const answer = useAnswer(nights.length || null, () =>
    post<Preview>(`${path}/preview`, { nights }),
  );

  async function add(choices: Omit<Import, "nights">) {
    const done = await post<{ added: number }>(path, { nights, ...choices }).finally(refresh);
    setAdded({ count: done.added, of: nights.length });
    showStandings();
  }

  // Files that are dropped after that go on from here.
  if (added?.of === nights.length && !progress) {
    const seasonBegan = club.seasons[club.seasons.length - 1].starts;
    return (
      <Dialog title="Import from PokerNow" class="import">
        <div class="stack">
          <p role="status">
            {added.count ? `${counted(added.count, "night")} added.` : "The club has these nights."}{" "}
            {nights.some(({ started }) => started < seasonBegan) &&
              "Those from before this season count in the season of their date."}
          </p>
          <Button class="primary" does={() => showLayers()}>
            See the standings
          </Button>
        </div>
      </Dialog>
    );
  }

  return (
    <Dialog title="Import from PokerNow" class="import">
      <div class="stack">
        <label class="drop">
          <strong aria-live="polite">
            {progress || (nights.length ? "Add more files" : "Choose logs or ledgers")}
          </strong>
          {!nights.length && (
            <span>The CSV files from each game's Log / Ledger. Either will do, or both.</span>
          )}
          <input
            type="file"
            class="unseen"
            multiple
            onChange={({ currentTarget }) => {
              take([...(currentTarget.files ?? [])]);
              currentTarget.value = "";
            }}
          />
        </label>
        {problems.length > 0 && (
          <details open={problems.length < 3}>
            <summary>{counted(problems.length, "file")} left out</summary>
            {problems.map((text) => (
              <p class="problem">{text}</p>
            ))}
          </details>
        )}
        {nights.length > 0 && !answer.value && <Awaited answer={answer} />}
        {answer.latest && (
          <Choices preview={answer.latest} isStale={!answer.value || !!progress} add={add} />
        )}
      </div>
    </Dialog>
  );
}

interface ChoicesProps {
  preview: Preview;
  isStale: boolean;
  add: (choices: Omit<Import, "nights">) => Promise<void>;
}

function Choices({ preview, isStale, add }: ChoicesProps) {
  const { club } = useClub();
  const [typed, setTyped] = useState<Record<string, string>>({});
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const [chosen, choose] = useState<Partial<Counting>>({});
  const [chosenPaid, choosePaid] = useState<number>();

  const isWanted = ({ standing, key, is_like_a_tournament }: Planned) =>
    standing === "fuller" || (standing === "new" && (ticks[key] ?? !is_like_a_tournament));
  const adding = preview.nights.filter(isWanted);
  const left_out = preview.nights.filter((night) => !isWanted(night)).map(({ key }) => key);
  const fresh = adding.filter(({ standing }) => standing === "new");
  const has = (in_cents: boolean | null) => fresh.some((night) => night.in_cents === in_cents);
  const inMoney = preview.nights.some(({ in_cents }) => in_cents);
  const usual = club.nights[0]?.currency || club.settings.currency || (inMoney ? "$" : "");
  const currency = chosen.currency ?? usual;
  const counting: Counting = { currency, ledgers: "cent", chips: "chip", ...chosen };
  const starts = fresh.map(({ started }) => started).reverse();
  const paidBy = chosenPaid ?? Date.now() / 1000 - LONG_AGO;
  const paid_up_to = starts.find((started) => started <= paidBy) ?? null;

  const nameOf = (player: Nicknamed) =>
    player.ids.map((key) => typed[key]).find((name) => name !== undefined) ?? player.name;
  const names = Object.fromEntries(
    preview.players.flatMap((player) => player.ids.map((key) => [key, nameOf(player)])),
  );
  const rename = (player: Nicknamed, name: string) =>
    setTyped({ ...typed, ...Object.fromEntries(player.ids.map((key) => [key, name])) });
  const playing = new Set(adding.flatMap(({ nets }) => Object.keys(nets)));

  const worth = (name: "ledgers" | "chips", label: string) => (
    <Field name={name} label={label}>
      {(attributes) => (
        <Select<Worth>
          options={[
            ["cent", written(2000, unitOf(currency))],
            ["whole", written(200_000, unitOf(currency))],
            ["chip", "2,000 chips"],
          ]}
          value={counting[name]}
          change={(value) => choose({ ...chosen, [name]: value })}
          attributes={attributes}
        />
      )}
    </Field>
  );

  return (
    <Form sends={() => add({ names, left_out, ...counting, paid_up_to })}>
      {adding.length > 0 && <WhoIsWho {...{ preview, playing, nameOf, rename }} />}
      {fresh.length > 0 && (
        <>
          <h3>Amounts</h3>
          <div class="fields">
            <Currency
              label="Count in"
              value={currency}
              change={(currency) => choose({ ...chosen, currency })}
            />
            {currency && has(null) && worth("ledgers", "A ledger's 2000 is")}
            {currency && has(false) && worth("chips", "A log's 2000 is")}
          </div>
          <Field name="paid_up_to" label="Already paid, so left out of who owes whom">
            {(attributes) => (
              <Select<number | null>
                options={[
                  [null, "None of these nights"],
                  ...starts.map((time): [number, string] => [time, `Up to ${day(time)}`]),
                ]}
                value={paid_up_to}
                change={(time) => choosePaid(time ?? -1)}
                attributes={attributes}
              />
            )}
          </Field>
        </>
      )}
      <h3>Nights</h3>
      <ul class="planned" aria-label="Nights found">
        {preview.nights.map((night) => (
          <PlannedNight
            key={night.key}
            {...{ night, names, counting }}
            isWanted={isWanted(night)}
            want={(yes) => setTicks({ ...ticks, [night.key]: yes })}
          />
        ))}
      </ul>
      <Submit class="primary pinned" disabled={isStale || !adding.length}>
        {adding.length ? `Add ${counted(adding.length, "night")}` : "Nothing to add"}
      </Submit>
    </Form>
  );
}
