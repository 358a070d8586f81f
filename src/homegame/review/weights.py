"""A hold'em range as a weight for each of the 1,326 pairs of cards."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from homegame.bots.holdem.hands import HAND_OF, HOLES, NAMES, PAIR_OF, WAYS
from homegame.deck.notation import card_text
from homegame.deck.top_hands import ranked_hands

Weights = NDArray[np.float64]
Pair = tuple[int, int]

PAIRS: list[Pair] = [(max(hole), min(hole)) for hole in HOLES.tolist()]
BEST_FIRST = [NAMES.index(name) for name in ranked_hands(52)]
HOLDS = np.asarray(np.equal.outer(np.arange(52), HOLES).any(axis=2))
# A range's text spells out the suits of a hand only where they matter this much.
SUITS_MATTER = 0.15


def pair_of(hole: Sequence[int]) -> int:
    return int(PAIR_OF[hole[0], hole[1]])


def without(weights: Weights, cards: Iterable[int]) -> Weights:
    return np.where(HOLDS[list(cards)].any(axis=0), 0.0, weights)


def weights_of(values: Mapping[Pair, float]) -> Weights:
    weights = np.zeros(len(PAIRS))
    weights[[PAIR_OF[pair] for pair in values]] = list(values.values())
    return weights


def as_range(weights: Weights) -> dict[Pair, float]:
    return {pair: weight for pair, weight in zip(PAIRS, weights.tolist(), strict=True) if weight}


def percentiles(strengths: Weights, weights: Weights) -> Weights:
    """The share of a range that each hand is stronger than, with half of those that equal it."""
    _, level = np.unique(strengths, return_inverse=True)
    at_level = np.bincount(level, weights)
    return np.asarray((np.cumsum(at_level) - at_level / 2)[level] / weights.sum())


def by_starting_hand(weights: Weights, board: Sequence[int]) -> Weights:
    """Each one's mean weight, over the ways that the board leaves."""
    ways = np.bincount(HAND_OF, without(np.ones(len(PAIRS)), board))
    return np.bincount(HAND_OF, without(weights, board)) / np.maximum(ways, 1)


def grid_of(weights: Weights, board: Sequence[int]) -> list[float]:
    means = by_starting_hand(weights, board)
    return list((means[::-1] / means.max()).round(2).tolist())


def text_of(weights: Weights, board: Sequence[int]) -> str:
    """Text that `parse_range` reads as nearly these weights, with the likeliest hands first."""
    weights = without(weights, board)
    weights = weights / weights.max()
    means = rounded(by_starting_hand(weights, board))
    apart = np.abs(weights - means[HAND_OF]) > SUITS_MATTER
    apart &= ~HOLDS[list(board)].any(axis=0)
    hands = [(means[hand], NAMES[hand]) for hand in BEST_FIRST if means[hand]]
    exact = rounded(weights)
    suits = [(exact[place], card_text(PAIRS[place])) for place in np.flatnonzero(apart)]
    return "random" if means.min() == 1 else ", ".join([*terms(hands), *terms(suits)])


def rounded(weights: Weights) -> Weights:
    return np.where(weights < 0.1, weights.round(2), (weights * 20).round() / 20)


def terms(hands: list[tuple[float, str]]) -> Iterable[str]:
    for weight, alike in groupby(sorted(hands, key=lambda hand: -hand[0]), lambda hand: hand[0]):
        names = ",".join(name for _, name in alike)
        yield names if weight == 1 else f"[{weight * 100:.0f}]{names}[/{weight * 100:.0f}]"


def _starting_places() -> Weights:
    ways, places = WAYS[BEST_FIRST], np.zeros(len(WAYS))
    places[BEST_FIRST] = (np.cumsum(ways) - ways / 2) / ways.sum()
    return np.asarray(places[HAND_OF])


TOP = _starting_places()
"""How far down the order of starting hands each pair lies, from 0 to 1."""
