"""The two ranges as `expert` begins to solve. Every hand has some weight in both."""

import numpy as np

from homegame.bots.base import Prizes
from homegame.bots.hard import Hard
from homegame.bots.holdem.following import spot_of
from homegame.bots.holdem.hands import HOLES, left_by
from homegame.bots.holdem.past import Past
from homegame.solver.reader import Floats

# At most this much of the rival's range is just what `hard` would hold, and this much is any hand.
LIKE_HARD, ANY_TWO = 0.7, 0.04
# A move that `hard` makes this often halves the faith that he plays like it.
ODD = 0.02
# Of its own range, this much is hands that `hard` would not have brought here.
STRAYS = 1e-4


def own_range(past: Past, seat: int, prizes: Prizes | None) -> Floats:
    exact, faith = as_hard(past, seat, prizes)
    return (exact if faith else _loosely(past, seat, prizes)) + STRAYS / len(HOLES)


def rivals_range(past: Past, seat: int, prizes: Prizes | None) -> Floats:
    exact, faith = as_hard(past, seat, prizes)
    loose = (1 - ANY_TWO - LIKE_HARD * faith) * _loosely(past, seat, prizes)
    return LIKE_HARD * faith * exact + loose + ANY_TWO / len(HOLES)


def as_hard(past: Past, seat: int, prizes: Prizes | None = None) -> tuple[Floats, float]:
    """What the seat holds if `hard` has played it; and from 0 to 1, how well its moves fit that."""
    hard, faith = Hard(0), 1.0
    hard.play_for(prizes)
    weights = left_by(past.board) * 1.0
    for made, hand in zip(past.made, past.replay(), strict=False):
        if made.seat == seat:
            moves, chances = hard.chances(hand.view(None))
            kept = weights * (chances[:, moves.index(made.move)] if made.move in moves else 0)
            usual = float(kept.sum() / weights.sum())
            weights, faith = kept if usual else weights, faith * usual / (usual + ODD)
    return weights / weights.sum(), faith


def _loosely(past: Past, seat: int, prizes: Prizes | None) -> Floats:
    """As `hard` reads a player, which allows for bets of any size and for other ways to play."""
    weights = spot_of(past.hand().view(None), prizes, is_hard=False).ranges[seat].astype(float)
    return np.asarray(weights / weights.sum())
