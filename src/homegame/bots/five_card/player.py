"""From a seat's view to its move."""

import random

from homegame.bots.five_card import following
from homegame.bots.five_card.book import Book
from homegame.bots.five_card.grades import ABSTRACTION, GRADE, grade_of
from homegame.bots.five_card.past import CALLS, FOLDS, past_of
from homegame.bots.five_card.policy import Policy, policy_at
from homegame.bots.five_card.prizes import for_prizes
from homegame.bots.five_card.reading import read
from homegame.bots.holdem.prizes import Bends
from homegame.bots.moves import CALL, check_or_fold
from homegame.rules import Move, View


def choose(view: View, book: Book, rng: random.Random, bends: Bends | None = None) -> Move:
    """`bends` are those of a tournament's prizes."""
    past, (grade, place) = past_of(view), grade_of(view)
    if len(view.in_hand) < 2 and not view.drawing:
        return CALL
    # Straights and better have nothing to gain, whatever the noise of training says.
    if view.drawing and grade >= GRADE["straight"]:
        return Move("discard", cards=[])
    solved = following.place_of(book, past, past.seat)
    move = _pick(solved.policy() if solved else policy_at(book, past), grade, place, rng)
    if view.drawing:
        return Move("discard", cards=ABSTRACTION.discards(view, move))
    if bends:
        ranges = solved.ranges if solved else read(book, past, False).ranges
        move = for_prizes(past.now(), ranges, grade, move, bends[past.seat])
    if move == FOLDS:
        return check_or_fold(view)
    if move == CALLS or view.min_raise_to is None or view.max_raise_to is None:
        return CALL
    return Move("raise", min(max(move, view.min_raise_to), view.max_raise_to))


def _pick(policy: Policy, grade: int, place: float | None, rng: random.Random) -> int:
    """Of a grade that is sometimes folded, the worst hands are. `place` is how far up it one is."""
    moves, chances = policy.moves, policy.chances[:, grade].tolist()
    if moves[0] == FOLDS and place is not None:
        if place < chances[0] or not any(chances[1:]):
            return FOLDS
        chances[0] = 0
    return rng.choices(moves, chances)[0]
