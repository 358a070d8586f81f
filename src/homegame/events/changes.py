"""What an event hands over to be stored.

It is stored in parts: the event's own, and one for each table. Most changes are one move that
leaves a hand going and its players as they were. Only such moves are stored then, as a short list
beside that table's last whole state.
"""

from typing import Literal

from msgspec import Raw, Struct

from homegame.table.floor import Note
from homegame.table.past import PastHand

EVENT = 0  # the number of the part that is no table's

Stored = dict[int, tuple[bytes, bytes]]  # by part: its last whole state, and the moves made since
Bought = Literal["buy-in", "rebuy", "re-entry", "add-on", "refund"]
Kind = Literal[Bought, "cash-out", "prize", "bounty", "adjustment"]


class Entry(Struct, frozen=True):
    """A line of the ledger, which is only ever added to. A refund's amount is negative."""

    number: int
    time: float
    player: int
    name: str
    kind: Kind
    amount: int


class Finished(Struct):
    """A hand to store, with each player's standing after it for the chart of the night."""

    hand: PastHand
    standings: dict[int, int]


class News(Struct):
    """What has changed since the event was last stored."""

    parts: dict[int, bool] = {}  # and whether each is to be stored whole
    moves: dict[int, list[Raw]] = {}  # since each table's last whole state
    entries: list[Entry] = []
    finished: list[Finished] = []
    is_everywhere: bool = False  # what any table is shown may have changed

    def touch(self, *tables: int) -> None:
        """These tables have changed; or, with none, the event's own part."""
        for part in tables or (EVENT,):
            self.parts[part] = True
        self.is_everywhere |= not tables

    def add_move(self, table: int, move: bytes) -> None:
        self.parts.setdefault(table, False)
        self.moves.setdefault(table, []).append(Raw(move))


class Changes(Struct):
    states: dict[int, bytes]
    moves: dict[int, bytes]  # of every part that has changed
    notes: list[Note]
    entries: list[Entry]
    finished: list[Finished]
    is_everywhere: bool
