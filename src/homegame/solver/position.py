"""Works out what a solution says at one place: who holds what there, and what it is worth.

A position refers to the one before it and never to a later one, so a solution's memory is freed as
soon as the caller lets go of it.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.solver.lines import Place
from homegame.solver.passes import LEAST_MET
from homegame.solver.reader import Floats, Reader
from homegame.solver.spot import Spot

Figures = Callable[["Position", int], NDArray[Any]]

# After a move that no hand makes, a player is taken to hold what he held before it.
SLIP = 1e-12


def _kept(work_out: Figures) -> Figures:
    """Once for each player. Later positions build on the array, so it is made read-only."""

    @wraps(work_out)
    def look_up(position: Position, player: int) -> NDArray[Any]:
        key = work_out, player
        if key not in position.known:
            position.known[key] = found = work_out(position, player)
            found.flags.writeable = False
        return position.known[key]

    return look_up


class Position:
    """Each method is for one player, and gives a figure for each of his `cards`."""

    def __init__(self, spot: Spot, reader: Reader, place: Place, before: Position | None) -> None:
        self.spot, self.reader, self.layout = spot, reader, reader.layout
        self.place, self.before = place, before
        self.board, self.point, self.names = reader.layout.locate(place)
        self.known: dict[tuple[Figures, int], NDArray[Any]] = {}

    @_kept
    def cards(self, player: int) -> NDArray[Any]:
        """The higher cards and the lower."""
        held = np.array(self.spot.patterns[player].nonzero())[:, ::-1]
        return held[:, ~np.isin(held, self.place.dealt).any(axis=0)]

    @_kept
    def slots(self, player: int) -> NDArray[Any]:
        return np.asarray(self.layout.slots(self.board, player)[*self.names[self.cards(player)]])

    @_kept
    def strategy(self, actor: int) -> NDArray[Any]:
        moves = len(self.place.point.moves)
        return self.reader.strategy(self.board, self.point, moves, self.slots(actor))

    @_kept
    def reach(self, player: int) -> NDArray[Any]:
        """The weights; and their proportions if every move is sometimes made by a slip."""
        before = self.before
        if before is None:
            weights = self.spot.patterns[player][*self.cards(player)]
            return np.tile(weights.astype(float), (2, 1))
        reach = before.reach(player)
        if before.place.point.then:
            return reach[:, (before.cards(player) != self.place.dealt[-1]).all(axis=0)]
        if before.place.point.actor == player:
            chances = before.strategy(player)[:, self.place.path[-1]]
            reach = reach * (chances, np.maximum(chances, SLIP))
            reach[1] /= reach[1].sum()
        return reach

    @_kept
    def others(self, player: int) -> NDArray[Any]:
        """The other's range, as a walker takes it."""
        held = self.reach(1 - player)[1]
        return self.reader.row(self.slots(1 - player), held / (held.sum() or 1))

    @_kept
    def met(self, player: int) -> NDArray[Any]:
        """How much of the other's range each hand leaves him."""
        met = self.reader.met(self.board, player, self.others(player))[self.slots(player)]
        return np.where(met < LEAST_MET, 0, met)

    @_kept
    def shares(self, player: int) -> NDArray[Any]:
        likely = self.reach(player)[1] * self.met(player)
        return np.asarray(likely / (likely.sum() or 1))

    @_kept
    def move_values(self, actor: int) -> NDArray[Any]:
        first, is_here = self.layout.firsts[self.point], self.met(actor) > 0
        return np.column_stack(
            [
                self._worth(actor, first + move) / self.layout.chip - child.cost * is_here
                for move, child in enumerate(self.place.point.children)
            ]
        )

    @_kept
    def values(self, player: int) -> NDArray[Any]:
        if self.place.point.actor == player:
            return np.asarray((self.strategy(player) * self.move_values(player)).sum(axis=1))
        return self._worth(player, self.point) / self.layout.chip

    @_kept
    def equity(self, player: int) -> NDArray[Any]:
        return self._worth(player, self.layout.run_out + len(self.place.dealt)).clip(0, 1)

    @_kept
    def best_values(self, player: int) -> NDArray[Any]:
        """If from here on he played as well as can be against the other's strategy."""
        return self._worth(player, self.point, best=True) / self.layout.chip

    def _worth(self, player: int, point: int, best: bool = False) -> Floats:
        """A hand that leaves the other nothing to hold cannot be here, and is worth 0."""
        taken = self.reader.taken(self.board, point, player, self.others(player), best)
        met = self.met(player)
        return np.divide(taken[self.slots(player)], met, out=np.zeros(len(met)), where=met > 0)
