"""Reads an average strategy, for any number of threads.

Hands are given by their `slots` on a board, where -1 is a hand that the board blocks.
"""

from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.solver.layout import Layout
from homegame.solver.walk import Walker

Floats = NDArray[np.float64]
Slots = NDArray[Any]


class Reader:
    def __init__(self, layout: Layout, average: NDArray[np.uint16]) -> None:
        self.layout, self._turn = layout, Lock()
        self._walker = Walker(layout.runouts, layout, np.zeros(1, np.uint16), average)

    def strategy(self, board: int, point: int, moves: int, slots: Slots) -> Floats:
        """Hands by moves. A blocked hand makes none."""
        rows = np.zeros((moves, self.layout.stride), np.float32)
        with self._turn:
            self._walker.strategy(board, point, rows)
        chances = rows.T[slots].astype(float) * (slots >= 0)[:, None]
        return np.asarray(chances / np.maximum(chances.sum(axis=1, keepdims=True), 0.5))

    def row(self, slots: Slots, figures: Floats) -> NDArray[np.float32]:
        """Figures by hand, as a walker takes them."""
        row = np.zeros(self.layout.stride, np.float32)
        row[slots[slots >= 0]] = figures[slots >= 0]
        return row

    def taken(
        self, board: int, point: int, player: int, others: NDArray[np.float32], best: bool = False
    ) -> Floats:
        """By slot: what a hand takes from there, times the weight of `others` that it meets."""
        out = np.zeros(self.layout.stride)
        with self._turn:
            self._walker.value(board, point, player, others, out, best)
        return out

    def met(self, board: int, player: int, others: NDArray[np.float32]) -> Floats:
        """By slot: that weight, which is what a pot of 1 brings when the other folds."""
        return self.taken(board, self.layout.folds + 1 - player, player, others)
