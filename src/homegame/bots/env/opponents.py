"""The bots that sit with an agent at `Tables`."""

import random
from collections.abc import Sequence
from typing import Self

from homegame.bots.base import Bot
from homegame.bots.blame import play_turn
from homegame.bots.roster import AnyBot, summon
from homegame.rules import Hand


class Opponents:
    """Each is made once, and plays at all the tables."""

    def __init__(self, entrants: Sequence[AnyBot], seats: int, count: int) -> None:
        if len(entrants) >= seats:
            raise ValueError(f"{len(entrants)} opponents leave none of {seats} seats for an agent")
        self.entrants = list(entrants)
        self.bots: list[Bot] = []
        self.seats = seats
        # By table and seat: a number past the last bot's is an agent.
        self.seatings = [list(range(seats)) for _ in range(count)]

    @classmethod
    def of(cls, given: AnyBot | Sequence[AnyBot] | None, seats: int, count: int) -> Self | None:
        if given is None:
            return None
        if isinstance(given, str) or not isinstance(given, Sequence):
            given = [given] * (seats - 1)
        return cls(given, seats, count) if given else None

    def summon(self, chance: random.Random) -> None:
        self.bots = [summon(entrant, chance.getrandbits(64)) for entrant in self.entrants]

    def draw_seats(self, table: int, chance: random.Random) -> None:
        self.seatings[table] = chance.sample(range(self.seats), self.seats)

    def agent_at(self, table: int) -> int:
        return self.seatings[table].index(self.seats - 1)

    def play(self, table: int, hand: Hand) -> bool:
        """Play up to an agent's turn, and say if anyone moved."""
        seating, moved = self.seatings[table], False
        while (seat := hand.actor) is not None:
            if hand.phase == "running":
                hand.run_it(1)
                continue
            if seating[seat] >= len(self.bots):
                break
            bot = self.bots[seating[seat]]
            play_turn(hand, bot, type(bot).__name__, f"at table {table}")
            moved = True
        return moved
