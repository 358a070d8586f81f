"""A heads-up street of hold'em, as a question for the solver."""

from collections.abc import Sequence

from homegame.review.reading import Reading, has_ranges
from homegame.review.results import ReviewSpot
from homegame.review.turns import Turn, most_at_stake
from homegame.rules import Holdem, Move, Variant, View

STREETS = ("pre-flop", "flop", "turn", "river")
Sizes = dict[str, list[float | str]]

BETS = {"flop": (0.33, 0.75), "turn": (0.4, 1.0), "river": (0.33, 0.75, 1.5)}
LATER_BET, RAISE = 0.75, 3
ALIKE = 1.6  # a bet that was made takes the place of any size within this factor of it
DEEPEST = 25  # pots: chips behind these change little, and make the tree far larger
USUAL_CAP = 4


def is_heads_up(view: View) -> bool:
    """At the start of a street: whether the solver plays such a pot."""
    plays = has_ranges(view.game) and view.game.betting != "pot-limit" and not view.game.carry
    return plays and view.street > 0 and len(view.in_hand) == 2 and None not in view.hole


class HeadsUp:
    def __init__(self, turns: Sequence[Turn]) -> None:
        """The street's turns, up to the reviewed seat's last."""
        self.turns, self.view = turns, turns[0].view
        self.name = STREETS[self.view.street]
        self.seats = sorted(self.view.in_hand, key=lambda seat: seat != turns[0].seat)
        self.line = [turn.move for turn in turns]
        largest = max(move.amount for move in self.line)
        self.stack = min(most_at_stake(self.view), max(DEEPEST * self.view.pot, 4 * largest))

    def rules(self) -> Variant:
        """Limit has a low cap here, since a war of raises would fill the tree."""
        played = self.view.game
        cap = min(played.cap or USUAL_CAP, USUAL_CAP)
        return Holdem((0, played.min_bet), played.betting, big_bet=played.big_bet, cap=cap)

    def sizes(self, forced: Sequence[Move]) -> tuple[list[Sizes], Sizes]:
        """Each player's bets, and the raises: several on this street, and one on each later one."""
        pot, later = self.view.pot, STREETS[self.view.street + 1 :]
        usual: list[float | str] = [*BETS[self.name], *["all-in"] * (self.stack <= 3 * pot)]
        own = [usual, usual]
        for player, move in enumerate(self.line[:2]):
            if move.kind == "raise":
                # With no other size, the opponent makes this one with all that he bets.
                others = usual if self.seats[player] == self.view.seat else []
                own[player] = [size for size in others if not is_like(size, move.amount / pot)]
                break
        if any(move.kind == "raise" for move in forced):
            own = [[], []]
        bets: list[Sizes] = [
            {self.name: sizes, **{name: [LATER_BET] for name in later}} for sizes in own
        ]
        raises: list[float | str] = [RAISE, *["all-in"] * (self.stack <= 5 * pot)]
        return bets, {self.name: raises, **{name: ["all-in"] for name in later}}

    def spot(self, reading: Reading, turn: Turn) -> ReviewSpot:
        view, before = self.view, [each for each in self.turns if each.index < turn.index]
        return ReviewSpot(
            seats=self.seats,
            ranges=[reading.text_at_start(view, seat) for seat in self.seats],
            board=view.board,
            pot=view.pot,
            stack=self.stack,
            game="lhe" if view.game.limit else "nlhe",
            big_blind=view.game.min_bet,
            bets=list(BETS[self.name]),
            raises=[RAISE],
            played=[self.label(each) for each in before],
        )

    def label(self, turn: Turn) -> str:
        kind, amount = turn.event.kind, turn.move.amount
        return f"{'all-in' if amount == self.stack else kind} {amount}" if amount else kind


def is_like(size: float | str, other: float) -> bool:
    return not isinstance(size, str) and max(size, other) < ALIKE * min(size, other)
