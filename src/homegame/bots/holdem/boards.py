"""How every pair of hole cards stands on a board, in each way that it may run out.

A pair's *place* is 1 for the weakest that a run-out allows, and 0 if it cannot be held there. What
one player's cards take from another's range is not counted.
"""

from __future__ import annotations

import cython
import numpy as np

from homegame.bots.holdem.hands import HOLES
from homegame.deck.notation import card_list

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    from numpy.typing import NDArray

    from homegame.deck.evaluator import strength

    PAIRS = STRENGTHS = MOST_PLACES = KINDS = 0  # the figures are in the .pxd
    memset: Any = None

FIRST, SECOND = HOLES[:, 0].tolist(), HOLES[:, 1].tolist()
# A flop gets 49 of its run-outs, in which each card is the turn once and the river once.
RING = np.random.default_rng(5).permutation(49).tolist()


class Board:
    def __init__(self, board: Iterable[int]) -> None:
        dealt = card_list(board)
        if not 3 <= len(dealt) <= 5:
            raise ValueError("a board has 3 to 5 cards")
        left = [card for card in range(52) if card not in dealt]
        if len(dealt) == 3:
            rests = [[left[RING[(nth + 1) % 49]], left[RING[nth]]] for nth in range(49)]
        else:
            rests = [[card] for card in left] if len(dealt) == 4 else [[]]
        self.runs = len(rests)
        self.places = places = np.empty((self.runs, PAIRS), np.int16)
        self.sizes = np.empty(self.runs, np.int32)
        for run, rest in enumerate(rests):
            self.rank(run, bytearray([0, 0, *dealt, *rest]))
        self.possible = places.any(axis=0)

    def rank(self, run: int, cards: Any) -> None:
        if not cython.compiled:
            suits, groups, known, place, used = ([0] * STRENGTHS for _ in range(5))
        memset(suits, 0, cython.sizeof(suits))
        memset(known, 0, cython.sizeof(known))
        memset(used, 0, cython.sizeof(used))
        suit = -1
        for at in range(2, 7):
            suits[cards[at] & 3] += 1
            if suits[cards[at] & 3] == 3:
                suit = cards[at] & 3
        # Cards of one rank are alike unless one can make a flush.
        for card in range(52):
            groups[card] = (card >> 2) + 13 * (card & 3 == suit)
        for at in range(2, 7):
            groups[cards[at]] = -676

        places = cython.address(self.places[run, 0])
        for pair in range(PAIRS):
            key = 26 * groups[FIRST[pair]] + groups[SECOND[pair]]
            if key >= 0 and not known[key]:
                cards[0], cards[1] = FIRST[pair], SECOND[pair]
                found = known[key] = strength(cards, 7) + 1
                used[found] = 1
            places[pair] = known[key] if key >= 0 else 0
        count = place[0] = 0
        for block in range(STRENGTHS // 8):
            if cython.cast(cython.p_longlong, used)[block]:
                for found in range(8 * block, 8 * block + 8):
                    count += used[found]
                    place[found] = count
        for pair in range(PAIRS):
            places[pair] = place[places[pair]]
        self.sizes[run] = count + 1

    def moments(self, weights: Any) -> NDArray[np.float32]:
        """The share of a range that each pair ends up ahead of: its mean, and its cube's mean."""
        if not cython.compiled:
            held, counted = [0.0] * MOST_PLACES, [0.0] * MOST_PLACES
        if weights.shape[0] != PAIRS:
            raise ValueError("a range has 1,326 weights")
        sums = totals = np.zeros((3, PAIRS), np.float32)
        for run in range(self.runs):
            places = cython.address(self.places[run, 0])
            memset(held, 0, cython.sizeof(held))
            for pair in range(PAIRS):
                held[places[pair]] += weights[pair]
            held[0], below, whole = 0.0, 0.0, 1e-20
            for place in range(self.sizes[run]):
                whole += held[place]
            for place in range(self.sizes[run]):
                share = (below + held[place] / 2) / whole
                below += held[place]
                held[place], counted[place] = share, place > 0
            for pair in range(PAIRS):
                share = held[places[pair]]
                sums[0, pair] += share
                sums[1, pair] += share * share * share
                sums[2, pair] += counted[places[pair]]
        return np.asarray(totals[:2] / np.maximum(totals[2], 1))

    def contests(self, weights: Any, kinds: Any) -> NDArray[np.float32]:
        """`[loser, winner]`: how much of one kind ends up behind another. A tie counts half."""
        if not cython.compiled:
            held, sums, below = [0.0], [0.0], [0.0]
        if weights.shape[0] != PAIRS or kinds.shape[0] != PAIRS:
            raise ValueError("a range has 1,326 weights")
        memset(sums, 0, cython.sizeof(sums))
        for run in range(self.runs):
            places = cython.address(self.places[run, 0])
            memset(held, 0, self.sizes[run] * cython.sizeof(below))
            memset(below, 0, cython.sizeof(below))
            for pair in range(PAIRS):
                held[KINDS * places[pair] + kinds[pair] % KINDS] += weights[pair]
            for place in range(1, self.sizes[run]):
                tied = cython.address(held[KINDS * place])
                for kind in range(KINDS):
                    weight = tied[kind]
                    if weight:
                        for other in range(KINDS):
                            sums[KINDS * kind + other] += weight * (below[other] + tied[other])
                for other in range(KINDS):
                    below[other] += tied[other] + tied[other]
        out = contests = np.empty((KINDS, KINDS), np.float32)
        for kind in range(KINDS):
            for other in range(KINDS):
                out[other, kind] = sums[KINDS * kind + other]
        return contests
