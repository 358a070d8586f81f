"""Local best response (Lisý and Bowling, 2017) against `hard`, in heads-up hold'em.

It knows the strategy, and follows the range that each move leaves. It checks or calls until the
turn, and from there takes whichever move pays best if the hand is then checked down. What it
wins is a lower bound on what the strategy can lose.
"""

import numpy as np

from homegame import Hand, Move, evaluate_many
from homegame.bots.abstraction.sizes import raise_total
from homegame.bots.hard import Hard
from homegame.bots.holdem.hands import HOLES
from homegame.bots.moves import CALL, FOLD

SIZES = (0.25, 0.5, 1, 2, 4, 1e9)
FIRST_STREET = 2


class LocalBestResponse:
    def __init__(self):
        self.hard = Hard()

    def act(self, view):
        if view.street < FIRST_STREET:
            return CALL
        hand, weights = self.retrace(view)
        wins = _wins(view.hole, view.board)

        def checked_down(weights, staked, pot):
            return (weights * (wins * pot - staked)).sum()

        worth = {CALL: checked_down(weights, view.to_call, view.pot + view.to_call)}
        if view.to_call:
            worth[FOLD] = 0
        for total in {raise_total(view, size) for size in SIZES} - {None}:
            raised = hand.copy()
            raised.raise_to(total)
            folds = self.chance_of(raised, FOLD)
            staked, pot = total - view.bets[view.seat], raised.pot + raised.to_call
            called = checked_down(weights * (1 - folds), staked, pot)
            worth[Move("raise", total)] = (weights * folds).sum() * view.pot + called
        return max(worth, key=worth.get)

    def retrace(self, view):
        """The hand so far with stand-in cards for the opponent, and the weights of his range."""
        seen = view.hole + view.board
        spare = (card for card in range(52) if card not in seen)
        deck = [
            card if seat == view.seat else next(spare) for card in view.hole for seat in range(2)
        ]
        for street in view.board[:3], view.board[3:4], view.board[4:]:
            deck += [next(spare), *street]
        hand = Hand(view.game, view.starting_stacks, 0, deck=deck)
        weights = _possible(seen).astype(float)
        for event in view.log:
            if event.kind in ("check", "call", "bet", "raise"):
                move = Move("raise", event.amount) if event.kind in ("bet", "raise") else CALL
                if event.seat != view.seat:
                    weights *= self.chance_of(hand, move)
                hand.play(move)
        return hand, weights

    def chance_of(self, hand, move):
        """How often the actor makes this move with each pair of hole cards."""
        moves, chances = self.hard.chances(hand.view(None))
        return chances[:, moves.index(move)] if move in moves else np.zeros(len(HOLES))


def _possible(seen):
    taken = np.zeros(52, bool)
    taken[list(seen)] = True
    return ~(taken[HOLES[:, 0]] | taken[HOLES[:, 1]])


def _wins(hole, board):
    """Our share against each pair of hole cards, over every river."""
    rivers = [[card] for card in range(52) if card not in hole + board] if len(board) < 5 else [[]]
    shares, counts = np.zeros(len(HOLES)), np.zeros(len(HOLES))
    for river in rivers:
        possible = _possible(hole + board + river)
        hands = np.empty((possible.sum() + 1, 7), np.uint8)
        hands[:, 2:], hands[0, :2], hands[1:, :2] = board + river, hole, HOLES[possible]
        strengths = evaluate_many(hands)
        shares[possible] += (1 + np.sign(strengths[0] - strengths[1:])) / 2
        counts += possible
    return shares / np.maximum(counts, 1)
