// The table itself, for a live hand and for the replayer.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../controls/Button";
import type { Story, Unit } from "../protocol";
import { highlights } from "./highlights";
import { type Layout, type Point, layoutFor } from "./layout";
import { Middle, boardPlace } from "./Middle";
import { Result } from "./Result";
import type { Scene } from "./scene";
import { Seat } from "./Seat";
import type { Sitter } from "./sitter";

interface Props {
  sitters: Sitter[];
  /** The chair to put at the bottom. */
  bottom: number;
  unit: Unit;
  story?: Story;
  scene?: Scene;
  /** Drawn on the seat whose turn it is. */
  clock?: ComponentChildren;
  /** What stands in the middle of a table that has no hand on it. */
  children?: ComponentChildren;
}

export function Felt(props: Props) {
  const box = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const measure = () => setSize([element.offsetWidth, element.offsetHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  const deal = props.story?.deal;
  const needs = { cards: deal?.form.hole_cards ?? 0, boards: deal?.variant.boards ?? 1 };
  const layout = width * height > 0 && layoutFor(props.sitters.length, width, height, needs);
  const scrolls = layout && layout.em * layout.height > height + 0.5;
  return (
    <div
      ref={box}
      class={classes("felt-box", scrolls && "scrolls")}
      {...(scrolls && { tabIndex: 0, role: "group", "aria-label": "The table" })}
    >
      {layout && <Cloth {...props} layout={layout} />}
    </div>
  );
}

function Cloth({ layout, bottom, story, scene, children, ...props }: Props & { layout: Layout }) {
  const [picked, setPicked] = useState<{ hand?: number; nth: number | null }>({ nth: null });
  const nth = picked.hand === story?.deal.number ? picked.nth : null;
  const awards = story && scene?.over ? story.play.awards : [];
  const lights = highlights(awards.filter((_, each) => nth === null || each === nth));

  const inOrder = [...props.sitters].sort((a, b) => a.chair - b.chair);
  const first = Math.max(
    0,
    inOrder.findIndex(({ chair }) => chair === bottom),
  );
  const sitters = [...inOrder.slice(first), ...inOrder.slice(0, first)];
  const { em, width, height, rail, spots, middle } = layout;
  const style = {
    fontSize: `${em}px`,
    width: `${width}em`,
    height: `${height}em`,
    "--seat": `${layout.seatWidth}em`,
    "--own-cards": `${layout.ownCardsWidth}em`,
  };
  return (
    <div class="felt" style={style}>
      <div class="rail" style={{ inset: `${rail.top}em ${rail.side}em ${rail.bottom}em` }} />
      {story && scene ? (
        <Middle layout={layout} story={story} scene={scene} lights={lights}>
          <Result
            key={`${story.deal.number} ${width} ${height}`}
            story={story}
            picked={nth}
            pick={(nth) => setPicked({ hand: story.deal.number, nth })}
          />
        </Middle>
      ) : (
        <div class="centrepiece" style={{ width: `${middle.width}em` }}>
          {children}
        </div>
      )}
      {sitters.map((sitter, place) => (
        <Seat
          key={sitter.chair}
          {...{ sitter, story, scene, lights, unit: props.unit, clock: props.clock }}
          spot={spots[place]}
          isBottom={place === 0}
        />
      ))}
      {story && scene && <Travel {...{ layout, story, scene, sitters }} />}
    </div>
  );
}

interface TravelProps {
  layout: Layout;
  story: Story;
  scene: Scene;
  /** In the order of the layout's spots. */
  sitters: Sitter[];
}

/** Bets slide into the pot, and each pot to its winners. A chip sets off when its key is new. */
function Travel({ layout, story, scene, sitters }: TravelProps) {
  const pot = { x: layout.width / 2, y: boardPlace(layout, story, scene).top - 1.2 };
  const spotOf = (seat: number) => layout.spots[sitters.findIndex((each) => each.seat === seat)];
  const chips = (key: string, from: Point | undefined, to: Point | undefined, wait: number) =>
    from &&
    to && (
      <i
        key={`${story.deal.number} ${key}`}
        class="chip flying"
        style={{
          "--from": `${from.x}em, ${from.y}em`,
          "--to": `${to.x}em, ${to.y}em`,
          animationDelay: `${wait}s`,
        }}
      />
    );
  const { seats, after } = scene.swept;
  return (
    <>
      {seats.map((seat) => chips(`${after} ${seat}`, spotOf(seat)?.bet, pot, 0))}
      {(scene.over ? story.play.awards : []).flatMap(({ winners }, nth) =>
        winners.flatMap(({ seat }) => {
          const spot = spotOf(seat);
          const plate = spot && { x: spot.x, y: spot.y + 5 };
          return [0, 1, 2].map((n) =>
            chips(`${nth} to ${seat} ${n}`, pot, plate, 0.4 + nth / 2 + n / 16),
          );
        }),
      )}
    </>
  );
}
