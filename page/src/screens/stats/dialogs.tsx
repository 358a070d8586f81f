// The statistics of some files or some nights, once the room has counted them.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { get, useAnswer } from "../../browser/api";
import { Awaited } from "../../controls/Awaited";
import { Dialog } from "../../controls/Dialog";
import type { Season, SeasonTables } from "../../protocol";
import { counted, grouped } from "../../words/counts";
import { type Book, MOST_HANDS } from "./book";
import { forgetTapped } from "./hands";
import { type Progress, readFiles, readNights } from "./reading";
import { Report } from "./Report";

export { FigureHands, FigureReplay } from "./hands";

const drops = new WeakMap<object, number>();
let dropsSoFar = 0;

export function OfFiles({ given }: { given: Array<File | FileSystemEntry> }) {
  if (!drops.has(given)) drops.set(given, ++dropsSoFar);
  return (
    <Statistics
      key={drops.get(given)}
      title="Statistics"
      none="There is no hand to count here."
      read={(progress) => readFiles(given, progress)}
    />
  );
}

/** All is counted again when the `reader` changes, since other cards may then be seen. */
export const OfNight = ({ id, reader }: { id: string; reader: unknown }) => (
  <Statistics
    key={JSON.stringify(reader)}
    title="Statistics"
    none="No hand has been played to its end yet."
    read={(progress) => readNights([id], "/api/tables", progress)}
  />
);

export function OfSeason({ id, season, reader }: { id: string; season: Season; reader: unknown }) {
  async function read(progress: Progress) {
    const club = `/api/clubs/${id}`;
    const { tables, elsewhere } = await get<SeasonTables>(
      `${club}/seasons/${season.number}/tables`,
    );
    const book = await readNights(tables, `${club}/nights`, progress);
    if (elsewhere)
      book.note(
        `${counted(elsewhere, "night")} played elsewhere: the room keeps only the results.`,
      );
    return book;
  }
  return (
    <Statistics
      key={JSON.stringify([season.number, reader])}
      title={`Statistics: ${season.name}`}
      none="No night of this season has ended at one of the club's tables."
      read={read}
    />
  );
}

interface Props {
  title: string;
  none: string;
  read: (progress: Progress) => Promise<Book>;
}

/** It holds still while it is open: a new hand would move the rows under a finger. */
function Statistics({ title, none, read }: Props) {
  const [done, setDone] = useState(0);
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
      forgetTapped();
    },
    [],
  );
  const answer = useAnswer("book", () => read((done) => (setDone(done), isOpen.current)));
  const book = answer.value;
  // The screen under it is drawn again at every turn, which must not add everything up again.
  const report = useMemo(() => book?.hands && <Report book={book} />, [book]);
  return (
    <Dialog title={title} class="broad tall statistics">
      {answer.problem && <Awaited answer={answer} />}
      {!book && !answer.problem && (
        <label class="stack hint">
          Counting the hands… <progress value={done || undefined} />
        </label>
      )}
      {book && (
        <p class="hint" role="status">
          {book.hands ? summary(book) : none}
        </p>
      )}
      {book && book.problems.length > 0 && (
        <details open={!book.hands}>
          <summary>What was left out</summary>
          {book.problems.map((text) => (
            <p class="problem">{text}</p>
          ))}
        </details>
      )}
      {report || null}
    </Dialog>
  );
}

function summary({ hands, duplicates, leftOut, isFull }: Book) {
  const most = `This page counts ${counted(MOST_HANDS, "hand")}, and there are more.`;
  const said = [
    isFull ? most : `${counted(hands, "hand")}.`,
    duplicates && `${counted(duplicates, "duplicate")} skipped: a hand counts once.`,
    leftOut && `${grouped(leftOut)} left out.`,
    "Tap a figure for its hands.",
  ];
  return said.filter(Boolean).join(" ");
}
