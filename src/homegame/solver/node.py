"""A solution at one line, as a caller reads it."""

from __future__ import annotations

from functools import cached_property

from homegame.deck.notation import card_text
from homegame.deck.ranges import Combo, Range
from homegame.rules import Move
from homegame.solver.lines import Step
from homegame.solver.position import Position
from homegame.solver.reader import Floats
from homegame.solver.walk import FOLDED


class Node:
    """`hands`, `weights`, `values` and `equity` are the actor's. `player` has them for either."""

    def __init__(self, position: Position) -> None:
        self._position, place, point = position, position.place, position.place.point
        self.actor = point.actor if point.actor < FOLDED else None
        self.moves: list[Move] = list(point.moves)
        self.labels, self.cards, self.line = place.labels, place.cards, list(place.line)
        self.board = [*place.given, *place.dealt]
        self.pot, self.stacks, self.bets = point.pot, list(point.stacks), list(point.bets)
        self.to_call = 0 if self.actor is None else max(self.bets) - self.bets[self.actor]
        self._players = Player(position, 0), Player(position, 1)

    def after(self, step: Step) -> Node:
        """The node after a move, or after a card where one is due."""
        here = self._position
        return Node(Position(here.spot, here.reader, here.place.after(step), here))

    def player(self, number: int) -> Player:
        if number not in (0, 1):
            raise ValueError(f"the players are 0 and 1, not {number!r:.40}")
        return self._players[number]

    @property
    def hands(self) -> list[Combo]:
        return self._players[self._acting()].hands

    @property
    def weights(self) -> Floats:
        return self._players[self._acting()].weights

    @property
    def values(self) -> Floats:
        return self._players[self._acting()].values

    @property
    def equity(self) -> Floats:
        return self._players[self._acting()].equity

    @property
    def strategy(self) -> Floats:
        """Hands by moves. Each row adds up to 1."""
        return self._position.strategy(self._acting())

    @property
    def move_values(self) -> Floats:
        """Hands by moves: what each hand takes if it makes that move, and then plays on."""
        return self._position.move_values(self._acting())

    @property
    def exploitability(self) -> float:
        """As a solution's, but for the play from here on, and as a fraction of this pot."""
        here = self._position
        gains = [here.shares(n) @ (here.best_values(n) - here.values(n)) for n in range(2)]
        return max(float(sum(gains)) / 2 / self.pot, 0.0)

    def __repr__(self) -> str:
        return f"<Node {card_text(self.board)}: {', '.join(self.line) or 'root'}>"

    def _acting(self) -> int:
        if self.actor is None:
            raise ValueError("nobody acts here: ask `player(0)` or `player(1)`")
        return self.actor


class Player:
    """One player's hands at a node. All arrays are in the order of `hands`."""

    def __init__(self, position: Position, number: int) -> None:
        self._position, self._number = position, number

    @cached_property
    def hands(self) -> list[Combo]:
        """Those of his first range that the board leaves, even if they never get here."""
        return list(zip(*self._position.cards(self._number).tolist(), strict=True))

    @property
    def weights(self) -> Floats:
        """Each hand's weight in his first range, times its chance of playing this line."""
        weights: Floats = self._position.reach(self._number)[0]
        return weights

    @property
    def range(self) -> Range:
        pairs = zip(self.hands, self.weights.tolist(), strict=True)
        return {hand: weight for hand, weight in pairs if weight}

    @property
    def shares(self) -> Floats:
        """How likely he is to hold each hand, given that the other must hold one too."""
        return self._position.shares(self._number)

    @property
    def values(self) -> Floats:
        """The chips that each hand takes from the pot, less those that it still puts in."""
        return self._position.values(self._number)

    @property
    def equity(self) -> Floats:
        """Each hand's share against the other's range here, if all the cards are dealt."""
        return self._position.equity(self._number)
