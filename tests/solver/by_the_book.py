"""A slow, plain check of a solution: every pair of hands, every card, and chips from the rules.

It takes nothing from the solver but each node's moves, hands and strategy.
"""

import numpy as np

from homegame import Hand, Holdem, evaluate


class Book:
    def __init__(self, solution):
        self.solution, self.spot = solution, solution.spot
        self.hands = [list(each) for each in self.spot.ranges]
        self.weights = [np.array(list(each.values())) for each in self.spot.ranges]
        self.rows = [{hand: row for row, hand in enumerate(hands)} for hands in self.hands]
        first, second = self.hands
        self.apart = np.array([[not set(one) & set(other) for other in second] for one in first])
        self.locked = {lock.place.line: set(lock.chances) for lock in self.spot.locks}
        self.shares = {}

    def worth(self, player, best):
        """The chips that a range takes, playing the solution or else a best response."""
        game, spot = self.spot.game, self.spot
        stakes = Holdem(betting=game.betting, min_bet=game.min_bet, big_bet=game.big_bet, cap=None)
        hand = Hand(stakes, [spot.stack] * 2, seed=1, posts=(), carried=spot.pot)
        while len(hand.board) < len(spot.board):
            hand.check_or_call()
        values = self.walk(self.solution.root, hand, [0, 0], player, self.weights[1 - player], best)
        return self.weights[player] @ values / (self.weights[0] @ self.apart @ self.weights[1])

    def exploitability(self):
        return (self.worth(0, True) + self.worth(1, True) - self.spot.pot) / 2 / self.spot.pot

    def walk(self, node, hand, paid, player, reach, best):
        if node.cards:
            total = 0
            for card in node.cards:
                mine, his = (self.without(who, [card]) for who in (player, 1 - player))
                total += mine * self.walk(node.after(card), hand, paid, player, reach * his, best)
            return total / (len(node.cards) - 4)
        if node.actor is None:
            assert hand.actor is None
            share = self.share(node.board) if len(hand.in_hand) == 2 else hand.in_hand == (0,)
            share = 1 - share if player else share
            pays = self.apart * (share * (self.spot.pot + sum(paid)) - paid[player])
            return (pays.T if player else pays) @ reach
        assert (node.actor, node.pot, node.stacks) == (hand.actor, hand.pot, hand.stacks)
        strategy = np.zeros((len(self.hands[node.actor]), len(node.moves)))
        strategy[[self.rows[node.actor][held] for held in node.hands]] = node.strategy
        columns = []
        for chances, move in zip(strategy.T, node.moves, strict=True):
            after, more = hand.copy(), list(paid)
            costs = {"fold": 0, "call": hand.to_call, "raise": move.amount - hand.bets[node.actor]}
            more[node.actor] += costs[move.kind]
            after.play(move)
            onward = reach if node.actor == player else reach * chances
            columns.append(self.walk(node.after(move), after, more, player, onward, best))
        values = np.column_stack(columns)
        if node.actor != player:
            return values.sum(axis=1)
        locked = self.locked.get(tuple(node.line), ())
        free = [move for move in range(len(node.moves)) if move not in locked]
        if best and free:
            values[:, free] = values[:, free].max(axis=1, keepdims=True)
        return (strategy * values).sum(axis=1)

    def without(self, player, cards):
        return np.array([not set(hand) & set(cards) for hand in self.hands[player]])

    def share(self, board):
        """The first player's, for each pair of hands."""
        key = frozenset(board)
        if key not in self.shares:
            first, second = (
                np.array([0 if key & set(hand) else evaluate([*hand, *board]) for hand in hands])
                for hands in self.hands
            )
            self.shares[key] = (np.sign(first[:, None] - second) + 1) / 2
        return self.shares[key]
