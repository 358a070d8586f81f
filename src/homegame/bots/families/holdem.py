"""Texas hold'em, no-limit or limit."""

import random
from collections import Counter
from itertools import combinations
from typing import Any, ClassVar

from numpy.typing import NDArray

from homegame import equity
from homegame.bots.abstraction.cards import HoldemAbstraction
from homegame.bots.families.family import BIG_BLIND, HITS, Family
from homegame.bots.training.heads_up import HoldemWalk, TreeWalk
from homegame.rules import Variant, View, game

# A sample is as fair as a count, and this leaves about a thousandth of the variance.
BOARDS = 1000


def _starting_hands() -> dict[tuple[int, int, bool], float]:
    """High cards count most, then pairs, suits and closeness."""

    def points(hand: tuple[int, int, bool]) -> float:
        high, low, suited = hand
        if high == low:
            return 26 + 2.4 * high
        gap = high - low
        return 2 * high + low + 4 * suited + max(0, 4 - gap) * 0.9 + (high == 12) + (low >= 8)

    ways = Counter(_shape(list(hole)) for hole in combinations(range(52), 2))
    beaten, shares = 0, {}
    for hand in sorted(ways, key=points):
        shares[hand] = (beaten + ways[hand] / 2) / ways.total()
        beaten += ways[hand]
    return shares


def _shape(hole: list[int]) -> tuple[int, int, bool]:
    return max(hole) // 4, min(hole) // 4, hole[0] % 4 == hole[1] % 4


STARTING_HANDS = _starting_hands()


class HoldemFamily(Family):
    abstraction: ClassVar[HoldemAbstraction] = HoldemAbstraction()

    def rate(self, view: View) -> tuple[float, float]:
        if not view.street:
            return STARTING_HANDS[_shape(view.hole)], 0.0
        ahead, draw = self.abstraction.made_and_draw(view)
        return ahead, HITS[draw]

    def all_in_shares(
        self, holes: list[list[int]], board: list[int], dead: list[int], seed: int
    ) -> list[float]:
        return equity(holes, board, dead, trials=BOARDS, seed=seed, threads=1).shares

    def tree_walk(self, tree: NDArray[Any]) -> TreeWalk:
        return HoldemWalk(tree)

    def house_rules(self, rng: random.Random, seats: int) -> tuple[Variant, int, int]:
        chance = rng.random()
        if chance < 0.1:
            return game(self.name, blinds=self.game.blinds, ante=BIG_BLIND // 8), 0, 0
        if chance < 0.11:
            return game(self.name, blinds=self.game.blinds, bomb_pot=2 * BIG_BLIND), 0, 0
        return self.game, int(chance < 0.16 and seats > 2), 0
