"""A spot's tree, ranges and locks as the arrays that a `Walker` reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.solver.lines import Place
from homegame.solver.rows import MOST_MOVES
from homegame.solver.runouts import Runouts
from homegame.solver.tree import Count, Round, Tree
from homegame.solver.walk import DEAL, FOLDED, SHOWDOWN

# These two match the structs in walk.pxd.
POINT = np.dtype("i4,i4,i4,i4,i4,f4,f4")
LOCK = np.dtype([("place", "i4", 4), ("order", "i4", MOST_MOVES)])
CARDS = np.arange(52)


class Layout:
    """Points are numbered across the whole tree, from 0 at the root."""

    def __init__(self, tree: Tree, runouts: Runouts) -> None:
        self.runouts = runouts
        self.stride = runouts.widest
        self.largest = [count.largest for count in tree.counts]
        self.locks: NDArray[Any] = np.zeros(0, LOCK)
        self.locked = np.zeros((0, self.stride), np.float32)
        counts = tree.counts
        runouts.lay_out([each.moves for each in counts], [each.decisions for each in counts])

        # Regrets are kept between 2 ** -31 and 2, so chips are scaled to suit. A deep tree's do not
        # all fit, and it is the small ones that count: only early blunders make the largest.
        largest, first_pot = tree.largest_pot, tree.root.points[0].pot
        self.chip = chip = 0.25 / (max(20 * first_pot, largest / 1000) if tree.is_deep else largest)
        rows: list[tuple[int, int, int, int, int, float, float]] = []
        rounds = [tree.root]
        while rounds:
            later: list[Round] = []
            before = Count()
            next_round = len(rows) + sum(len(each.points) for each in rounds)
            for each in rounds:
                start = len(rows)
                for point in each.points:
                    first, actor = start + point.first, point.actor & 1
                    if point.then:
                        first, next_round = next_round, next_round + len(point.then.points)
                        later.append(point.then)
                    column = before.moves[actor] + point.column
                    decision = before.decisions[actor] + point.decision
                    pot, cost = point.pot * chip, point.cost * chip
                    rows.append((point.actor, first, len(point.moves), column, decision, pot, cost))
                before.add(each.count, 1)
            rounds = later
        self.firsts = [row[1] for row in rows]

        # After the tree come points with a pot of 1: each player's fold, and cards with no betting.
        self.folds = len(rows)
        rows += [(FOLDED + player, 0, 0, 0, 0, 1, 0) for player in range(2)]
        self.run_out = len(rows)
        for depth in range(len(counts)):
            rows.append(
                (DEAL if depth + 1 < len(counts) else SHOWDOWN, len(rows) + 1, 0, 0, 0, 1, 0)
            )
        self.points = np.array(rows, POINT)

    def locate(self, place: Place) -> tuple[int, int, NDArray[np.intp]]:
        """The board and the point that stand for a place, and what each card is called there."""
        point = board = 0
        for step in place.path:
            point = self.firsts[point] + step
        names = CARDS
        for card in place.dealt:
            board, suits = self.runouts.after(board, names[card])
            names = names - names % 4 + np.take(suits, names % 4)
        return board, point, names

    def slots(self, board: int, player: int) -> NDArray[np.int16]:
        """By two cards, the hand's place in the board's rows, or -1."""
        table = np.full((52, 52), -1, np.int16)
        self.runouts.find_slots(board, player, table)
        return table
