"""All that the bots know of one game, beyond what its `Variant` says."""

import random
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from numpy.typing import NDArray

from homegame.bots.abstraction.cards import Abstraction
from homegame.bots.training.heads_up import TreeWalk
from homegame.rules import Variant, View

# Large enough for a third of the pot to be a whole number of chips, near enough.
BIG_BLIND = 100
# How often each kind of draw comes in with one more card.
HITS = (0.0, 0.06, 0.09, 0.17, 0.2, 0.27)


@dataclass(frozen=True)
class Family(ABC):
    name: str
    game: Variant
    """As it is trained, and as a match plays it."""

    abstraction: ClassVar[Abstraction]

    @abstractmethod
    def rate(self, view: View) -> tuple[float, float]:
        """By rule of thumb: the share of all hands that this one beats, and its draw's `HITS`."""

    def plain_discards(self, hole: list[int]) -> list[int]:
        """What a player throws who never draws to a straight or a flush."""
        return []

    def ruled_out(self, view: View) -> float:
        """The share of weakest hands that the cards' comings and goings rule out for the others."""
        return 0.0

    @abstractmethod
    def all_in_shares(
        self, holes: list[list[int]], board: list[int], dead: list[int], seed: int
    ) -> list[float]:
        """What each hand wins of a pot, on average over the cards to come."""

    @abstractmethod
    def tree_walk(self, tree: NDArray[Any]) -> TreeWalk:
        """What deals the cards when a heads-up tree is trained."""

    def house_rules(self, rng: random.Random, seats: int) -> tuple[Variant, int, int]:
        """One of the tables to train at: its game, its straddles and a carried pot."""
        return self.game, 0, 0
