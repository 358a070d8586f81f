# cython: initializedcheck=False
"""Walks over a heads-up betting tree. They differ only in how the cards are dealt."""

from __future__ import annotations

import cython
import numpy as np

from homegame.bots import nodes
from homegame.bots.abstraction import draw, holdem

if not cython.compiled:
    from collections.abc import Sequence
    from typing import Any

    from homegame.bots.abstraction.draw import arrange, first_bucket, level_of
    from homegame.bots.abstraction.holdem import TEXTURES, bucket_of, kind_of
    from homegame.bots.training.cfr import Decision, Walk
    from homegame.deck.evaluator import strength
    from homegame.rules.shuffle import shuffle

FOLDED = nodes.FOLDED
PLAIN_ROUNDS = 400


class TreeWalk(Walk):
    """A state is a node. `held` and `scores` give each hand's bucket and strength at each stage."""

    held: list[list[int]]
    scores: list[list[int]]
    swapped: int
    pack: list[int]

    def __init__(self, tree: Any, buckets: Sequence[int]) -> None:
        if tree["stage"].max() >= len(buckets) or len(buckets) > 6:
            raise ValueError("this tree is of another game than the walk")
        self.tree = self.nodes = tree
        self.buckets_by_stage, self.buckets = buckets, max(buckets)
        self.columns = tree["width"].sum()

    def deal(self) -> None:
        raise NotImplementedError

    def shuffle_pack(self, wanted: int) -> None:
        for card in range(52):
            self.pack[card] = card
        shuffle(self.pack, 0, wanted, 52, True, cython.address(self.rng))

    def begin(self, turn: int) -> int:
        # A deal costs as much as a walk, so each seat learns from both of its hands.
        if turn & 3 == 0:
            self.deal()
        self.swapped = turn >> 1 & 1
        return turn & 1

    def look(self, state: int, learner: int) -> bool:
        node: Any = cython.address(self.nodes[state])
        if node.actor >= 0:
            self.actor, self.column, self.width = node.actor, node.column, node.width
            self.bucket = self.held[node.actor ^ self.swapped][node.stage[node.actor]]
            return True
        won = node.chips
        if node.actor != FOLDED:
            first = self.scores[self.swapped][node.stage[0]]
            second = self.scores[1 ^ self.swapped][node.stage[1]]
            won *= (first > second) - (first < second)
        self.payoff = -won if learner else won
        return False

    def follow(self, state: int, move: int, returning: bool) -> int:
        child: int = self.nodes[state].first_child + move
        return child

    def decisions(self) -> list[Decision]:
        return [
            (index, column, width, self.buckets_by_stage[stages[actor]])
            for index, (actor, stages, column, width) in enumerate(
                self.tree[["actor", "stage", "column", "width"]].tolist()
            )
            if width
        ]


class HoldemWalk(TreeWalk):
    """The first rounds take all boards for one texture, and so learn five times as fast."""

    def __init__(self, tree: Any) -> None:
        super().__init__(tree, holdem.BUCKETS)

    def begin_round(self, number: int, table: Any) -> None:
        self.by_texture = number > PLAIN_ROUNDS
        if number == PLAIN_ROUNDS + 1:
            for node in self.tree[(self.tree["street"] > 0) & (self.tree["width"] > 0)]:
                cells = table[:, node["column"] : node["column"] + node["width"]]
                cells[:] = np.repeat(cells[::TEXTURES] / TEXTURES, TEXTURES, axis=0)

    def deal(self) -> None:
        self.shuffle_pack(9)
        cards = [0] * 7
        for hand in range(2):
            for at in range(7):
                cards[at] = self.pack[at + 2 if at >= 2 else 2 * hand + at]
            self.held[hand][0] = bucket_of(cards, 2)
            for count in range(5, 8):
                self.held[hand][count - 4] = (
                    bucket_of(cards, count) if self.by_texture else kind_of(cards, count) * TEXTURES
                )
            self.scores[hand][3] = strength(cards, 7)


class DrawWalk(TreeWalk):
    def __init__(self, tree: Any) -> None:
        super().__init__(tree, [draw.BUCKETS[0]] + [draw.BUCKETS[1]] * draw.DRAW_COUNTS)

    def deal(self) -> None:
        """Each hand has five cards, and four more waiting for however many it draws."""
        self.shuffle_pack(18)
        cards = [0] * 5
        drawn = [0] * 5
        for hand in range(2):
            for at in range(5):
                cards[at] = self.pack[9 * hand + at]
            self.held[hand][0] = first_bucket(cards)
            for count in range(5):
                arrange(cards, count, drawn)
                for at in range(count):
                    drawn[at] = self.pack[9 * hand + 5 + at]
                self.scores[hand][1 + count] = strength(drawn, 5)
                self.held[hand][1 + count] = level_of(self.scores[hand][1 + count])


class ListedWalk(TreeWalk):
    """For a game so small that its deals can be listed, as `[deal, hand, street]` arrays."""

    def __init__(self, tree: Any, held: Any, scores: Any) -> None:
        super().__init__(tree, (held.max(axis=(0, 1)) + 1).tolist())
        self.all_held, self.all_scores = held.astype(np.intc), scores.astype(np.intc)

    def deal(self) -> None:
        deal = int(self.chance() * self.all_held.shape[0])
        for hand in range(2):
            for street in range(self.all_held.shape[2]):
                self.held[hand][street] = self.all_held[deal, hand, street]
                self.scores[hand][street] = self.all_scores[deal, hand, street]
