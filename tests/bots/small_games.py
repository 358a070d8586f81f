"""Games small enough to solve exactly, to check the trainer against. The rules bet them too."""

from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.bots.abstraction.sizes import Menu
from homegame.bots.nodes import FOLDED, SHOWDOWN
from homegame.bots.training.cfr import Trainer
from homegame.bots.training.heads_up import ListedWalk
from homegame.bots.training.tree import build_tree
from homegame.rules import Holdem


class SmallGame:
    """Both ante 1. `held` and `scores` list every deal, as `[deal, seat, street]`."""

    def __init__(self, bet: int, bets_a_round: int, held: Any, scores: Any) -> None:
        self.held, self.scores = np.array(held), np.array(scores)
        streets = self.held.shape[2]
        game = Holdem(blinds=(0, 0), betting="limit", ante=1, min_bet=bet)
        self.tree = build_tree(game, 100, Menu([[[1.0]] * bets_a_round] * streets), streets)

    def trainer(self, seed: int = 0) -> Trainer:
        return Trainer(ListedWalk(self.tree, self.held, self.scores), seed)

    def value(self, trainer: Trainer, responder: int | None = None) -> float:
        """What seat 0 wins a hand by the average strategy, or with `responder` at its best."""
        return float(
            self._wins(trainer.table[:, :, 1], 0, np.ones(len(self.held)), responder).mean()
        )

    def exploitability(self, trainer: Trainer) -> float:
        """What a best response wins a hand, on average over both seats. At equilibrium it is 0."""
        return (self.value(trainer, 0) - self.value(trainer, 1)) / 2

    def _wins(
        self, played: NDArray[Any], index: int, reach: NDArray[Any], responder: int | None
    ) -> Any:
        """Seat 0's winnings below a node in each deal, times the chance of getting there."""
        node = self.tree[index]
        actor, street, width = node["actor"], node["street"], node["width"]
        if actor == FOLDED:
            return reach * node["chips"]
        if actor == SHOWDOWN:
            ahead = np.sign(self.scores[:, 0, street] - self.scores[:, 1, street])
            return reach * node["chips"] * ahead

        buckets, first = self.held[:, actor, street], node["first_child"]
        if actor != responder:
            weights = played[buckets, node["column"] : node["column"] + width] + 1e-9
            chances = weights / weights.sum(axis=1, keepdims=True)
            return sum(
                self._wins(played, first + move, reach * chances[:, move], responder)
                for move in range(width)
            )
        wins = np.array([self._wins(played, first + n, reach, responder) for n in range(width)])
        by_bucket = np.array([np.bincount(buckets, move) for move in wins])
        best = by_bucket.argmin(axis=0) if actor else by_bucket.argmax(axis=0)
        return wins[best[buckets], np.arange(len(buckets))]


def kuhn() -> SmallGame:
    """Three cards and one bet. The first seat's value is -1/18."""
    deals = [[[first], [second]] for first, second in permutations(range(3), 2)]
    return SmallGame(1, 1, deals, deals)


def leduc() -> SmallGame:
    """Leduc's cards: two each of three ranks, one in hand and one shared. Every bet is 2."""
    deals = list(permutations([0, 0, 1, 1, 2, 2], 3))
    held = [[[card, 3 * card + board] for card in holes] for *holes, board in deals]
    scores = [[[0, 3 if card == board else card] for card in holes] for *holes, board in deals]
    return SmallGame(2, 2, held, scores)
