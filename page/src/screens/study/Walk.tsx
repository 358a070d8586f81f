// A solution, at one point of its tree.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { post, useAnswer } from "../../browser/api";
import { type Job, isGone } from "../../browser/jobs";
import { Awaited } from "../../controls/Awaited";
import { Button, classes } from "../../controls/Button";
import { CopyLink } from "../../controls/CopyLink";
import { Problem } from "../../controls/Form";
import { Card, CardRow } from "../../felt/Card";
import type { NodeSummary, Solved, StudySpot } from "../../protocol";
import { cardText } from "../../words/cards";
import { grouped } from "../../words/counts";
import type { Address } from "./address";
import { CardPicker, anyOf } from "./CardPicker";
import { HandDetail, openedHand } from "./HandDetail";
import { Holdings } from "./Holdings";
import { LockForm, Locks, isLockedAt } from "./Locking";
import { Key, Mix } from "./moves";
import { Ranges } from "./Ranges";
import { STREETS, cardsIn, namesOf } from "./spot";
import type { Go } from "./useAddress";
import { accuracy, chips, lineText, moveName, often, sizesText, verdict } from "./words";

interface Props {
  job: Job<Solved>;
  solved: Solved;
  spot: StudySpot;
  address: Address;
  go: Go;
  /** With no name, it closes the hand. */
  open: (hand: string) => void;
}

export function Walk({ job, solved, spot, address, go, open }: Props) {
  const answer = useAnswer(address.line, () =>
    post<NodeSummary>(`/api/study/${job.id}`, address.line),
  );
  const isForgotten = isGone(answer.problem);
  // The last point stays, whole, until the next has come, however long the room is out of reach.
  const node = isForgotten || answer.problem?.field === "line" ? undefined : answer.latest;
  // An ordinary effect waits for a frame, in which the connection can come back unheard.
  useLayoutEffect(() => {
    if (!answer.problem) return;
    addEventListener("online", answer.retry);
    return () => removeEventListener("online", answer.retry);
  }, [answer.problem]);
  useEffect(() => void (isForgotten && answer.latest && job.retry()), [isForgotten]);

  const [picked, pick] = useState<{ node: NodeSummary; player: number }>();
  const [isLocking, setLocking] = useState(false);
  useEffect(() => setLocking(false), [address.line]);
  const names = namesOf(address);
  const toLine = (line: string) => (line === address.line ? answer.retry() : go({ line }));
  async function lock(locks: string[]) {
    await post(`/api/study/${job.id}/locks`, locks).catch((error) => {
      if (!isGone(error)) throw error;
    });
    go({ locks });
  }

  if (!node) {
    return (
      <main class="panel solving">
        {answer.problem?.field === "line" ? (
          <>
            <Problem text={answer.problem.message} />
            <Button does={() => toLine("")}>Go to the start</Button>
          </>
        ) : (
          <Awaited answer={isForgotten ? { ...answer, retry: job.retry } : answer} />
        )}
      </main>
    );
  }
  const player = picked?.node === node ? picked.player : (node.actor ?? picked?.player ?? 0);
  const hand = openedHand(address.hand);
  return (
    <main class={classes("walk", !answer.value && !answer.problem && "passing")}>
      <section class="panel point">
        <Line node={node} names={names} toLine={toLine} />
        <Point node={node} names={names} toLine={toLine} />
        {answer.problem && <Awaited answer={answer} />}
        {isLockedAt(node, address.locks) && (
          <p class="hint caution">You have locked this decision.</p>
        )}
        {!solved.is_on_target && <p class="hint caution">{verdict(solved)}</p>}
      </section>
      <Ranges
        {...{ node, names, player, hand }}
        pick={(player) => pick({ node, player })}
        open={(name) => open(name === hand ? "" : name)}
      />
      <div class="stack rest">
        {hand && (
          <HandDetail
            {...{ node, player, hand }}
            name={names[player]}
            own={address.hand}
            close={() => open("")}
          />
        )}
        <Holdings node={node} player={player} name={names[player]} />
        <section class="panel">
          <p role="status">{accuracy(solved, spot.pot, spot.locks.length > 0)}</p>
          <p class="hint">
            Of the starting pot,{" "}
            {names
              .map((name, at) => `${name} takes ${chips(solved.values[at], spot.pot)}`)
              .join(" and ")}{" "}
            on average. The answer holds for these ranges
            {spot.game === "lhe"
              ? " in limit"
              : ` and sizes: ${sizesText(solved, cardsIn(spot.board).length)}`}
            .
          </p>
          <Locks locks={address.locks} change={(locks) => go({ locks })} />
          {node.actor !== null && node.moves.length > 1 && (
            <details open={isLocking} onToggle={(event) => setLocking(event.currentTarget.open)}>
              <summary>Lock this decision</summary>
              {isLocking && <LockForm node={node} locks={address.locks} change={lock} />}
            </details>
          )}
          <details>
            <summary>Share this spot</summary>
            <div class="stack">
              <CopyLink key={location.href} link={location.href} hint="It opens at this point." />
            </div>
          </details>
        </section>
      </div>
    </main>
  );
}

interface PointProps {
  node: NodeSummary;
  names: string[];
  toLine: (line: string) => void;
}

/** Each step that led here. A tap on one goes to where it was chosen. */
function Line({ node: { line, board }, names, toLine }: PointProps) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(list.current.scrollWidth, 0), [line]);
  if (!line.length) return null;
  const dealt = board.length - line.filter(({ card }) => card !== null).length;
  const streetAt = (at: number) =>
    STREETS[dealt - 2 + line.slice(0, at).filter(({ card }) => card !== null).length];
  return (
    <nav aria-label="The line so far">
      <ol ref={list}>
        {line.map(({ text, actor, card }, at) => (
          <li>
            <Button title="Go back to before this" does={() => toLine(lineText(line.slice(0, at)))}>
              {actor !== null && <small class="clip">{names[actor]}</small>}{" "}
              {card === null ? moveName({ label: text }) : <Card card={card} />}
              {card !== null && <span class="unseen">on the {streetAt(at)}</span>}
            </Button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Point({ node, names, toLine }: PointProps) {
  const { line, actor, moves, cards, board, ranges } = node;
  const play = (step: string) => toLine(lineText(line, step));
  const last = line[line.length - 1];
  const street = STREETS[board.length - 2]?.toLowerCase();
  const heading =
    actor !== null
      ? `${names[actor]} to act`
      : cards.length
        ? `Pick the ${street}`
        : last?.text === "fold"
          ? `${names[1 - last.actor!]} wins`
          : "Showdown";
  const strategy = actor === null ? [] : ranges[actor].strategy;
  const unreached = ranges.findIndex(({ weight }) => weight < 0.01);
  return (
    <>
      <div class="row">
        <div class="grow">
          <h2>{heading}</h2>
          <p class="hint">
            Pot {grouped(node.pot)} · Stack{" "}
            {grouped(actor === null ? Math.min(...node.stacks) : node.stacks[actor])}
          </p>
        </div>
        <CardRow cards={board} />
      </div>
      {actor !== null && (
        <div class="next-moves" role="group" aria-label="Moves">
          <div class="whole">
            <Mix moves={moves} strategy={strategy} />
          </div>
          {moves.map((move, at) => (
            <Button does={() => play(move.label)}>
              <span>
                {moveName(move)}{" "}
                {move.kind === "bet" && <small>{Math.round(100 * move.pot_share)}% pot</small>}
              </span>{" "}
              <b>
                <Key moves={moves} at={at} /> {often(strategy[at])}
              </b>
            </Button>
          ))}
        </div>
      )}
      {cards.length > 0 && (
        <>
          <CardPicker
            label={`Cards for the ${street}`}
            offered={(card) => cards.includes(card)}
            tap={(card) => play(cardText(card))}
          />
          <Button class="small" does={() => play(cardText(anyOf(cards)))}>
            Random card
          </Button>
        </>
      )}
      {node.is_rough && unreached < 0 && (
        <p class="hint caution">
          This line is only roughly solved: from here a perfect opponent would gain{" "}
          {(100 * node.exploitability).toFixed(1)}% of the pot.
        </p>
      )}
      {unreached >= 0 && (
        <p class="hint caution">
          {names[unreached]}{" "}
          {Object.keys(ranges[unreached].hands).length
            ? "almost never plays this way"
            : "has no hand that this board leaves"}
          , so the figures here mean little.
        </p>
      )}
    </>
  );
}
