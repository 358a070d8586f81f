"""Hands that are played alike in one round of betting: the 169 before the flop, and then 32."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from homegame.bots.holdem.boards import Board
from homegame.bots.holdem.hands import HAND_OF, HANDS, HOLES, WAYS
from homegame.bots.strategy import SHIPPED

Float32s = NDArray[np.float32]

KINDS = 32
# `[theirs, mine]`: exact equities in 65,535ths, from `python -m benchmarks.bots.all_ins`.
ALL_INS = SHIPPED / "holdem-all-ins.npz"
# The share of a range that a player has in mind when he fears a strong hand.
FEARED = 0.08
ALIKE = {0: 1.0, 3: 0.5, 4: 0.3, 5: 0.0}  # by the size of the board


@dataclass(frozen=True, eq=False)
class Kinds:
    of: NDArray[np.uint8]
    """The kind of each of the 1,326 pairs of cards."""
    wins: Float32s
    """`[theirs, mine]`: my share of the pot, times `fits`."""
    fits: Float32s | None
    """`[theirs, mine]`: the chance that the two have no card in common, where that is counted."""
    polar: Float32s
    """From 0 for a hand that stays as it is, to 1 for one that will be the nuts or nothing."""
    order: NDArray[np.intp]
    """The strongest first."""
    threat: Float32s
    """What each loses to a strong hand, from 0 for the best to 1."""
    alike: float
    """How far beating one rival goes with beating another."""

    def weigh(self, weights: Float32s) -> Float32s:
        """A range's share in each kind."""
        sums = np.bincount(self.of, weights, len(self.polar))
        return np.asarray(sums / sums.sum(), np.float32)


def top(shares: Float32s, order: NDArray[np.intp], part: float) -> Float32s:
    """How much of each kind is in the strongest `part` of a range, or of each row of ranges."""
    ranked, inside = shares[..., order], np.empty_like(shares)
    ahead = ranked.cumsum(axis=-1) - ranked
    inside[..., order] = np.minimum(np.maximum(part - ahead, 0) / (ranked + 1e-9), 1)
    return inside


def _threat(shares: Float32s, order: NDArray[np.intp], wins: Float32s) -> Float32s:
    strong = shares * top(shares, order, FEARED)
    held = strong @ wins / strong.sum()
    return np.asarray(1 - held / held.max(), np.float32)


def _playability(hand: int) -> float:
    """Pairs, suits and closeness make hands that know after the flop where they stand."""
    row, column = divmod(hand, 13)
    high, low = max(row, column), min(row, column)
    if high == low:
        return 0.36 + 0.3 * (high / 12) ** 3
    gap = min(high - low, low + 2 if high == 12 else 13)
    close = max(0, 5 - gap) * 0.035 * min(1, (low + 2) / 5)
    suited = (row > column) * (0.22 + 0.04 * (high == 12) + 0.02 * (high == 11))
    return 0.02 + suited + close + 0.06 * (low >= 8) + 0.005 * low


@cache
def starting_kinds() -> Kinds:
    with np.load(ALL_INS) as file:
        wins = file["wins"] / 65535
    cards = np.zeros((HANDS, 52))
    np.add.at(cards, (HAND_OF[:, None], HOLES), 1)
    # Two pairs that are the same clash on both cards.
    fits = 1 - (cards @ cards.T - np.diag(WAYS)) / np.outer(WAYS, WAYS)
    shares = (WAYS / WAYS.sum()).astype(np.float32)
    order = np.argsort(-shares @ wins)
    order = np.argsort(-(shares * top(shares, order, 0.25)) @ wins)
    threat = _threat(shares, order, wins)
    polar = np.array([_playability(hand) for hand in range(HANDS)], np.float32)
    both = (wins * fits).astype(np.float32), fits.astype(np.float32)
    return Kinds(HAND_OF.astype(np.uint8), *both, polar, order, threat, ALIKE[0])


@lru_cache(16)
def board_of(cards: tuple[int, ...]) -> Board:
    return Board(cards)


def kinds_on(cards: tuple[int, ...], ranges: Sequence[Float32s]) -> Kinds:
    """Steps of equity against everyone's ranges, narrowing towards the nuts.

    While there are cards to come, each step is split into its draws and its made hands.
    """
    board, steps = board_of(cards), KINDS if len(cards) == 5 else KINDS // 2
    pooled = sum(weights / weights.sum() for weights in ranges) / np.float32(len(ranges))
    share, cubed = board.moments(pooled)
    ticks = ((1 - share) * 2000).astype(np.intp)
    held = np.bincount(ticks, pooled)
    ahead = np.maximum(held.cumsum() - held / 2, 0)
    of = np.minimum(steps * ahead**0.56, steps - 1).astype(np.uint8)[ticks]
    cube = share * share * share
    polar = (cubed - cube) / (share - cube + 1e-6) * pooled
    if steps < KINDS:
        usual = np.bincount(of, polar, steps) / (np.bincount(of, pooled, steps) + 1e-12)
        of = 2 * of + (polar > usual[of] * pooled)

    shares = np.bincount(of, pooled, KINDS) + 1e-12
    contests = board.contests(pooled, of) + 1e-20
    wins = contests / (contests + contests.T)
    order = np.arange(KINDS)
    threat = _threat(shares.astype(np.float32), order, wins)
    polars = (np.bincount(of, polar, KINDS) / shares).astype(np.float32)
    return Kinds(of, wins, None, polars, order, threat, ALIKE[len(cards)])
