// One seat: its cards, its plate, its tag and its bet.

import type { ComponentChildren } from "preact";
import { Button, classes } from "../controls/Button";
import { Icon } from "../controls/Icon";
import type { Story, Unit } from "../protocol";
import { brief, written } from "../words/amounts";
import { highFirst } from "../words/cards";
import { Card, CardBack } from "./Card";
import type { Highlights } from "./highlights";
import { type Spot, at } from "./layout";
import type { Scene, SeatScene } from "./scene";
import type { Sitter } from "./sitter";
import { tagFor } from "./tags";

/** A chip's colour tells a small bet from a large one: up to so many least bets. */
const CHIPS = Object.entries({ blue: 1, red: 5, green: 25, black: Infinity });

interface Props {
  sitter: Sitter;
  spot: Spot;
  /** The seat at the bottom is drawn larger. */
  isBottom: boolean;
  unit: Unit;
  story?: Story;
  scene?: Scene;
  lights: Highlights;
  clock?: ComponentChildren;
}

export function Seat(props: Props) {
  const { sitter, spot, isBottom, unit, story, scene } = props;
  const { seat, name, stack, badge, vacant } = sitter;
  if (vacant) {
    return (
      <div class={classes("seat", isBottom && "bottom")} style={at(spot)}>
        <Button class="vacant" aria-pressed={vacant.chosen} does={vacant.choose}>
          <span>Seat {sitter.chair + 1}</span>
        </Button>
      </div>
    );
  }

  const state = seat === undefined ? undefined : scene?.seats[seat];
  const isOut = state ? state.out : story !== undefined;
  const toAct = state && scene?.isLatest && story?.play.turn?.seat === seat;
  const colour = seat === undefined ? null : story?.deal.players[seat].colour;
  const [tag, look] = tagFor(sitter, story, scene);
  // The button would hide a card that is face up.
  const isDealer = story?.deal.button === sitter.chair;
  const hasRoom = isBottom || !(sitter.hole?.length || state?.shown.length);
  return (
    <>
      <div
        class={classes(
          "seat",
          isBottom && "bottom",
          isOut && "out",
          toAct && "to-act",
          !!state?.won && "winner",
        )}
        style={at(spot)}
        role="group"
        aria-label={name}
      >
        {story && state && <Held key={story.deal.number} {...props} story={story} state={state} />}
        <div class="plate">
          <p class="name" title={name}>
            {badge && <Icon name={badge} />}
            <bdi>{name}</bdi>
          </p>
          <p class="chips" title={stack === null ? "Not in the file" : written(stack, unit)}>
            {stack === null ? "?" : brief(stack, unit, isBottom ? 11 : 9)}
          </p>
          {colour && <i class={`pick ${colour}`} role="img" aria-label={`Picked ${colour}`} />}
        </div>
        {tag && <span class={classes("tag", look)}>{tag}</span>}
        {toAct && props.clock}
        {isDealer && (
          <span class={classes("dealer", !hasRoom && "tucked")} role="img" aria-label="Dealer">
            D
          </span>
        )}
        {sitter.made && !isOut && scene?.boards.length === 1 && <p class="made">{sitter.made}</p>}
      </div>
      {story && !!state?.bet && (
        <div class={`bet ${spot.bet.side}`} style={at(spot.bet)} title={written(state.bet, unit)}>
          <i
            class={`chip ${CHIPS.find(([, most]) => state.bet <= most * story.deal.form.least_bet)?.[0]}`}
          />
          <span>{brief(state.bet, unit)}</span>
        </div>
      )}
    </>
  );
}

function Held({ sitter, story, scene, state, lights }: Props & { story: Story; state: SeatScene }) {
  const { own, seat = 0, discarding } = sitter;
  const size = story.play.result?.void ? 0 : story.deal.form.hole_cards;
  const known = highFirst(sitter.hole?.length ? sitter.hole : state.shown);
  const hidden = !state.out || known.length ? Math.max(0, size - known.length) : 0;
  const face = (card: number, nth: number) => (
    <Card key={card} card={card} nth={nth} look={lights.inHand(seat, card)} />
  );
  return (
    <>
      <div
        class={classes("held", size > 2 && "fanned", !known.length && "backs")}
        style={{ "--count": size }}
        role={own ? "region" : "group"}
        aria-label={own ? "Your cards" : "Cards"}
      >
        {known.map((card, nth) => (
          <span key={card} class="slot" style={{ "--nth": nth }}>
            {discarding ? (
              <Button
                aria-pressed={discarding.chosen.includes(card)}
                aria-keyshortcuts={String(nth + 1)}
                does={() => discarding.toggle(card)}
              >
                {face(card, nth)}
              </Button>
            ) : (
              face(card, nth)
            )}
          </span>
        ))}
        {Array.from({ length: hidden }, (_, nth) => (
          <span key={`back ${nth}`} class="slot" style={{ "--nth": nth }}>
            <CardBack nth={nth} />
          </span>
        ))}
      </div>
      {state.drew !== null && !state.out && !known.length && !scene?.over && (
        <span class="drew">{state.drew ? `Drew ${state.drew}` : "Kept all"}</span>
      )}
    </>
  );
}
