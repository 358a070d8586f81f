// Stepping through a finished hand, from this table or from a history file.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { navigation, showLayers } from "../../browser/navigation";
import { Button } from "../../controls/Button";
import { Dialog } from "../../controls/Dialog";
import { Icon, type IconName } from "../../controls/Icon";
import { Felt } from "../../felt/Felt";
import { FORCED_BETS, type Scene, sceneOf } from "../../felt/scene";
import type { Sitter } from "../../felt/sitter";
import type { Story } from "../../protocol";
import { eventLines, headline, resultLines } from "../../words/log";
import type { Neighbours } from "./HandList";

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  id: number;
  story?: Story;
  /** Stands in for a story that has not come. */
  awaited?: ComponentChildren;
  neighbours: Neighbours;
  /** More that can be done with this hand. */
  children?: ComponentChildren;
}

function sittersOf(story: Story, scene: Scene): Sitter[] {
  return story.deal.players.map(({ chair, name }, seat) => {
    const holding = story.holdings.find((each) => each.seat === seat);
    const { drew, stack } = scene.seats[seat];
    const hole = drew === null ? (holding?.dealt ?? holding?.hole) : holding?.hole;
    const isKnown = !story.account?.unknown_stacks.includes(seat);
    return { chair, name, seat, hole, stack: isKnown ? stack : null };
  });
}

export function Replayer({ id, story, awaited, neighbours, children }: Props) {
  const { layers } = navigation.value;
  const events = story?.play.events ?? [];
  const last = events.length + Number(Boolean(story?.play.result));
  const dealt = events.findIndex(([kind]) => !FORCED_BETS.includes(kind));
  // One that is opened by itself is wanted for its result, and one from a list for its play.
  const start = layers.length < 2 || dealt < 0 ? last : dealt;
  const [moved, setMoved] = useState({ id: 0, step: 0 });
  const step = moved.id === id ? moved.step : start;
  const stepTo = (step: number) => setMoved({ id, step: Math.max(0, Math.min(last, step)) });

  useEffect(() => {
    function press({ key, target }: KeyboardEvent) {
      const isOurs = target instanceof Element && target.closest(".replayer:not(.covered)");
      if (key in KEYS && isOurs && !(target instanceof HTMLInputElement)) stepTo(step + KEYS[key]);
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
      does={() => showLayers(...layers.slice(0, -1), { name: "replay", hand })}
      data-repeats
    >
      {label}
      <span class="unseen"> hand</span>
    </Button>
  );
  const scene = story && sceneOf(story, step);
  return (
    <Dialog title={`Replay of #${story?.deal.number ?? id}`} class="replayer">
      {story && scene ? (
        <Felt
          sitters={sittersOf(story, scene)}
          bottom={story.deal.players[story.seat ?? 0].chair}
          unit={story.deal.form.unit}
          {...{ story, scene }}
        />
      ) : (
        <div class="awaited">{awaited}</div>
      )}
      <div class="deck">
        <div class="told" aria-live="polite">
          {story && <Told story={story} step={step} />}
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
        </div>
      </div>
    </Dialog>
  );
}

function Told({ story, step }: { story: Story; step: number }) {
  const { deal, play, beaten } = story;
  if (step <= play.events.length) {
    return <p>{step ? eventLines(story)[step - 1].text : headline(deal)}</p>;
  }
  // The felt shows the result, so here it is only for those who listen.
  return (
    <p>
      {beaten ? `Their ${beaten}.` : "The hand is over."}
      <span class="unseen">{resultLines(story).map(({ text }) => ` ${text}.`)}</span>
    </p>
  );
}
