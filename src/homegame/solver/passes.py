"""Passes over the whole tree from the root, and what they say of the ranges as a whole."""

import numpy as np

from homegame.solver.spot import Spot
from homegame.solver.walk import Walker

# Rarer deals than this are lost in the rounding of single floats.
LEAST_MET = 1e-5


class Passes:
    def __init__(self, spot: Spot, walker: Walker) -> None:
        self.pot, self.walker, layout = spot.pot, walker, spot.layout
        self.out = np.zeros(layout.stride)
        self.reach = np.zeros((2, layout.stride), np.float32)  # the weight of each hand of a slot
        self.mass = []  # and of all of them
        for player, pattern in enumerate(spot.patterns):
            is_held = pattern > 0
            slots, weights = layout.slots(0, player)[is_held], pattern[is_held]
            self.reach[player, slots] = weights / weights.sum(dtype=float)
            self.mass.append(np.bincount(slots, self.reach[player, slots], layout.stride))
        self.others = self.reach[1], self.reach[0]
        walker.value(0, layout.folds + 1, 0, self.others[0], self.out, False)
        met = self.mass[0] @ self.out
        if met < LEAST_MET:
            raise ValueError("the two ranges cannot both be dealt: their hands need the same cards")
        self.chips = 1 / (layout.chip * met)

    def learn(self, pace: tuple[float, ...]) -> None:
        self.walker.improve(0, self.others[0], self.out, pace)
        self.walker.improve(1, self.others[1], self.out, pace)

    def worth(self, player: int, best: bool) -> float:
        self.walker.value(0, 0, player, self.others[player], self.out, best)
        return float(self.chips * (self.mass[player] @ self.out))

    def exploitability(self) -> float:
        """The two values add up to the pot, so what best responses take beyond it is their gain."""
        return max(
            (self.worth(0, best=True) + self.worth(1, best=True) - self.pot) / 2 / self.pot, 0.0
        )
