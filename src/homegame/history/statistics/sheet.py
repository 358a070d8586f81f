"""Some hundreds of counted hands, in a form that is cheap to pass between processes."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import accumulate, compress
from typing import Any

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from homegame.deck import ranges
from homegame.history.statistics.stakes import Stakes
from homegame.history.verdict import Replay

# A row is a double for each of these, in the order that `entering.py` writes them. Amounts are
# whole chips, and what is not known is NaN.
SEAT = (
    *("position", "chances", "times", "bets", "calls", "folds"),
    *("cards", "stack", "paid", "won", "net", "adjusted"),
)
ACTION = ("street", "seat", "kind", "chips", "bet", "to_call", "pot", "stack", "all_in", "cards")
UNKNOWN_CARD = 63

Rows = NDArray[Any]


class Entry(Struct, gc=False):
    """One hand. `actions` is how many rows of those it has."""

    identity: int
    stakes: Stakes
    players: int
    actions: int
    time: datetime | None
    hero: int | None
    file: str
    line: int
    number: str
    # The rest are for the tables.
    zone: str = ""
    venue: str = ""
    table: str = ""
    tournament: str = ""
    rake: int = 0
    board: str = ""

    @property
    def date(self) -> str:
        """As the history has it. One that gives the instant is dated where it is read."""
        if self.time is None:
            return ""
        try:
            return (self.time.astimezone() if self.time.tzinfo else self.time).date().isoformat()
        except (OverflowError, OSError, ValueError):
            return self.time.date().isoformat()


class Sheet(Struct):
    hands: list[Entry] = []
    names: list[str] = []  # one for each row of `seats`
    seats: bytearray = field(default_factory=bytearray)
    actions: bytearray = field(default_factory=bytearray)
    left_out: list[Replay] = []  # only their verdicts

    def seat_rows(self) -> Rows:
        return np.frombuffer(self.seats, [(name, float) for name in SEAT])

    def action_rows(self) -> Rows:
        return np.frombuffer(self.actions, [(name, float) for name in ACTION])

    def for_seats(self, by_hand: Any) -> Rows:
        """Each hand's value, once for each of its seats."""
        return np.repeat(by_hand, [hand.players for hand in self.hands])

    def two_cards(self) -> Rows:
        """Each seat's packed cards, or 0 in a game that does not start and end with two."""
        have_two = self.for_seats([hand.stakes.two_cards for hand in self.hands])
        return np.where(have_two, self.seat_rows()["cards"], 0).astype(int)

    def first_seats(self) -> list[int]:
        return [0, *accumulate(hand.players for hand in self.hands)][:-1]

    def only(self, wanted: Sequence[bool]) -> "Sheet":
        if all(wanted):
            return self
        seats = self.for_seats(wanted)
        actions = np.repeat(wanted, [hand.actions for hand in self.hands])
        return Sheet(
            list(compress(self.hands, wanted)),
            list(compress(self.names, seats)),
            bytearray(self.seat_rows()[seats].tobytes()),
            bytearray(self.action_rows()[actions].tobytes()),
            self.left_out,
        )


def unpacked(cards: int) -> list[int | None]:
    """From the low bits up, each card is one more than its number, in six bits."""
    found: list[int | None] = []
    while cards:
        found.append(None if cards & 63 == UNKNOWN_CARD else (cards & 63) - 1)
        cards >>= 6
    return found


@lru_cache(maxsize=4096)
def packed_hand_name(cards: int) -> str:
    """Two packed cards as "AKs", or "" unless both are known."""
    known = sorted([card for card in unpacked(cards) if card is not None], reverse=True)
    return ranges.starting_hand((known[0], known[1])) if len(known) == 2 else ""
