"""What each move at a turn was worth, and how far that can be trusted."""

from dataclasses import dataclass, field

from homegame.review.price import Price
from homegame.review.results import Basis, Verdict
from homegame.review.turns import Turn
from homegame.rules import Move

MIXED = 0.1  # a move that is made this often is part of sound play, whatever its value seems
TRIFLE = 0.01  # of the pot: a cost that is not worth a word
NEARLY = 0.95
LEAST_MISTAKE = 0.25  # big blinds


@dataclass(slots=True)
class Option:
    move: Move
    chance: float | None = None
    value: float | None = None
    doubt: float = 0.0  # how far its lead over the move that was made may be off


@dataclass(slots=True)
class Weighing:
    basis: Basis
    options: list[Option]
    played: Option
    estimate: bool = True
    notes: list[str] = field(default_factory=list)
    trusts_chances: bool = True

    def gains(self) -> list[tuple[float, Option]]:
        """What each move that has a value would have gained over the one that was made."""
        if (own := self.played.value) is None:
            return []
        return [(each.value - own, each) for each in self.options if each.value is not None]

    @property
    def cost(self) -> float | None:
        return max((gain for gain, _ in self.gains()), default=None)

    @property
    def margin(self) -> float:
        """The cost is above this only if some move is better by more than its own doubt."""
        others = [gain - each.doubt for gain, each in self.gains() if each is not self.played]
        return (self.cost or 0) - max(others, default=0)

    @property
    def best(self) -> Option:
        """Of the moves that gain about the most, the surest."""
        if (cost := self.cost) is None:
            return max([self.played, *self.options], key=lambda option: option.chance or 0)
        near = [each for gain, each in self.gains() if gain >= NEARLY * cost]
        return max(near, key=lambda each: (each.chance or 0, -each.doubt))

    def option(self, move: Move) -> Option | None:
        return next((each for each in self.options if each.move == move), None)

    def widen(self, doubt: float) -> None:
        for option in self.options:
            option.doubt += doubt

    def verdict(self, pot: int, big_blind: int) -> Verdict:
        if self.trusts_chances and (self.played.chance or 0) >= MIXED:
            return "good"
        if (cost := self.cost) is None:
            return "unjudged"
        if cost <= TRIFLE * pot:
            return "good"
        return "mistake" if cost > max(self.margin, LEAST_MISTAKE * big_blind) else "close"


def contested(turn: Turn, price: Price, *moves: Move) -> int:
    """The pot, once the largest of these moves has been called."""
    met = turn.view.bets[turn.seat] + price.to_call
    return price.total + 2 * max(0, *(move.amount - met for move in moves))


def boldness(move: Move) -> tuple[int, int]:
    return ("fold", "call", "raise").index(move.kind), move.amount
