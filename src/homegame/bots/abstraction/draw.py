"""A five-card draw hand as a player sees it: its level, what it draws to, and what to throw."""

from __future__ import annotations

import cython

from homegame.deck.evaluator import evaluate

if not cython.compiled:
    from homegame.bots.abstraction.holdem import (
        BIG_DRAW,
        FLUSH_DRAW,
        GUTSHOT,
        NO_DRAW,
        OPEN_ENDED,
        rank_set,
        straight_fillers,
    )
    from homegame.deck.evaluator import strength

PAIR, TWO_PAIR, TRIPS = evaluate("2c2d3c4c5c"), evaluate("3c3d2c2d4c"), evaluate("2c2d2h3c4c")
STRAIGHT = evaluate("Ac2d3c4c5c")
# The worst hand of each level but the lowest.
FLOORS = [
    *map(evaluate, ["Qd2c3c4c5c", "Kd2c3c4c5c", "Ad2c3c4c6c", "AdKc2c3c4c"]),
    *range(PAIR, TWO_PAIR, (TWO_PAIR - PAIR) // 26),  # each pair, with poor kickers or good
    *[evaluate([4 * rank, 4 * rank + 1, 0, 1, 6 if rank > 1 else 10]) for rank in range(1, 13)],
    evaluate("AcAd9c9d2c"),
    *range(TRIPS, STRAIGHT, (STRAIGHT - TRIPS) // 13),
    STRAIGHT,
    *map(evaluate, ["6d7c8c9cTc", "2c3c4c5c7c", "Ac2c3c4c6c", "2c2d2h3c3d", "9c9d9h2c2d"]),
    evaluate("2c2d2h2s3c"),
]
LEVELS = len(FLOORS) + 1
# Before the draw, each kind of draw has a bucket for no pair and a low, middle or high one.
BUCKETS = (LEVELS + 4 * (BIG_DRAW - GUTSHOT + 1), LEVELS)
# Nobody is the better for throwing all five cards.
DRAW_COUNTS = 5

if not cython.compiled:
    LEVEL = [0] * 7463  # by strength


def _fill_levels() -> None:
    for level, (floor, ceiling) in enumerate(zip([0, *FLOORS], [*FLOORS, 7463], strict=True)):
        for value in range(floor, ceiling):
            LEVEL[value] = level


_fill_levels()


def level_of(value: int) -> int:
    return LEVEL[value]


def best_draw(cards: list[int]) -> int:
    """8 times the best one-card draw to a straight or flush, plus the place of the odd card."""
    value = strength(cards, 5)
    best = 8 * NO_DRAW
    four = [0] * 4
    for odd in range(5 if value < TWO_PAIR else 0):
        suited = True
        for at in range(4):
            four[at] = cards[at + (at >= odd)]
            suited = suited and four[at] & 3 == four[0] & 3
        fillers = straight_fillers(rank_set(four, 0, 4))
        if suited:
            draw = BIG_DRAW if fillers else FLUSH_DRAW
        elif fillers & (fillers - 1):
            draw = OPEN_ENDED
        else:
            draw = GUTSHOT if fillers and value < PAIR else NO_DRAW
        if draw > best >> 3 or (draw == best >> 3 and cards[odd] < cards[best & 7]):
            best = 8 * draw + odd
    return best


def first_bucket(cards: list[int]) -> int:
    value, draw = strength(cards, 5), best_draw(cards) >> 3
    if draw == NO_DRAW:
        return level_of(value)
    pair = 0 if value < PAIR else 1 + 3 * (value - PAIR) // (TWO_PAIR - PAIR)
    return LEVELS + 4 * (draw - GUTSHOT) + pair


def arrange(cards: list[int], count: int, into: list[int]) -> None:
    """Lay a hand out with the best `count` cards to throw first."""
    draw = best_draw(cards) if count == 1 else 0
    worth = [0] * 5
    for at in range(5):
        worth[at] = cards[at]
        for other in range(5):
            worth[at] += 64 * (cards[other] >> 2 == cards[at] >> 2)
    if draw >> 3 != NO_DRAW:
        worth[draw & 7] = 0
    for at in range(5):
        place = 0
        for other in range(5):
            place += worth[other] < worth[at]
        into[place] = cards[at]
