"""Hands to review, written briefly."""

import random

from homegame import Hand, game
from homegame.history import record_of
from homegame.review import review_hand

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
NLHE = game("nlhe", blinds=(10, 20))


def played(holes, line, stacks=2000, game=NLHE, hero=0, facts=None, **dealing):
    """`line` has "f", "c" for a check or call, a total to raise to, and the board's cards."""
    stacks = [stacks] * len(holes) if isinstance(stacks, int) else stacks
    hand = Hand(game, stacks, manual=True, **dealing)
    for seat, hole in enumerate(holes):
        hand.deal_hole(seat, hole)
    for word in line.split():
        if word.isdigit():
            hand.raise_to(int(word))
        elif word in ("f", "c"):
            hand.forfeit() if word == "f" else hand.check_or_call()
        elif word == "twice":
            hand.run_it(2)
        else:
            hand.deal_board(word)
    while hand.phase == "showdown":
        hand.show(hand.actor)
    assert hand.phase == "over"
    return record_of(hand, names=NAMES[: len(holes)], hero=hero, **facts or {})


def last_decision(record, **options):
    return review_hand(record, **{"threads": 1, **options}).decisions[-1]


def estimate(record, **options):
    return last_decision(record, time_limit=0, **options)


def move_of(decision, which):
    return next(move for move in decision.moves if getattr(move, which))


def random_move(hand, rng):
    moves = hand.legal_moves
    if hand.phase == "betting" and rng.random() < 0.75:
        return moves[hand.can_fold and rng.random() < 0.75]
    return rng.choice(moves)


def played_at_random(hand, seed):
    rng, moves = random.Random(seed), []
    while hand.actor is not None:
        moves.append(random_move(hand, rng))
        hand.play(moves[-1])
    return moves
