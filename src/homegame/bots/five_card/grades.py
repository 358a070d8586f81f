"""Five-card hands sorted into a few grades, worst first, and what each grade draws to.

A *range* is an array of how likely each grade is.
"""

from bisect import bisect_right
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from homegame.bots.abstraction.cards import DrawAbstraction
from homegame.deck.evaluator import evaluate
from homegame.rules import View

Range = NDArray[np.floating[Any]]

# Three cards or more look alike to the others, and nobody gains much by throwing more.
DRAW_COUNTS = 4
ABSTRACTION = DrawAbstraction()
FILE = Path(__file__).with_name("odds.npz")
# The worst hand of each grade, and the least kind of draw for those that are draws.
WORST = {
    "nothing": "7c5d4c3c2c",
    "king": "Kd5c4c3c2c",
    "ace": "Ad6c4c3c2c",
    "ace-king": "AdKc4c3c2c",
    "22": "2c2d5c4c3c",
    "33": "3c3d5c4c2c",
    "44": "4c4d5c3c2c",
    "straight draw": None,
    "55": "5c5d4c3c2c",
    "66": "6c6d4c3c2c",
    "flush draw": None,
    **{2 * rank: f"{rank}c{rank}d4c3c2c" for rank in "789TJQKA"},
    "3322": "3c3d2c2d4c",
    **{f"{2 * rank}22": f"{rank}c{rank}d2c2d3c" for rank in "6789TJQKA"},
    "222": "2c2d2h4c3c",
    **{3 * rank: f"{rank}c{rank}d{rank}h3c2c" for rank in "579JKA"},
    "straight": "Ac2d3c4c5c",
    "ten-high straight": "6d7c8c9cTc",
    "flush": "2c3c4c5c7c",
    "ace-high flush": "Ac2c3c4c6c",
    "full house": "2c2d2h3c3d",
    "sevens full": "7c7d7h2c2d",
    "jacks full": "JcJdJh2c2d",
    "quads": "2c2d2h2s3c",
}
GRADE = {name: grade for grade, name in enumerate(WORST)}
GRADES = len(WORST)
# The grades that bet, or stand pat, only to bluff.
WEAK = np.arange(GRADES) < GRADE["JJ"]
MADE = [GRADE[name] for name, hand in WORST.items() if hand]
FLOORS = [*(evaluate(hand) for hand in WORST.values() if hand), 7463]
# By the abstraction's kinds of draw: the grade that a hand has, unless it is better as it stands.
DRAW_GRADES = (0, 0, 0, GRADE["straight draw"], GRADE["flush draw"], GRADE["flush draw"])


def made_grade(value: int) -> tuple[int, float]:
    """The grade of a finished hand, and how far up that grade it is, from 0 to 1."""
    above = bisect_right(FLOORS, value)
    return MADE[above - 1], (value - FLOORS[above - 1] + 0.5) / (FLOORS[above] - FLOORS[above - 1])


def grade_of(view: View) -> tuple[int, float | None]:
    """As `made_grade`, but before the draw a hand may be a draw, and those are all alike."""
    grade, place = made_grade(evaluate(view.hole))
    if view.drawing or not view.street:
        draw = DRAW_GRADES[ABSTRACTION.one_card_draw(view)]
        if draw > grade:
            return draw, None
    return grade, place


class GradeOdds(NamedTuple):
    dealt: Range
    after: NDArray[np.float32]
    """`[count, grade, grade]`: what a hand comes to when it draws that many."""
    before: NDArray[np.float32]
    """The same, with the grade that it comes to first."""
    usually: NDArray[np.float32]
    """`[grade, grade]`: what it comes to by its `PLAIN_DRAWS`."""


def _plain_draw(grade: int) -> int:
    if grade >= GRADE["222"]:
        return 0 if grade >= GRADE["straight"] else 2
    return 1 if grade >= GRADE["3322"] or grade not in MADE else 3


PLAIN_DRAWS = [_plain_draw(grade) for grade in range(GRADES)]


@cache
def odds() -> GradeOdds:
    with np.load(FILE) as file:
        dealt, after = file["dealt"], file["after"]
    return GradeOdds(
        dealt, after, after.transpose(0, 2, 1).copy(), after[PLAIN_DRAWS, range(GRADES)]
    )
