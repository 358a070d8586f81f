"""Local best response (Lisý and Bowling, 2017) against `hard` or `expert`, in heads-up hold'em.

It knows the strategy, and follows the range that each move leaves. It checks or calls until the
turn, and from there takes whichever move pays best if the hand is then checked down. What it
wins is a lower bound on what the strategy can lose.
"""

import numpy as np

from benchmarks.bots.whole_ranges import beaten, met
from homegame import Move
from homegame.bots import make_bot
from homegame.bots.abstraction.sizes import raise_total
from homegame.bots.holdem.hands import HOLES, PAIR_OF, left_by
from homegame.bots.holdem.past import Past
from homegame.bots.moves import CALL, FOLD

SIZES = (0.25, 0.5, 1, 2, 4, 1e9)
FIRST_STREET = 2


class LocalBestResponse:
    def __init__(self, level="hard"):
        self.rival = make_bot(level)

    def act(self, view):
        if view.street < FIRST_STREET:
            return CALL
        moves, chances = self.chances(view)
        return moves[chances[PAIR_OF[*view.hole]].argmax()]

    def chances(self, view):
        """Its moves from the turn on, and a 1 for the one that it makes with each pair of cards."""
        hand, weights = self.retrace(view)

        def checked_down(weights, staked, pot):
            return beaten(view.board, weights) * pot - met(weights) * staked

        worth = {CALL: checked_down(weights, view.to_call, view.pot + view.to_call)}
        if view.to_call:
            worth[FOLD] = np.zeros(len(HOLES))
        for total in {raise_total(view, size) for size in SIZES} - {None}:
            raised = hand.copy()
            raised.raise_to(total)
            folds = self.chance_of(raised, FOLD)
            staked, pot = total - view.bets[view.actor], raised.pot + raised.to_call
            called = checked_down(weights * (1 - folds), staked, pot)
            worth[Move("raise", total)] = met(weights * folds) * view.pot + called
        return list(worth), np.eye(len(worth))[np.argmax(list(worth.values()), axis=0)]

    def retrace(self, view):
        """The hand so far with stand-in cards, and the weights of the opponent's range."""
        past, weights = Past.of(view), left_by(view.board).astype(float)
        turns = past.replay()
        for (_, seat, move), hand in zip(past.made, turns, strict=False):
            if seat != view.actor:
                weights *= self.chance_of(hand, move)
        return next(turns), weights

    def chance_of(self, hand, move):
        """How often the actor makes this move with each pair of hole cards."""
        moves, chances = self.rival.chances(hand.view(None))
        return chances[:, moves.index(move)] if move in moves else np.zeros(len(HOLES))
