// Fills a book from history files, or from tables' hands.

import { get, post, secretFor } from "../../browser/api";
import type { Counted, Story } from "../../protocol";
import { Book, type Hand } from "./book";

const HISTORY = /^[^.].*\.(txt|phhs?|csv|zip)$/i;
const LONGEST_FILE = 4_000_000;
const [BYTES_AT_ONCE, FILES_AT_ONCE, STORIES_AT_ONCE] = [1_000_000, 400, 30];
/** After so many nights, the rest are asked for no faster than the room allows. */
const [UNPACED, PACE_MS] = [100, 110];

/** Is told the fraction done, and says whether the rest is still wanted. */
export type Progress = (done: number) => boolean;

async function filesUnder(entry: FileSystemEntry): Promise<File[]> {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    if (!HISTORY.test(entry.name)) return [];
    return [await new Promise((...ends) => (entry as FileSystemFileEntry).file(...ends))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    // Each call gives only the next hundred.
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (!some.length) return files;
    for (const found of await Promise.all(some.map(filesUnder)))
      found.forEach((f) => files.push(f));
  }
}

/** A file that was chosen by itself is read whatever it is called. */
async function filesIn(given: Array<File | FileSystemEntry>) {
  const found = given.map((each) => {
    if (!(each instanceof File)) return filesUnder(each);
    return !each.webkitRelativePath || HISTORY.test(each.name) ? [each] : [];
  });
  const files = (await Promise.all(found)).flat();
  return files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export async function readFiles(given: Array<File | FileSystemEntry>, progress: Progress) {
  const files = await filesIn(given);
  const stories = new Map<number, Story>();
  const book = new Book(async (hand, near) => {
    if (!stories.has(hand.id)) {
      const others = near.filter((other) => other.source === hand.source && other !== hand);
      const wanted: Hand[] = [hand, ...others.slice(0, STORIES_AT_ONCE)];
      const path = `/api/statistics/stories?places=${wanted.map(({ place }) => place)}`;
      const told = await post<Record<number, Story>>(path, files[hand.source]);
      for (const { id, place } of wanted) stories.set(id, told[place]);
    }
    return stories.get(hand.id) as Story;
  });

  const batches: number[][] = [];
  let room = 0;
  files.forEach(({ name, size }, source) => {
    if (size > LONGEST_FILE) {
      const most = `This page opens files of up to ${LONGEST_FILE / 1e6} MB.`;
      return book.note(`${name}: ${most} \`homegame stats\` reads any size.`);
    }
    if (size >= room || batches.at(-1)?.length === FILES_AT_ONCE) {
      batches.push([]);
      room = BYTES_AT_ONCE;
    }
    batches[batches.length - 1].push(source);
    room -= size;
  });
  for (const [nth, batch] of batches.entries()) {
    if (!progress(nth / batches.length) || book.isFull) break;
    const sent = batch.map((source) => files[source]);
    const path = `/api/statistics?sizes=${sent.map(({ size }) => size)}`;
    const counted = await post<Counted>(path, new Blob(sent));
    book.add(
      counted,
      batch.map((source) => [source, files[source].name]),
    );
  }
  if (!files.length) book.note("This folder holds no .txt, .phh, .phhs, .csv or .zip file.");
  return book.inOrder();
}

/** `under` is where the tables are asked: a club's players go by their members' names. */
export async function readNights(tables: string[], under: string, progress: Progress) {
  const book = new Book(
    ({ source, place }) =>
      get<Story>(`/api/tables/${tables[source]}/hands/${place}`, secretFor(tables[source])),
    tables,
  );
  for (const [source, table] of tables.entries()) {
    let next: number | null = 1;
    while (next && progress(source / tables.length) && !book.isFull) {
      const paced = new Promise((wake) => setTimeout(wake, source < UNPACED ? 0 : PACE_MS));
      const path = `${under}/${table}/statistics/from/${next}`;
      const counted: Counted = await get(path, secretFor(table));
      book.add(counted, [[source, ""]]);
      next = counted.next;
      await paced;
    }
  }
  return book.inOrder();
}
