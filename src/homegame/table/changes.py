"""What a table hands over to be stored.

Most changes are one move that leaves the hand going and the lobby as it was. Only such moves are
stored then, as a short list beside the last whole state.
"""

from msgspec import Struct

from homegame.table.live import Step
from homegame.table.lobby import Note
from homegame.table.past import PastHand

Moves = list[tuple[float, Step]]  # each with the table's clock


class Finished(Struct):
    """A hand to store, with each player's standing after it for the chart of the night."""

    hand: PastHand
    standings: dict[int, int]


class Changes(Struct):
    state: bytes | None  # None if only `moves` have been made since the last one
    moves: bytes
    notes: list[Note]
    finished: list[Finished]
