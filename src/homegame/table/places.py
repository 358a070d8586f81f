"""Where in the dealing order each card of a hand comes. It follows from the game and the log.

Places past the end of one pack run on into the next.
"""

from collections.abc import Sequence
from itertools import accumulate

from homegame.rules import Event, Street, Variant


class Places:
    def __init__(
        self, game: Variant, players: int, log: Sequence[Event], pack_sizes: Sequence[int]
    ) -> None:
        self.seats: list[list[int]] = [[] for _ in range(players)]
        self.boards: list[list[int]] = [[], []]  # but for the cards that two runs share
        self._game, self._next, self._ends = game, 0, list(accumulate(pack_sizes))
        self._street = 0
        self._deal_round(game.streets[0], range(players))

        drawing = dealing = 0
        for event in log:
            self._street = event.street
            if event.kind == "board":
                self.boards[event.run] += self._burn_and_take(len(event.cards))
            elif event.kind == "discard" and event.seat is not None:
                if drawing != event.street:
                    drawing = event.street
                    self._burn(0)
                self.seats[event.seat] += self._take(event.amount)
            elif event.kind == "deal" and dealing != event.street:
                dealing = event.street
                seats = [e.seat or 0 for e in log if e.kind == "deal" and e.street == dealing]
                street = game.streets[dealing]
                self._burn(len(seats) * (street.hole + street.up))
                self._deal_round(street, seats)

    def hunt_the_rabbit(self) -> None:
        """Add the board cards that were never dealt."""
        for street in self._game.streets[self._street + 1 :]:
            for board in self.boards[: self._game.boards] if street.board else ():
                board += self._burn_and_take(street.board)

    def _deal_round(self, street: Street, seats: Sequence[int]) -> None:
        """One card at a time."""
        places = self._take(len(seats) * (street.hole + street.up))
        for nth, seat in enumerate(seats):
            self.seats[seat] += places[nth :: len(seats)]

    def _burn(self, wanted: int) -> None:
        """A card is burned if the pack can spare it."""
        end = next(end for end in self._ends if end >= self._next)
        self._next += end - self._next > wanted

    def _take(self, count: int) -> range:
        self._next += count
        return range(self._next - count, self._next)

    def _burn_and_take(self, count: int) -> range:
        self._burn(count)
        return self._take(count)
