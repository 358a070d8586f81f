// History files that are dropped or chosen, and their hands.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { post } from "../../browser/api";
import { type Layer, openLayer, showLayers } from "../../browser/navigation";
import { Button, classes } from "../../controls/Button";
import { Dialog, Gone } from "../../controls/Dialog";
import { Problem } from "../../controls/Form";
import { toast } from "../../controls/refusals";
import type { OpenedFile } from "../../protocol";
import { counted } from "../../words/counts";
import { HandList, useArrangement } from "../hands/HandList";
import { Replayer } from "../hands/part";
import { FileReview, REVIEW_MY_NIGHT } from "../review/part";
import { FileStatistics, OVER_STATISTICS } from "../stats/part";

const MOST_FILES = 100;
const NO_HANDS = { stories: [], summaries: [], identities: [], problems: [], more: false };
const NOTHING_OPENED: OpenedFile & { duplicates: number } = { ...NO_HANDS, duplicates: 0 };

async function read(files: File[]) {
  const all = structuredClone(NOTHING_OPENED);
  const seen = new Set<string>();
  for (const file of files.slice(0, MOST_FILES)) {
    const opened = await post<OpenedFile>("/api/history", file).catch((error: Error) => ({
      ...NO_HANDS,
      problems: [error.message],
    }));
    opened.identities.forEach((identity, nth) => {
      if (identity && seen.has(identity)) return all.duplicates++;
      seen.add(identity);
      all.stories.push(opened.stories[nth]);
      all.summaries.push(opened.summaries[nth]);
    });
    all.problems.push(...opened.problems.map((problem) => `${file.name}: ${problem}`));
    all.more ||= opened.more;
  }
  if (files.length > MOST_FILES)
    all.problems.push(`Only the first ${MOST_FILES} files were opened.`);
  return { ...all, title: files.length > 1 ? counted(files.length, "file") : files[0].name };
}

export function useHistoryFiles() {
  const [opened, setOpened] = useState({ ...NOTHING_OPENED, title: "" });
  const [problem, setProblem] = useState("");
  const [isOver, setOver] = useState(false);
  const [isReading, setReading] = useState(false);
  const [counting, setCounting] = useState<Array<File | FileSystemEntry>>([]);
  const chooser = useRef<HTMLInputElement | null>(null);
  const latest = useRef<File[]>([]);
  // A file may number two hands alike, so each goes by its place, from 1.
  const entries = useMemo(
    () => opened.summaries.map((summary, nth) => ({ ...summary, id: nth + 1 })),
    [opened],
  );
  const arrangement = useArrangement(entries, "oldest");

  async function open(list?: FileList | null) {
    const files = [...(list ?? [])];
    if (!files.length) return;
    latest.current = files;
    setReading(true);
    const hands = await read(files);
    if (latest.current !== files) return;
    setReading(false);
    setProblem(hands.stories.length ? "" : hands.problems.join(" "));
    if (!hands.stories.length) return toast(hands.problems[0]);
    setOpened(hands);
    setCounting(files);
    arrangement.reset();
    showLayers({ name: "hands" });
  }

  /** A folder goes straight to its statistics, since it may hold more hands than a list could. */
  function openFolder(contents: Array<File | FileSystemEntry>) {
    latest.current = [];
    setReading(false);
    setCounting(contents);
    showLayers({ name: "stats" });
  }

  function chooseFolder() {
    const input = document.createElement("input");
    Object.assign(input, { type: "file", multiple: true, webkitdirectory: true });
    input.onchange = () => input.files?.length && openFolder([...input.files]);
    // It is in no page, and must last until something is chosen.
    chooser.current = input;
    input.click();
  }

  function take(dropped: DataTransfer | null) {
    const entries = [...(dropped?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some((entry) => entry.isDirectory)) openFolder(entries);
    else open(dropped?.files);
  }

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const listener = (event: DragEvent) => {
        event.preventDefault();
        setOver(type === "dragover");
        if (type === "drop") take(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  function draw({ name, hand = 1, event }: Layer) {
    const Over = OVER_STATISTICS[name];
    if (Over) return <Over {...{ name, hand }} />;
    if (name === "stats") return counting.length ? <FileStatistics given={counting} /> : <Gone />;
    const { title, stories, problems, more } = opened;
    if (!stories[hand - 1]) return <Gone />;
    if (name === "review") return <FileReview stories={stories} />;
    if (name === "replay") {
      return (
        <Replayer
          id={hand}
          event={event}
          story={stories[hand - 1]}
          neighbours={arrangement.neighbours(hand)}
        />
      );
    }
    return (
      <Dialog title={title} class="broad tall">
        {more && <p class="hint">A file's first 1,000 hands are opened. There are more.</p>}
        {opened.duplicates > 0 && (
          <p class="hint">
            {counted(opened.duplicates, "duplicate")} skipped: a hand counts once, however often it
            is given.
          </p>
        )}
        {problems.length > 0 && (
          <details open={problems.length < 3}>
            <summary>{counted(problems.length, "problem")}</summary>
            {problems.map((text) => (
              <p class="problem">{text}</p>
            ))}
          </details>
        )}
        <div class="menu">
          <Button does={() => openLayer({ name: "stats" })}>Statistics</Button>
          <Button does={() => openLayer({ name: "review" })}>{REVIEW_MY_NIGHT}</Button>
        </div>
        <HandList arrangement={arrangement} />
      </Dialog>
    );
  }

  const picker = (
    <>
      <label class={classes("drop", isOver && "over")}>
        <strong>{isReading ? "Reading…" : "Replay a hand history"}</strong>
        <span>Drop PokerNow, PokerStars, GGPoker or PHH files here, or choose them.</span>
        <input
          type="file"
          class="unseen"
          multiple
          onChange={({ currentTarget }) => {
            open(currentTarget.files);
            currentTarget.value = "";
          }}
        />
      </label>
      <Button does={chooseFolder}>Statistics of a folder</Button>
      <Problem text={problem} />
    </>
  );
  return { picker, draw };
}
