"""Ranges as patterns: 52 by 52 weights, by the higher card and the lower."""

import re
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.deck.notation import card_list
from homegame.deck.ranges import Combo, Range, parse_range
from homegame.solver.runouts import fill

Pattern = NDArray[np.float32]
AnyRange = str | Mapping[Any, float]

STARTING_HAND = re.compile("[2-9TJQKA]{2}[so]?", re.IGNORECASE)
EVERY_HAND: Pattern = np.tri(52, k=-1, dtype=np.float32)


def pattern_of(given: AnyRange, gone: list[int]) -> Pattern:
    """Without the hands that need a card that is `gone`."""
    if isinstance(given, str):
        hands = parse_range(given)
    elif isinstance(given, Mapping):
        hands = {
            hand: checked_chance(weight) for key, weight in given.items() for hand in _hands(key)
        }
    else:
        kinds = 'text such as "QQ+,AK", or a dict of weights'
        raise ValueError(f"a range is {kinds}; not {given!r:.40}")
    pattern = np.zeros((52, 52), np.float32)
    fill(pattern, hands, gone)
    return pattern


def range_of(pattern: NDArray[Any]) -> Range:
    highs, lows = pattern.nonzero()
    hands = zip(highs.tolist(), lows.tolist(), strict=True)
    return dict(zip(hands, pattern[highs, lows].tolist(), strict=True))


def checked_chance(weight: Any) -> float:
    if not isinstance(weight, float | int | Real) or not 0 <= float(weight) <= 1:
        raise ValueError(f"a weight is from 0 to 1, not {weight!r:.40}")
    return float(weight)


def _hands(hand: Any) -> Iterable[Combo]:
    """Two cards, or all the combinations of a starting hand such as "AKs"."""
    if isinstance(hand, str) and STARTING_HAND.fullmatch(hand):
        return parse_range(hand)
    cards = card_list(hand) if isinstance(hand, str | Iterable) else []
    if len(cards) != 2:
        raise ValueError(f"a hand has two cards, not {hand!r:.40}")
    return [(max(cards), min(cards))]
