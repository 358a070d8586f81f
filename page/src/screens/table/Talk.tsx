// The hand log and the chat: beside the table on a desktop, and a drawer on a phone.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { navigation, showLayers } from "../../browser/navigation";
import { useSource } from "../../browser/source";
import { Button, classes } from "../../controls/Button";
import { Tick } from "../../controls/choices";
import { Form, Submit, TextField } from "../../controls/Form";
import { Icon } from "../../controls/Icon";
import { CardRow } from "../../felt/Card";
import type { Note, Story } from "../../protocol";
import { eventLines, headline, resultLines, spoken } from "../../words/log";
import { useTable } from "./context";
import { WayBack } from "./TurnAlert";

/** Above the room's limit, so that it is the room that says what the limit is. */
const MOST_SENT = 1200;
const EVERY_TABLE = 0;

const linesOf = (story: Story) => [...eventLines(story), ...resultLines(story)];

const useIsOpen = () => useSource(navigation).layers.some(({ name }) => name === "talk");
const close = () => showLayers();

export function TalkButton() {
  const isOpen = useIsOpen();
  return (
    <Button
      class={classes("talk-toggle", useUnread(isOpen) && "unread")}
      aria-expanded={isOpen}
      does={isOpen ? close : () => showLayers({ name: "talk", drawer: true })}
    >
      <Icon name={isOpen ? "close" : "chat"} />
      Chat
    </Button>
  );
}

/** What was said at a table before he came to it is no news. */
function useUnread(isOpen: boolean) {
  const { notes, lobby } = useTable().table;
  const last = notes.filter(({ author }) => author).at(-1)?.number ?? 0;
  const read = useRef({ last, at: lobby.table });
  if (isOpen || read.current.at !== lobby.table) read.current = { last, at: lobby.table };
  return last > read.current.last;
}

export function Talk() {
  const isOpen = useIsOpen();
  const { table, myTurn, ask } = useTable();
  const { earlier, story, notes, may, lobby, tournament } = table;
  const [text, setText] = useState("");
  const [toAll, setToAll] = useState(false);
  const mayAddress = may.host && (tournament?.tables ?? 0) > 1;

  async function send() {
    const said = text.slice(0, MOST_SENT).replace(/\p{Cs}/gu, "");
    await ask({ type: "chat", text: said, table: mayAddress && toAll ? EVERY_TABLE : lobby.table });
    setText((now) => (now === text ? "" : now));
  }

  return (
    <>
      <aside class={classes("talk", isOpen && "open")} aria-label="Log and chat">
        <div class="row">
          <h2 class="grow">Hand log</h2>
          {isOpen && myTurn && <WayBack turn={myTurn} does={close} />}
        </div>
        <Lines label="Hand log">
          {[...earlier, ...(story ? [story] : [])].map((hand) => (
            <HandLog key={hand.deal.number} story={hand} />
          ))}
        </Lines>
        <h2>Chat</h2>
        <Lines label="Messages">
          {useMemo(
            () => notes.map((note) => <NoteLine key={note.number} note={note} />),
            [notes.at(-1), lobby.table],
          )}
        </Lines>
        <Form class="say" sends={send}>
          {mayAddress && (
            <Tick value={toAll} change={setToAll}>
              To every table
            </Tick>
          )}
          <TextField
            name="text"
            label="Message"
            hideLabel
            value={text}
            change={setText}
            input={{
              placeholder: may.chat ? "Say something" : "Take a seat to chat",
              enterkeyhint: "send",
              disabled: !may.chat,
            }}
          />
          <Submit class="" disabled={!may.chat}>
            Send
          </Submit>
        </Form>
      </aside>
      {story && <Spoken story={story} />}
    </>
  );
}

/** Keeps to the newest line, unless the reader has scrolled back. */
function Lines({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  function follow() {
    if (follows.current && box.current) box.current.scrollTop = box.current.scrollHeight;
  }
  // This hears of new lines only while they are in view, and once the frame has laid them out.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    for (const each of [box.current, box.current?.firstChild]) observer.observe(each as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <div
      ref={box}
      class="lines"
      role="region"
      aria-label={label}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) =>
        (follows.current = scrollHeight - scrollTop - clientHeight < 40)
      }
    >
      <div>{children}</div>
    </div>
  );
}

const HandLog = ({ story }: { story: Story }) =>
  useMemo(
    () => (
      <div class="hand-log">
        <p class="aside">
          #{story.deal.number} · {headline(story.deal)}
        </p>
        {linesOf(story).map(({ heading, text, cards, look }) => (
          <>
            {heading && <p class="strong">{heading}</p>}
            <p class={look}>
              {text} {!!cards?.length && <CardRow cards={cards} />}
            </p>
          </>
        ))}
      </div>
    ),
    [story.play],
  );

export const NoteLine = ({ note: { author, text } }: { note: Note }) => (
  <p class={classes(!author && "aside")}>
    {author && (
      <b>
        <bdi>{author}</bdi>{" "}
      </b>
    )}
    <bdi>{text}</bdi>
  </p>
);

/** What a screen reader hears: the lines that the last update added. */
function Spoken({ story }: { story: Story }) {
  const heard = useRef(new Set<string>());
  const news = useMemo(() => {
    const lines = linesOf(story).map(spoken);
    const events = story.play.events.length;
    const keyOf = (line: string, nth: number) =>
      `${story.deal.number} ${nth < events ? nth : line}`;
    const fresh = lines.filter((line, nth) => !heard.current.has(keyOf(line, nth)));
    heard.current = new Set(lines.map(keyOf));
    return fresh.join(". ");
  }, [story.play]);
  return (
    <p class="unseen" aria-live="polite">
      {news}
    </p>
  );
}
