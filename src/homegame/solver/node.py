"""A solution at one line: who holds what there, what they do, and what it is worth."""

from __future__ import annotations

from functools import cached_property
from threading import Lock
from typing import Any

import numpy as np
from numpy.typing import NDArray

from homegame.deck.notation import card_text
from homegame.deck.ranges import Combo, Range
from homegame.rules import Move
from homegame.solver.judge import LEAST_MET
from homegame.solver.lines import Place, Step
from homegame.solver.spot import Spot
from homegame.solver.walk import FOLDED, Walker

Floats = NDArray[np.float64]

# After a move that no hand makes, a player is taken to hold what he held before it.
SLIP = 1e-12


class Reader:
    """Reads an average strategy, for any number of threads."""

    def __init__(self, spot: Spot, average: NDArray[np.uint16]) -> None:
        self.spot, self.layout, self.turn = spot, spot.layout, Lock()
        self.walker = Walker(spot.runouts, spot.layout, np.zeros(1, np.uint16), average)

    def strategy(self, board: int, point: int, moves: int) -> Floats:
        rows = np.zeros((moves, self.layout.stride), np.float32)
        with self.turn:
            self.walker.strategy(board, point, rows)
        return rows.astype(float)

    def values(self, board: int, point: int, player: int, reach: NDArray[np.float32]) -> Floats:
        out = np.zeros(self.layout.stride)
        with self.turn:
            self.walker.value(board, point, player, reach, out, False)
        return out


class Node:
    """`hands`, `weights`, `values` and `equity` are the actor's. `player` has them for either."""

    def __init__(self, reader: Reader, place: Place, parent: Node | None) -> None:
        self._reader, self._place, self._parent = reader, place, parent
        self._board, self._point, self._names = reader.layout.locate(place)
        point = place.point
        self.actor = point.actor if point.actor < FOLDED else None
        self.moves: list[Move] = list(point.moves)
        self.labels, self.cards, self.line = place.labels, place.cards, list(place.line)
        self.board = [*place.given, *place.dealt]
        self.pot, self.stacks, self.bets = point.pot, list(point.stacks), list(point.bets)
        self.to_call = 0 if self.actor is None else max(self.bets) - self.bets[self.actor]
        self._players = Player(self, 0), Player(self, 1)

    def after(self, step: Step) -> Node:
        """The node after a move, or after a card where one is due."""
        return Node(self._reader, self._place.after(step), self)

    def player(self, number: int) -> Player:
        if number not in (0, 1):
            raise ValueError(f"the players are 0 and 1, not {number!r:.40}")
        return self._players[number]

    @property
    def hands(self) -> list[Combo]:
        return self._acting().hands

    @property
    def weights(self) -> Floats:
        return self._acting().weights

    @property
    def values(self) -> Floats:
        return self._acting().values

    @property
    def equity(self) -> Floats:
        return self._acting().equity

    @cached_property
    def strategy(self) -> Floats:
        """Hands by moves. Each row adds up to 1."""
        slots = self._acting()._slots
        chances = self._reader.strategy(self._board, self._point, len(self.moves)).T[slots]
        return _fixed(chances / chances.sum(axis=1, keepdims=True))

    @cached_property
    def move_values(self) -> Floats:
        """Hands by moves: what each hand takes if it makes that move, and then plays the strategy."""
        actor, first = self._acting(), self._reader.layout.firsts[self._point]
        columns = [
            actor._worth(first + move) / self._reader.layout.chip - child.cost * (actor._met > 0)
            for move, child in enumerate(self._place.point.children)
        ]
        return _fixed(np.column_stack(columns))

    def __repr__(self) -> str:
        return f"<Node {card_text(self.board)}: {', '.join(self.line) or 'root'}>"

    def _acting(self) -> Player:
        if self.actor is None:
            raise ValueError("nobody acts here: ask `player(0)` or `player(1)`")
        return self._players[self.actor]


class Player:
    """One player's hands at a node. All arrays are in the order of `hands`."""

    def __init__(self, node: Node, number: int) -> None:
        self._node, self._number = node, number

    @cached_property
    def hands(self) -> list[Combo]:
        """Those of his first range that the board leaves, even if they never get here."""
        return list(zip(*self._cards.tolist(), strict=True))

    @property
    def weights(self) -> Floats:
        """Each hand's weight in his first range, times its chance of playing this line."""
        return _fixed(self._reach[0])

    @property
    def range(self) -> Range:
        pairs = zip(self.hands, self.weights.tolist(), strict=True)
        return {hand: weight for hand, weight in pairs if weight}

    @cached_property
    def shares(self) -> Floats:
        """How likely he is to hold each hand, given that the other must hold one too."""
        likely = self._reach[1] * self._met
        return _fixed(likely / (likely.sum() or 1))

    @cached_property
    def values(self) -> Floats:
        """The chips that each hand takes from the pot, less those that it still puts in."""
        node = self._node
        if node.actor == self._number:
            return _fixed((node.strategy * node.move_values).sum(axis=1))
        return _fixed(self._worth(node._point) / node._reader.layout.chip)

    @cached_property
    def equity(self) -> Floats:
        """Each hand's share against the other's range here, if all the cards are dealt."""
        node = self._node
        return _fixed(self._worth(node._reader.layout.run_out + len(node._place.dealt)).clip(0, 1))

    @cached_property
    def _cards(self) -> NDArray[np.intp]:
        """The higher cards and the lower."""
        node = self._node
        if node._parent is None:
            return np.array(node._reader.spot.patterns[self._number].nonzero())[:, ::-1]
        return node._parent._players[self._number]._cards[:, self._is_left]

    @property
    def _is_left(self) -> Any:
        """Which of the parent node's hands the latest card leaves."""
        node = self._node
        assert node._parent
        return (node._parent._players[self._number]._cards != node.board[-1]).all(axis=0)

    @cached_property
    def _slots(self) -> NDArray[np.int16]:
        node = self._node
        return node._reader.layout.slots(node._board, self._number)[*node._names[self._cards]]

    @cached_property
    def _reach(self) -> Floats:
        """The weights, and the weights if every move is sometimes made by a slip."""
        node, parent = self._node, self._node._parent
        if parent is None:
            return np.tile(
                node._reader.spot.patterns[self._number][*self._cards].astype(float), (2, 1)
            )
        reach = parent._players[self._number]._reach[:, self._is_left]
        if parent.actor == self._number:
            chances = parent.strategy[:, node._place.path[-1]]
            reach = reach * (chances, np.maximum(chances, SLIP))
            reach[1] /= reach[1].sum()
        return reach

    @cached_property
    def _met(self) -> Floats:
        """How much of the other's range each hand leaves him."""
        met = self._total(self._node._reader.layout.folds + 1 - self._number)
        return np.where(met < LEAST_MET, 0, met)

    def _worth(self, point: int) -> Floats:
        """A hand that leaves the other nothing to hold cannot be here, and is worth 0."""
        return np.divide(
            self._total(point), self._met, np.zeros(len(self._met)), where=self._met > 0
        )

    def _total(self, point: int) -> Floats:
        node = self._node
        other = node._players[1 - self._number]
        reach = np.zeros(node._reader.layout.stride, np.float32)
        reach[other._slots] = other._reach[1] / (other._reach[1].sum() or 1)
        return node._reader.values(node._board, point, self._number, reach)[self._slots]


def _fixed(array: Floats) -> Floats:
    """Later nodes are worked out from these arrays, so a caller must not change them."""
    array.flags.writeable = False
    return array
