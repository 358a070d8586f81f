"""After the flop, a bet of dozens of pots is answered from its price.

Whether to call turns on a few bluffs in a thousand hands, which no short solve gets right.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homegame.bots.holdem.kinds import Float32s, Kinds, top
from homegame.rules import Hand

# Up to this many pots, the solution's own answer stands.
SOLVED_UP_TO = 25


@dataclass(frozen=True, eq=False)
class Overbet:
    pot: int
    """What it wins if nobody calls."""
    rivals: int
    value: Float32s
    """By kind: the best hands that the board allows, whatever the bettor seemed to hold."""

    def answer(
        self, hand: Hand, kinds: Kinds, shares: Float32s, solved: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """`[kind, move]`, for an actor whose range is `shares`.

        He goes on with what is not behind the value, and with enough that a bluff breaks even.
        """
        if hand.to_call <= SOLVED_UP_TO * self.pot:
            return solved
        needed = self.pot / (self.pot + hand.to_call) / self.rivals
        equity = self.value @ kinds.wins / self.value.sum()
        holds_up = equity * (hand.pot + hand.to_call) >= hand.to_call
        goes_on = np.maximum(top(shares, kinds.order, needed), holds_up)
        raises = solved[:, 2:] * holds_up[:, None]
        return np.column_stack([1 - goes_on, np.maximum(goes_on - raises.sum(axis=1), 0), raises])
