"""Places in a tree, and the lines of moves and cards that lead to them."""

from collections.abc import Iterable
from dataclasses import dataclass

from homegame.deck.notation import CARD_TEXTS, card_number
from homegame.rules import Move
from homegame.solver.tree import Point, plain

Step = Move | int | str
Line = str | Iterable[Step]


@dataclass(frozen=True, slots=True)
class Place:
    point: Point
    given: tuple[int, ...]  # the spot's board
    dealt: tuple[int, ...] = ()
    line: tuple[str, ...] = ()
    path: tuple[int, ...] = ()  # each step's place among its point's; a card's is 0

    @property
    def cards(self) -> list[int]:
        gone = self.given + self.dealt
        return [card for card in range(52) if card not in gone] if self.point.then else []

    @property
    def labels(self) -> list[str]:
        return [self._label(move) for move in self.point.moves]

    def at(self, line: Line) -> "Place":
        place = self
        for step in steps_of(line):
            place = place.after(step)
        return place

    def after(self, step: Step) -> "Place":
        if not self.point.then:
            index = self.index_of(step)
            line = (*self.line, self._label(self.point.moves[index]))
            return Place(
                self.point.children[index], self.given, self.dealt, line, (*self.path, index)
            )
        try:
            card = card_number(step)
        except ValueError:
            raise ValueError(f"{self._where()} a card is due, not {step!r:.40}") from None
        if card in self.given + self.dealt:
            raise ValueError(f"{CARD_TEXTS[card]} is already on the board")
        line, first = (*self.line, CARD_TEXTS[card]), self.point.then.points[0]
        return Place(first, self.given, (*self.dealt, card), line, (*self.path, 0))

    def index_of(self, step: Step) -> int:
        if not self.point.moves:
            why = "a card is due" if self.point.then else "the hand is over"
            raise ValueError(f"{self._where()} nobody acts: {why}")
        move = self._read(step) if isinstance(step, str) else step
        if isinstance(move, Move) and plain(move) in self.point.moves:
            return self.point.moves.index(plain(move))
        raise ValueError(
            f"{self._where()} the moves are {', '.join(self.labels)}; not {step!r:.40}"
        )

    def _read(self, label: str) -> Move | None:
        match label.lower().replace("all in", "all-in").replace(" to ", " ").split():
            case ["fold"]:
                return Move("fold")
            case ["call"]:
                return Move("call")
            case ["check"] if not max(self.point.bets):
                return Move("call")
            case ["all-in"]:
                return Move("raise", self._all_in())
            case ["bet" | "raise" | "all-in", total] if total.isdecimal() and len(total) < 16:
                return Move("raise", int(total))
        return None

    def _label(self, move: Move) -> str:
        is_bet = max(self.point.bets) > 0
        if move.kind != "raise":
            return move.kind if is_bet else "check"
        verb = "all-in" if move.amount == self._all_in() else "raise" if is_bet else "bet"
        return f"{verb} {move.amount}"

    def _all_in(self) -> int:
        return self.point.stacks[0] + self.point.bets[0]

    def _where(self) -> str:
        return f"after {', '.join(self.line)}" if self.line else "at the start"


def steps_of(line: Line) -> list[Step]:
    """In text, commas part the steps."""
    if isinstance(line, str):
        return [step.strip() for step in line.split(",") if step.strip()]
    return [line] if isinstance(line, Move) else list(line)
