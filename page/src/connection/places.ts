// Where in the dealing order each card of a hand comes. It follows from the game, and from what
// the players were seen to do. Places past the end of one pack run on into the next.

import type { StoredStreet, StoredVariant } from "../protocol";

export class Rigged extends Error {}

/** An event's kind, its seat or its board, and how many cards it moved or runs it asked for. */
export type Happening = [kind: string, whose: number, count: number];

export const range = (from: number, count: number) =>
  Array.from({ length: count }, (_, nth) => from + nth);

export class SeatPlaces {
  /** Every place that the seat was dealt, in that order. */
  all: number[] = [];
  up: number[] = [];
  /** For each card that it holds, oldest first, the first and last of `all` that it can be. */
  private spans: [number, number][] = [];
  /** For each discard, how many cards the seat had been dealt, and how many reshuffles had been. */
  discards: { dealt: number; reshuffles: number }[] = [];
  /** How many reshuffles there had been when it folded. */
  folded?: number;

  /** For each card that it holds, the places that it can have come from. */
  get slots() {
    return this.spans.map(([first, last]) => this.all.slice(first, last + 1));
  }

  take(places: number[]) {
    for (const place of places) {
      this.spans.push([this.all.length, this.all.length]);
      this.all.push(place);
    }
  }

  /** Nobody is told which cards go, so each that is kept may move up by as many. */
  discard(count: number, reshuffles: number) {
    const { spans } = this;
    if (!(count >= 0 && count <= spans.length))
      throw new Rigged("a player threw away more cards than he held");
    this.spans = spans.slice(count).map(([, last], nth) => [spans[nth][0], last]);
    this.discards.push(...range(0, count).map(() => ({ dealt: this.all.length, reshuffles })));
  }
}

type Step = { kind: string; street: StoredStreet; run: number };

export class Places {
  seats: SeatPlaces[];
  boards: number[][] = [[], []];
  reshuffles = 0;
  private next = 0;
  private end: number;
  /** The dealer's work that has not begun, and the seats that the step in hand has yet to reach. */
  private steps: Step[];
  private step!: Step;
  private waiting: number[] = [];
  private agreed = new Set<number>();

  constructor(
    private game: StoredVariant,
    players: number,
    log: Happening[],
    private packSizes: number[],
  ) {
    this.seats = range(0, players).map(() => new SeatPlaces());
    this.end = packSizes[0];
    this.steps = game.streets.flatMap((street) =>
      [
        ...(street.draw ? [{ kind: "discard", run: 0 }] : []),
        ...(street.hole || street.up ? [{ kind: "deal", run: 0 }] : []),
        ...range(0, street.board ? game.boards : 0).map((run) => ({ kind: "board", run })),
        ...(street.throw ? [{ kind: "throw", run: 0 }] : []),
      ].map((step) => ({ ...step, street })),
    );
    this.beginStep();
    // The first cards are in the log only if some of them are face up.
    if (!this.step.street.up) this.waiting = [];
    for (const happening of log) this.follow(happening);
  }

  /** Add the board cards that were never dealt. */
  huntTheRabbit() {
    while (this.steps[0]?.kind === "board" || this.steps[0]?.kind === "throw") this.beginStep();
  }

  private live() {
    return range(0, this.seats.length).filter((seat) => this.seats[seat].folded === undefined);
  }

  private follow([kind, whose, count]: Happening) {
    if (kind === "fold") this.seats[whose].folded ??= this.reshuffles;
    else if (kind === "run" && count === 2) this.agreeToRunTwice(whose);
    else if (["board", "deal", "discard", "throw"].includes(kind)) {
      if (!this.waiting.length && this.steps.length) this.beginStep();
      const { hole = 0, up = 0, board, throw: thrown } = this.step.street;
      const due = { board, deal: hole + up, throw: thrown }[kind] ?? count;
      if (kind !== this.step.kind || whose !== this.waiting.shift() || count !== due)
        throw new Rigged("cards were dealt out of turn");
      if (kind === "discard") this.draw(this.seats[whose], count);
      if (kind === "throw") this.seats[whose].discard(count, this.reshuffles);
    }
  }

  private agreeToRunTwice(seat: number) {
    if (this.agreed.has(seat)) throw new Rigged("cards were dealt out of turn");
    this.agreed.add(seat);
    if (!this.live().every((each) => this.agreed.has(each))) return;
    if (this.game.boards > 1 || this.steps.some(({ kind, run }) => kind !== "board" || run))
      throw new Rigged("cards were dealt out of turn");
    this.boards[1] = [...this.boards[0]];
    this.steps.push(...this.steps.map((step) => ({ ...step, run: 1 })));
  }

  private beginStep() {
    const live = this.live();
    let step = this.steps.shift()!;
    const { hole = 0, up = 0 } = step.street;
    const wanted = (hole + up) * live.length;
    // If the pack cannot serve everyone a last card, one is shared.
    if (step.kind === "deal" && wanted > this.end - this.next)
      step = { kind: "board", street: { name: "", board: 1 }, run: 0 };
    this.step = step;
    this.waiting = step.kind === "board" ? [step.run] : live;

    if (step.kind === "discard") this.burn(0);
    if (step.kind === "board") {
      this.burn(step.street.board!);
      this.boards[step.run].push(...this.take(step.street.board!));
    }
    if (step.kind === "deal") {
      if (this.next) this.burn(wanted);
      const places = this.take(wanted);
      live.forEach((seat, nth) => {
        const own = places.filter((_, at) => at % live.length === nth);
        this.seats[seat].take(own);
        this.seats[seat].up.push(...own.slice(hole));
      });
    }
  }

  private draw(seat: SeatPlaces, count: number) {
    if (count > this.end - this.next) {
      const held = this.live().flatMap((each) => this.seats[each].slots);
      const inPlay = held.length + this.boards.flat().length + this.end - this.next;
      if (this.packSizes[++this.reshuffles] !== this.game.pack - inPlay)
        throw new Rigged("a reshuffle does not have as many cards as were out of play");
      this.end += this.packSizes[this.reshuffles];
    }
    seat.discard(count, this.reshuffles);
    seat.take(this.take(count));
  }

  /** A card is burned if the pack can spare it. */
  private burn(wanted: number) {
    if (this.end - this.next > wanted) this.next++;
  }

  private take(count: number) {
    if (count > this.end - this.next) throw new Rigged("a card was dealt from outside the pack");
    this.next += count;
    return range(this.next - count, count);
  }
}
