"""Solving the rest of a hand again, part of the way through it, for a player at the table.

Solving against a guess at the rival's range can open any hole that the guess hides. So each hand of
his may either play on or take what it was worth in the solution before, and the new strategy
has to hold every hand to that (Burch, Johanson and Bowling, 2014; Brown and Sandholm, 2017).

A range, or any figure by hand, is an array over the 1,326 pairs of `combinations(range(52), 2)`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from homegame.rules import Move
from homegame.solver.footprint import numbers_kept
from homegame.solver.layout import Layout
from homegame.solver.lines import Place
from homegame.solver.passes import LEAST_MET
from homegame.solver.reader import Floats, Reader, Slots
from homegame.solver.runouts import Runouts
from homegame.solver.solving import pace_of
from homegame.solver.spot import GROWN_AT_ONCE
from homegame.solver.tree import Betting, Tree
from homegame.solver.walk import Walker

LOWER, HIGHER = np.triu_indices(52, 1)


class WayOut(NamedTuple):
    """Beside his range, `player` has the hands of `weights`, which play on only if that pays."""

    player: int
    weights: Floats
    chips: Floats
    """What each takes otherwise, counted from the start of the street."""


class Subgame:
    """A tree with two ranges, each of which has some of every hand that the board leaves."""

    def __init__(
        self,
        betting: Betting,
        played: Sequence[Move],
        board: Sequence[int],
        ranges: Sequence[Floats],
        way_out: WayOut | None = None,
    ) -> None:
        tree, self.ranges, self.way_out = Tree(betting, played, GROWN_AT_ONCE), ranges, way_out
        patterns = np.zeros((4 if way_out else 2, 52, 52), np.float32)
        patterns[:2, HIGHER, LOWER] = np.maximum(ranges, 1e-12)
        if way_out:
            patterns[2:, HIGHER, LOWER] = way_out.weights, way_out.chips
        patterns[:, list(board)] = patterns[:, :, list(board)] = 0
        self.runouts = Runouts(list(board), list(patterns))
        self.layout, self.start = Layout(tree, self.runouts), Place(tree.root.points[0], (*board,))
        self.work, kept = numbers_kept(tree.counts, self.runouts)
        self.average = np.zeros(kept + 1, np.uint16)
        self.reader = Reader(self.layout, self.average)

    def solve(self, iterations: int) -> None:
        """No clock is read, so the answer is always the same."""
        layout, reader, way_out = self.layout, self.reader, self.way_out
        walker = Walker(self.runouts, layout, np.zeros(self.work + 1, np.uint16), self.average)
        slots = [self._slots(self.start, player) for player in range(2)]
        reach = [reader.row(slots[player], self.ranges[player]) for player in range(2)]
        out, chooser = np.zeros(layout.stride), way_out.player if way_out else 0
        sure, others = reach[chooser], reach[1 - chooser]
        if way_out:
            met = reader.met(0, chooser, others)
            promised = reader.row(slots[chooser], way_out.chips) * met * layout.chip
            unsure = reader.row(slots[chooser], way_out.weights)
            regrets = np.full((2, layout.stride), 1e-20)  # of playing on, and of leaving
        for iteration in range(1, iterations + 1):
            pace, playing = pace_of(iteration), sure
            walker.improve(chooser, others, out, pace)
            if way_out:
                gain, stays = out - promised, regrets[0] / regrets.sum(axis=0)
                regrets = np.maximum(regrets * pace[0] + (gain * (1 - stays), -gain * stays), 1e-20)
                playing = (sure + unsure * regrets[0] / regrets.sum(axis=0)).astype(np.float32)
            walker.improve(1 - chooser, playing, out, pace)

    def strategy(self, place: Place) -> Floats:
        """`[hand, move]` for the actor. A hand that the board blocks makes no move."""
        board, point, _ = self.layout.locate(place)
        moves, slots = len(place.point.moves), self._slots(place, place.point.actor)
        return self.reader.strategy(board, point, moves, slots)

    def best_values(self, place: Place, player: int, others: Floats) -> Floats:
        """The most chips that each hand can take from here on, if the other holds this range."""
        board, point, _ = self.layout.locate(place)
        reach = self.reader.row(self._slots(place, 1 - player), others / others.sum())
        taken = self.reader.taken(board, point, player, reach, best=True)
        met = self.reader.met(board, player, reach)
        slots = self._slots(place, player)
        return np.where(
            slots < 0, 0, (taken / np.maximum(met, LEAST_MET))[slots] / self.layout.chip
        )

    def _slots(self, place: Place, player: int) -> Slots:
        board, _, names = self.layout.locate(place)
        return np.asarray(self.layout.slots(board, player)[names[HIGHER], names[LOWER]])
