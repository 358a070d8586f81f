// Stepping through a finished hand, from this table or from a history file.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { navigation, openLayer, showLayers } from "../../browser/navigation";
import { Button, classes } from "../../controls/Button";
import { Dialog, Over } from "../../controls/Dialog";
import { Icon, type IconName } from "../../controls/Icon";
import { Felt } from "../../felt/Felt";
import { FORCED_BETS, type Scene, holeAt, sceneOf } from "../../felt/scene";
import type { Sitter } from "../../felt/sitter";
import type { Story } from "../../protocol";
import { eventLines, headline, resultLines, spoken } from "../../words/log";
import { WhoseReview, lookingAt, useIsWide } from "../review/Beside";
import { Decisions } from "../review/Decision";
import { Glance } from "../review/Glance";
import { useReview } from "../review/useReview";
import type { Neighbours } from "./HandList";

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  id: number;
  /** What it is called until its story has come, if not by its `id`. */
  number?: string;
  story?: Story;
  /** The room's table that it was played at, if any. */
  table?: string;
  /** The move to begin at. */
  event?: number;
  /** Stands in for a story that has not come. */
  awaited?: ComponentChildren;
  neighbours: Neighbours;
  /** More that can be done with this hand. */
  children?: ComponentChildren;
}

function sittersOf(story: Story, scene: Scene): Sitter[] {
  const atTheEnd = sceneOf(story).seats;
  return story.deal.players.map(({ chair, name }, seat) => {
    const holding = story.holdings.find((each) => each.seat === seat);
    const { stack } = scene.seats[seat];
    const hole = holding && holeAt(holding, scene.seats[seat], atTheEnd[seat]);
    const isKnown = !story.account?.unknown_stacks.includes(seat);
    return { chair, name, seat, hole, stack: isKnown ? stack : null };
  });
}

/** How many events have happened at each step. A round of cards is dealt in one. */
function stopsIn({ play: { events, result } }: Story) {
  const counts = Array.from({ length: events.length + (result ? 2 : 1) }, (_, count) => count);
  const streetDealt = (nth: number) => (events[nth]?.[0] === "deal" ? events[nth][4] : NaN);
  return counts.filter((count) => streetDealt(count - 1) !== streetDealt(count));
}

export function Replayer(props: Props) {
  const { id, number, story, table, event, awaited, neighbours, children } = props;
  const layers = navigation.value.layers.filter(({ drawer }) => !drawer);
  const events = story?.play.events ?? [];
  const stops = story ? stopsIn(story) : [0];
  const last = stops.length - 1;
  const dealt = stops.findIndex((count) => {
    return count < events.length && ![...FORCED_BETS, "deal"].includes(events[count][0]);
  });
  // One that is opened by itself is wanted for its result, and one from a list for its play.
  const usual = layers.length < 2 || dealt < 0 ? last : dealt;
  const start = event === undefined ? usual : Math.max(0, stops.indexOf(event + 1));
  const [moved, setMoved] = useState({ id: 0, step: 0 });
  const step = moved.id === id ? moved.step : start;
  const stepTo = (step: number) => setMoved({ id, step: Math.max(0, Math.min(last, step)) });

  useLayoutEffect(() => {
    function press({ key, target }: KeyboardEvent) {
      const isOurs = target instanceof Element && target.closest(".replayer:not(.covered)");
      if (key in KEYS && isOurs && !target.matches("input, textarea, select"))
        stepTo(step + KEYS[key]);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const stepper = (label: string, icon: IconName, to: number, look?: string) => (
    <Button class={look} aria-label={label} does={() => stepTo(to)} data-repeats>
      <Icon name={icon} />
    </Button>
  );
  const other = (label: string, hand?: number) => (
    <Button
      class="small"
      disabled={!hand}
      does={() =>
        showLayers(...layers.slice(0, -1), { name: layers[layers.length - 1].name, hand })
      }
      data-repeats
    >
      {label}
      <span class="unseen"> hand</span>
    </Button>
  );
  const scene = story && sceneOf(story, stops[step]);
  const review = useReview(story, table);
  const isWide = useIsWide();
  const looking =
    review && lookingAt(review, stops[step], (to) => stepTo(stops.indexOf(to.event + 1)));
  const named = `#${story?.deal.number ?? number ?? id}`;
  return (
    <>
      <Dialog
        title={`Replay of ${named}`}
        class={classes("replayer", looking && isWide && "reviewed")}
      >
        {story && scene ? (
          <Felt
            sitters={sittersOf(story, scene)}
            bottom={story.deal.players[review?.seat ?? story.seat ?? 0].chair}
            unit={story.deal.form.unit}
            {...{ story, scene }}
          />
        ) : (
          <div class="awaited">{awaited}</div>
        )}
        <div class="deck">
          <div class="glance">
            <div class={!isWide && looking?.decision ? "unseen" : "told grow"} aria-live="polite">
              {story && <Told story={story} from={stops[step - 1]} to={stops[step]} />}
            </div>
            {looking && !isWide && (
              <Glance {...looking} explain={() => openLayer({ name: "decision", drawer: true })} />
            )}
          </div>
          <div class="row steps">
            {stepper("Step back", "back", step - 1)}
            <input
              type="range"
              class="grow"
              aria-label="Step"
              min={0}
              max={last}
              value={step}
              onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
              data-repeats
            />
            {stepper("Step forward", "forward", step + 1, "primary")}
            {stepper("To the result", "end", last)}
          </div>
          <div class="row others">
            {other("Previous", neighbours.previous)}
            {other("Next", neighbours.next)}
            {children}
            {story && <WhoseReview story={story} />}
          </div>
        </div>
        {looking && isWide && (
          <section class="review" aria-label="Review" tabIndex={0}>
            <Decisions {...looking} />
          </section>
        )}
      </Dialog>
      <Over name="decision">
        <Dialog title={`Review of ${named}`} class="tall decision">
          {looking && <Decisions {...looking} />}
        </Dialog>
      </Over>
    </>
  );
}

function Told({ story, from, to }: { story: Story; from: number; to: number }) {
  const { deal, play, beaten } = story;
  if (!to) return <p>{headline(deal)}</p>;
  if (to <= play.events.length) {
    const lines = eventLines(story).slice(from, to);
    const { heading, text } = lines[0];
    if (play.events[from][0] !== "deal") return <p>{heading ? `${heading}: ${text}` : text}</p>;
    return (
      <p>
        {heading}
        <span class="unseen">{lines.map((line) => `. ${spoken({ ...line, heading: "" })}`)}</span>
      </p>
    );
  }
  // The felt shows the result, so here it is only for those who listen.
  return (
    <p>
      {beaten ? `Their ${beaten}.` : "The hand is over."}
      <span class="unseen">{resultLines(story).map(({ text }) => ` ${text}.`)}</span>
    </p>
  );
}
