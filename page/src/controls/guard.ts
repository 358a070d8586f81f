// Keeps a tap from landing on something that it was not meant for.
//
// A guarded control is aria-disabled, and takes no tap. Every control on the page is guarded
//   - for a moment after a tap, if it was the one tapped or has since come under the finger;
//   - for a moment after it appears, moves or changes its `data-means`, if it has one;
//   - while it is aria-busy, waiting for the room's answer.
// One with `data-repeats` is meant to be tapped many times over.

/** The slowest double taps are some 450 ms apart. */
const GUARD_MS = 550;
/** How far the second tap may stray from the first. */
const FINGER_PX = 24;
/** Where to look for what is under it. No button or box is small enough to lie between two. */
const AROUND = [1 - FINGER_PX, 0, FINGER_PX - 1];
const CONTROLS =
  "button, a[href], select, summary, input:not([type=text], [type=password], [type=date])";

interface Tap {
  x: number;
  y: number;
  /** What could be tapped beside the finger already, and where. A quick tap on those is meant. */
  beside: Map<Element, string>;
}

let lastTap: Tap | null = null;
const holds = new Map<Element, number>();
const meanings = new WeakMap<Element, string | null>();
const places = new WeakMap<Element, string>();
/** The frame in which to look for what has moved, if anything may have. */
let frame = 0;

const areaOf = (control: Element) => (control.closest("label") ?? control).getBoundingClientRect();
const placeOf = ({ x, y }: DOMRect) => `${Math.round(x / 8)} ${Math.round(y / 8)}`;

function controlAt(target: EventTarget | null) {
  if (!(target instanceof Element)) return null;
  return target.closest(CONTROLS) ?? target.closest("label")?.querySelector(CONTROLS) ?? null;
}

/** Only what is on top. The page may have thousands of controls, so they are not gone through. */
function controlsNear({ x, y }: Tap) {
  const found = AROUND.flatMap((across) =>
    AROUND.map((down) => controlAt(document.elementFromPoint(x + across, y + down))),
  );
  return new Set(found.filter((control) => control !== null));
}

function mark(control: Element) {
  if (holds.has(control) || control.getAttribute("aria-busy") === "true") {
    control.setAttribute("aria-disabled", "true");
  } else {
    control.removeAttribute("aria-disabled");
  }
}

function hold(control: Element) {
  clearTimeout(holds.get(control));
  const release = () => holds.delete(control) && mark(control);
  holds.set(control, setTimeout(release, GUARD_MS));
  mark(control);
}

function reviewMeanings() {
  for (const control of document.querySelectorAll("[data-means]")) {
    const meaning = control.getAttribute("data-means");
    if (meanings.get(control) !== meaning) hold(control);
    meanings.set(control, meaning);
  }
  for (const control of document.querySelectorAll("[aria-busy], [aria-disabled]")) mark(control);
  frame ||= requestAnimationFrame(reviewPlaces);
}

/** This has the page laid out, so it is done once a frame, or sooner if a tap comes first. */
function reviewPlaces() {
  if (!frame) return;
  cancelAnimationFrame(frame);
  frame = 0;
  for (const control of document.querySelectorAll("[data-means]")) {
    const place = placeOf(areaOf(control));
    if ((places.get(control) ?? place) !== place) hold(control);
    places.set(control, place);
  }
  if (!lastTap) return;
  for (const control of controlsNear(lastTap)) {
    const isNew = lastTap.beside.get(control) !== placeOf(areaOf(control));
    if (isNew && !holds.has(control)) hold(control);
  }
}

function noteTap(event: MouseEvent, tapped: Element | null) {
  // A key has no place of its own.
  const area = tapped && !event.detail ? areaOf(tapped) : null;
  const x = area ? area.x + area.width / 2 : event.clientX;
  const y = area ? area.y + area.height / 2 : event.clientY;
  const tap: Tap = { x, y, beside: new Map() };
  for (const control of controlsNear(tap)) tap.beside.set(control, placeOf(areaOf(control)));
  if (tapped && !tapped.hasAttribute("data-repeats")) hold(tapped);
  lastTap = tap;
  setTimeout(() => lastTap === tap && (lastTap = null), GUARD_MS);
}

function judge(event: MouseEvent) {
  reviewPlaces();
  const target = event.target as Element;
  const control = controlAt(target);
  // Outside a dialog, a tap closes it. The second tap on the button that opened it must not.
  const isSecond = target instanceof HTMLDialogElement && lastTap !== null;
  if (isSecond || control?.hasAttribute("aria-disabled")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click" && (target.closest(CONTROLS) || !control)) {
    // A label passes its click on to its control, which is when it is noted.
    noteTap(event, control);
  }
}

export function guardControls() {
  // A list of choices opens on the press, before any click.
  for (const type of ["mousedown", "click"] as const) addEventListener(type, judge, true);
  new MutationObserver(reviewMeanings).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-means", "aria-busy", "open", "hidden"],
  });
}
