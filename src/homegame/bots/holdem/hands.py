"""The 169 starting hands. Suited ones lie on one side of the pairs, and offsuit on the other."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from homegame.bots.abstraction.cards import holdem_bucket
from homegame.deck.notation import RANKS

HANDS = 169


def _name(hand: int) -> str:
    row, column = divmod(hand, 13)
    suits = "" if row == column else "s" if row > column else "o"
    return RANKS[max(row, column)] + RANKS[min(row, column)] + suits


NAMES = [_name(hand) for hand in range(HANDS)]
HOLES = np.array(list(combinations(range(52), 2)), np.uint8)
"""The 1,326 pairs of cards."""
HAND_OF = np.array([holdem_bucket(hole) for hole in HOLES.tolist()])
"""Each pair's starting hand: 13 * high + low rank if suited, and otherwise 13 * low + high."""
WAYS = np.bincount(HAND_OF).astype(float)
"""How many pairs of cards make each starting hand."""
PAIR_OF = np.zeros((52, 52), int)
"""Where two cards, in either order, are in `HOLES`."""
PAIR_OF[HOLES[:, 0], HOLES[:, 1]] = PAIR_OF[HOLES[:, 1], HOLES[:, 0]] = np.arange(len(HOLES))


def left_by(cards: Sequence[int]) -> NDArray[np.bool_]:
    """Which pairs in `HOLES` have none of these cards."""
    return np.asarray(~np.isin(HOLES, cards).any(axis=1))
