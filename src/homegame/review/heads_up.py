"""A heads-up street of hold'em, as a question for the solver."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from homegame.review.reading import RangeReader
from homegame.review.results import ReviewSpot
from homegame.review.turns import Turn, most_at_stake
from homegame.rules import Holdem, Move, Variant, View
from homegame.solver.spot import is_holdem
from homegame.solver.tree import USUAL_CAP

STREETS = ("pre-flop", "flop", "turn", "river")
Sizes = dict[str, list[float | str]]

BETS = {"flop": (0.33, 0.75), "turn": (0.4, 1.0), "river": (0.33, 0.75, 1.5)}
ONE_BET, LATER_BET, RAISE = 0.5, 0.75, 3
ALIKE = 1.6  # a bet that was made takes the place of any size within this factor of it
DEEPEST = 25  # pots: chips behind these change little, and make the tree far larger


class Detail(NamedTuple):
    many_bets: bool
    raisers: int  # who may raise without going all-in: both, only the reviewed seat, or neither
    later: bool  # whether later streets have raises
    left_out: float  # the part of a range, of its least likely hands


# From the largest tree down. The first that fits is solved.
DETAILS = (
    Detail(many_bets=True, raisers=2, later=True, left_out=0.0),
    Detail(many_bets=True, raisers=2, later=True, left_out=0.03),
    Detail(many_bets=True, raisers=2, later=False, left_out=0.03),
    Detail(many_bets=False, raisers=2, later=False, left_out=0.05),
    Detail(many_bets=False, raisers=1, later=False, left_out=0.08),
    Detail(many_bets=False, raisers=0, later=False, left_out=0.12),
    Detail(many_bets=False, raisers=0, later=False, left_out=0.25),
)


def is_heads_up(view: View) -> bool:
    """At the start of a street: whether the solver plays such a pot."""
    plays = is_holdem(view.game) and view.game.betting != "pot-limit" and not view.game.carry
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
        betting: Literal["limit", "no-limit"] = "limit" if played.limit else "no-limit"
        return Holdem((0, played.min_bet), betting, big_bet=played.big_bet, cap=cap)

    def sizes(self, forced: Sequence[Move], detail: Detail) -> tuple[list[Sizes], list[Sizes]]:
        """Each player's bets, and each one's raises. Later streets have one size."""
        pot, later = self.view.pot, STREETS[self.view.street + 1 :]
        opening = next((at for at, move in enumerate(self.line) if move.kind == "raise"), None)
        bets: list[Sizes] = []
        raises: list[Sizes] = []
        for player, seat in enumerate(self.seats):
            own: list[float | str] = [*(BETS[self.name] if detail.many_bets else [ONE_BET])]
            own += ["all-in"] * (self.stack <= 3 * pot)
            if player == opening:
                # With no other size, the opponent makes this one with all that he bets.
                made, others = self.line[player].amount / pot, own * (seat == self.view.seat)
                own = [size for size in others if not is_like(size, made)]
            if any(move.kind == "raise" for move in forced):
                own = []
            bets.append({self.name: own, **{name: [LATER_BET] for name in later}})

            may_raise = detail.raisers > (seat != self.view.seat)
            own = [RAISE] * may_raise
            own += ["all-in"] * (self.stack <= 5 * pot or not may_raise)
            raises.append({self.name: own, **{name: ["all-in"] * detail.later for name in later}})
        return bets, raises

    def spot(self, reader: RangeReader, turn: Turn) -> ReviewSpot:
        view, before = self.view, [each for each in self.turns if each.index < turn.index]
        return ReviewSpot(
            seats=self.seats,
            ranges=[reader.text_at_start(view, seat) for seat in self.seats],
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
