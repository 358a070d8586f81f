"""Local best response (Lisý and Bowling, 2017) against `hard`, in heads-up hold'em.

It knows the strategy, and follows the range that each move leaves. It checks or calls until the
turn, and from there takes whichever move pays best if the hand is then checked down. What it
wins is a lower bound on what the strategy can lose.
"""

from functools import lru_cache
from itertools import combinations

import numpy as np

from homegame import Hand, Move, evaluate_many
from homegame.bots.abstraction.cards import holdem_bucket
from homegame.bots.abstraction.sizes import raise_total
from homegame.bots.families import family_of
from homegame.bots.hard import COINS, Hard
from homegame.bots.moves import CALL, FOLD

SIZES = (0.25, 0.5, 1, 2, 4, 1e9)
FIRST_STREET = 2
HOLES = np.array(list(combinations(range(52), 2)), np.uint8)


class OpenBook(Hard):
    """`hard`, with the secret that settles how it reads odd bets given away."""

    def __init__(self, seed=None):
        super().__init__(seed)
        self.salt = 0


class LocalBestResponse:
    def __init__(self):
        self.hard, self.coins = OpenBook(0), None

    def act(self, view):
        if view.street < FIRST_STREET:
            return CALL
        if self.coins is None:
            self.coins = np.array([self.hard.coin(hole, view) for hole in HOLES.tolist()])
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
            folds = self.chances(raised, FOLD, unknown=0)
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
                    weights *= self.chances(hand, move, unknown=0.3)
                hand.play(move)
        return hand, weights

    def chances(self, hand, move, unknown):
        """How often the actor makes this move with each pair of hole cards.

        Where no strategy speaks and `hard` plays by rule of thumb, the guess is `unknown`.
        """
        view = hand.view(hand.actor)
        chances = np.full(len(HOLES), np.nan)
        for coin in range(1 if view.game.limit else COINS):
            open_ = np.flatnonzero((self.coins == coin) | view.game.limit)
            for advice in self.hard.advice(view, family_of(view.game), coin):
                start = advice.strategy.starts.get(advice.key)
                if start is not None:
                    buckets = _buckets(tuple(view.board), advice.fine)
                    width = len(advice.moves)
                    cells = start + buckets[open_, None] * width + np.arange(width)
                    rows = np.frombuffer(advice.strategy.weights, np.uint8)[cells]
                    same = [(m.kind, m.amount) == (move.kind, move.amount) for m in advice.moves]
                    totals = rows.sum(axis=1)
                    known = totals > 0
                    chances[open_[known]] = rows[known][:, same].sum(axis=1) / totals[known]
                    open_ = open_[~known]
                if not len(open_):
                    break
        return np.nan_to_num(chances, nan=unknown)


def _possible(seen):
    taken = np.zeros(52, bool)
    taken[list(seen)] = True
    return ~(taken[HOLES[:, 0]] | taken[HOLES[:, 1]])


@lru_cache(16)
def _buckets(board, fine):
    buckets, possible = np.zeros(len(HOLES), int), _possible(board)
    buckets[possible] = [holdem_bucket([*hole, *board], fine) for hole in HOLES[possible].tolist()]
    return buckets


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
