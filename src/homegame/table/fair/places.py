"""Where in the dealing order each card of a hand comes.

It follows from the game, and from what the players were seen to do. Places past the end of one
pack run on into the next.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from homegame.rules import Event, Street, Variant

# An event's kind, its seat or its board, and how many cards it moved or runs it asked for
Happening = tuple[str, int, int]

SHARED_CARD = Street("shared card", board=1)
OUT_OF_TURN = "cards were dealt out of turn"


class Rigged(Exception):
    """The deal is not the one that was committed to."""


def happenings(game: Variant, log: Iterable[Event]) -> list[Happening]:
    """The part of a log that moves cards, or says who gets them."""
    found = []
    for event in log:
        kind = event.kind
        if kind == "board":
            found.append((kind, event.run, len(event.cards)))
        elif kind == "deal":
            hidden = event.amount if event.street else game.streets[0].hole
            found.append((kind, event.seat or 0, hidden + len(event.cards)))
        elif kind in ("fold", "discard", "throw", "run"):
            found.append((kind, event.seat or 0, event.amount))
    return found


class SeatPlaces:
    __slots__ = ("_spans", "all", "discards", "folded", "up")

    def __init__(self) -> None:
        self.all: list[int] = []  # in the order that they were dealt
        self.up: list[int] = []
        # For each discard, how many cards the seat had been dealt, and how many reshuffles had been
        self.discards: list[tuple[int, int]] = []
        self.folded: int | None = None  # how many reshuffles there had been by then
        # For each card that it holds, oldest first, the first and last of `all` that it can be
        self._spans: list[tuple[int, int]] = []

    @property
    def slots(self) -> list[list[int]]:
        """For each card that it holds, the places that it can have come from."""
        return [self.all[first : last + 1] for first, last in self._spans]

    def take(self, places: Iterable[int]) -> None:
        for place in places:
            self._spans.append((len(self.all), len(self.all)))
            self.all.append(place)

    def discard(self, count: int, reshuffles: int) -> None:
        """Nobody is told which cards go, so each that is kept may move up by as many."""
        spans = self._spans
        if not 0 <= count <= len(spans):
            raise Rigged("a player threw away more cards than he held")
        self._spans = [(spans[nth][0], last) for nth, (_, last) in enumerate(spans[count:])]
        self.discards += [(len(self.all), reshuffles)] * count


class Work(NamedTuple):
    """A part of a street that the dealer does in one go."""

    kind: str
    street: Street
    run: int = 0


@lru_cache(maxsize=1024)
def work_of(game: Variant) -> list[Work]:
    work = []
    for street in game.streets:
        work += [Work("discard", street)] * street.draw
        work += [Work("deal", street)] * (street.hole + street.up > 0)
        work += [Work("board", street, run) for run in range(game.boards) if street.board]
        work += [Work("throw", street)] * (street.throw > 0)
    return work


class Places:
    """Raises `Rigged` for a log that the game could not have made."""

    def __init__(
        self, game: Variant, players: int, log: Iterable[Happening], pack_sizes: Sequence[int]
    ) -> None:
        self.seats = [SeatPlaces() for _ in range(players)]
        self.boards: list[list[int]] = [[], []]
        self.reshuffles = 0
        self.pack_sizes = list(pack_sizes)
        self._game, self._next, self._end = game, 0, pack_sizes[0]
        self._live, self._agreed = list(range(players)), set[int]()
        self._to_come = list(work_of(game))
        self._begin_work()
        # The first cards are in the log only if some of them are face up.
        if not game.streets[0].up:
            self._waiting.clear()
        self.follow(log)

    def follow(self, log: Iterable[Happening]) -> None:
        for kind, whose, count in log:
            if kind not in ("fold", "run"):
                self._move_cards(kind, whose, count)
            elif whose not in self._live or whose in self._agreed:
                raise Rigged(OUT_OF_TURN)
            elif kind == "fold":
                self._live.remove(whose)
                self.seats[whose].folded = self.reshuffles
            elif count == 2:
                self._agree_to_run_twice(whose)

    def hunt_the_rabbit(self) -> None:
        """Add the board cards that were never dealt."""
        while self._to_come and self._to_come[0].kind in ("board", "throw"):
            self._begin_work()

    def _move_cards(self, kind: str, whose: int, count: int) -> None:
        if not self._waiting and self._to_come:
            self._begin_work()
        street = self._work.street
        due = {"board": street.board, "deal": street.hole + street.up, "throw": street.throw}
        if (kind, [whose], count) != (self._work.kind, self._waiting[:1], due.get(kind, count)):
            raise Rigged(OUT_OF_TURN)
        del self._waiting[0]
        if kind == "discard":
            self._draw(self.seats[whose], count)
        elif kind == "throw":
            self.seats[whose].discard(count, self.reshuffles)

    def _agree_to_run_twice(self, seat: int) -> None:
        self._agreed.add(seat)
        if self._agreed.issuperset(self._live):
            if self._game.boards > 1 or any(work.kind != "board" for work in self._to_come):
                raise Rigged(OUT_OF_TURN)
            self.boards[1] = list(self.boards[0])
            self._to_come += [work._replace(run=1) for work in self._to_come]

    def _begin_work(self) -> None:
        work, live = self._to_come.pop(0), self._live
        wanted = (work.street.hole + work.street.up) * len(live)
        # If the pack cannot serve everyone a last card, one is shared.
        if work.kind == "deal" and wanted > self._end - self._next:
            work = Work("board", SHARED_CARD)
        self._work = work
        self._waiting: list[int] = [work.run] if work.kind == "board" else list(live)

        if work.kind == "discard":
            self._burn(0)
        elif work.kind == "board":
            self._burn(work.street.board)
            self.boards[work.run] += self._take(work.street.board)
        elif work.kind == "deal":
            if self._next:
                self._burn(wanted)
            places = self._take(wanted)
            for nth, seat in enumerate(live):
                own = places[nth :: len(live)]
                self.seats[seat].take(own)
                self.seats[seat].up += own[work.street.hole :]

    def _draw(self, seat: SeatPlaces, count: int) -> None:
        left = self._end - self._next
        if count > left:
            held = sum(len(self.seats[each].slots) for each in self._live)
            spare = self._game.pack - held - sum(map(len, self.boards)) - left
            self.reshuffles += 1
            if self.pack_sizes[self.reshuffles :][:1] != [spare]:
                raise Rigged("a reshuffle does not have as many cards as were out of play")
            self._end += spare
        seat.discard(count, self.reshuffles)
        seat.take(self._take(count))

    def _burn(self, wanted: int) -> None:
        """A card is burned if the pack can spare it."""
        self._next += self._end - self._next > wanted

    def _take(self, count: int) -> range:
        if count > self._end - self._next:
            raise Rigged("a card was dealt from outside the pack")
        self._next += count
        return range(self._next - count, self._next)
