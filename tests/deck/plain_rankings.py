"""Every ranking, written plainly from the rules and sharing nothing with the library.

Each takes exactly one hand's cards. It returns a key that is higher for the better hand, or None
for one that does not qualify.
"""

from collections import Counter
from functools import cache
from itertools import combinations

ACE = 14
USUAL = (
    *("High card", "Pair", "Two pair", "Three of a kind", "Straight"),
    *("Flush", "Full house", "Four of a kind", "Straight flush"),
)
SHORT = (*USUAL[:5], "Full house", "Flush", *USUAL[7:])
SHORT_TRIPS = (*SHORT[:3], "Straight", "Three of a kind", *SHORT[5:])
SHAPES = {
    (1, 1, 1, 1, 1): "High card",
    (2, 1, 1, 1): "Pair",
    (2, 2, 1): "Two pair",
    (3, 1, 1): "Three of a kind",
    (3, 2): "Full house",
    (4, 1): "Four of a kind",
}


def values(hand, ace=ACE):
    return [ace if card // 4 == 12 else card // 4 + 2 for card in hand]


def by_matches(ranks):
    counts = Counter(ranks)
    ranks = sorted(ranks, key=lambda rank: (counts[rank], rank), reverse=True)
    return SHAPES[tuple(sorted(counts.values(), reverse=True))], ranks


def poker_hand(hand, wheel):
    """The kind, and the ranks in the order of comparing. `wheel` is the lowest straight's top."""
    kind, ranks = by_matches(values(hand))
    if kind != "High card":
        return kind, ranks
    if wheel and ranks == [ACE, *range(wheel, wheel - 4, -1)]:
        ranks = [*ranks[1:], wheel - 4]
    suited = len({card % 4 for card in hand}) == 1
    if ranks[0] - ranks[4] == 4:
        return "Straight flush" if suited else "Straight", ranks
    return "Flush" if suited else kind, ranks


def high(hand, wheel=5, kinds=USUAL):
    kind, ranks = poker_hand(hand, wheel)
    return kinds.index(kind), *ranks


def worst(key):
    return tuple(-part for part in key)


def ace_to_five(hand):
    kind, ranks = by_matches(values(hand, ace=1))
    return worst((USUAL.index(kind), *ranks))


def eight_or_better(hand):
    ranks = set(values(hand, ace=1))
    return ace_to_five(hand) if len(ranks) == 5 and max(ranks) <= 8 else None


def badugi(hand):
    return max(
        (size, *worst(sorted(values(some, ace=1), reverse=True)))
        for size in range(1, 5)
        for some in combinations(hand, size)
        if len({card % 4 for card in some}) == len(set(values(some))) == size
    )


PLAIN = {
    "high": high,
    "short-deck": lambda hand: high(hand, 9, SHORT),
    "short-deck-trips": lambda hand: high(hand, 9, SHORT_TRIPS),
    "ace-to-five": ace_to_five,
    "eight-or-better": eight_or_better,
    "deuce-to-seven": lambda hand: worst(high(hand, wheel=None)),
    "badugi": badugi,
}


@cache
def key_of(ranking, hand):
    return PLAIN[ranking](hand)


def best_key(ranking, hole, board=(), use=0):
    size = 4 if ranking == "badugi" else 5
    if use:
        shared = list(combinations(board, size - use))
        hands = [own + common for own in combinations(hole, use) for common in shared]
    else:
        hands = combinations((*hole, *board), size)
    keys = [key_of(ranking, tuple(sorted(hand))) for hand in hands]
    return max((key for key in keys if key is not None), default=None)
