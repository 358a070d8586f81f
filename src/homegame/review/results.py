"""What a review says. These go as they are to the page and to `--json`.

Amounts are in the record's chips, shares run from 0 to 1, and all words are plain text.
"""

from typing import Literal

from msgspec import Struct

# "close" is a move that seems to cost something, but no more than the review's own error.
Verdict = Literal["good", "close", "mistake", "unjudged"]
# What a move was held against: the solver, the bots' play before the flop, or the price alone.
Basis = Literal["solver", "bots", "odds", "none"]
Stopped = Literal["", "time", "interrupt"]
MoveKind = Literal["fold", "check", "call", "bet", "raise", "discard"]


class GivenRange(Struct, frozen=True):
    """A range to use in place of the `AssumedRange` of the same seat and street."""

    seat: int
    street: int
    text: str


class AssumedRange(Struct):
    """What a seat is taken to hold. Only hold'em has `text` and `grid`."""

    seat: int
    name: str
    street: int
    words: str
    # As the street began, which the betting then narrows. Before the flop, as it stands now.
    text: str = ""
    grid: list[float] = []  # at the decision: 13 rows from the aces down, suited on the right
    given: bool = False


class ReviewedMove(Struct):
    kind: MoveKind
    amount: int  # what a call costs, or the round's total after a bet or a raise
    label: str  # "Raise to $12"
    chance: float | None = None  # how often the solver or the bots make it with these cards
    value: float | None = None  # what it gains on average, where a fold gains nothing
    played: bool = False
    best: bool = False


class PrizeOdds(Struct):
    """A call, by ICM. `cost` is in the unit of the prizes."""

    needed: float
    cost: float | None = None


class ReviewSpot(Struct, kw_only=True):
    """A heads-up street as it began, for the solver. The first seat and range act first."""

    seats: list[int]
    ranges: list[str]
    board: list[int]
    pot: int
    stack: int
    game: Literal["nlhe", "lhe"]
    big_blind: int
    bets: list[float]  # the usual sizes, to which the review adds those that were played
    raises: list[float]
    played: list[str]  # before the decision, as the solver labels moves: "check", "bet 60"


class ReviewedDecision(Struct, kw_only=True):
    event: int  # its place in `Record.log`
    street: int
    street_name: str
    cards: list[int]  # none, if they are not known
    boards: list[list[int]]
    pot: int  # what the seat could win, before its move
    to_call: int
    needed: float | None = None  # the equity at which a call breaks even in chips
    equity: float | None = None
    equity_error: float = 0.0  # of sampling alone
    icm: PrizeOdds | None = None
    ranges: list[AssumedRange] = []
    spot: ReviewSpot | None = None
    moves: list[ReviewedMove] = []  # one of them is `played`
    basis: Basis = "none"
    verdict: Verdict = "unjudged"
    cost: float | None = None  # against the best move
    rough_cost: int = 0  # as the words give it
    margin: float = 0.0  # a `cost` up to this may be the review's own error
    estimate: bool = True  # False only where the solver reached its target, on a line that it plays
    situation: str = ""  # "On the river you had a pair of nines. Ann bet $20 into $30."
    judgement: str = ""  # "You called. Folding was better, by about $6."
    reason: str = ""  # "You needed to win 29% of the time, and would win about 18%."
    notes: list[str] = []  # what was assumed, and what was not solved


class HandReview(Struct, kw_only=True):
    number: str
    seat: int
    player: str
    game: str  # its title
    currency: str
    decimals: int
    big_blind: int  # or the least bet
    decisions: list[ReviewedDecision]
    unsolved: list[str] = []  # the heads-up streets that were left to an estimate
    stopped: Stopped = ""


class CostlyDecision(Struct, kw_only=True):
    hand: int  # its place among the hands that were given
    number: str
    seat: int
    currency: str
    decimals: int
    big_blind: int
    decision: ReviewedDecision


class NightReview(Struct, kw_only=True):
    hands: int
    decisions: int
    judged: int
    mistakes: int
    costliest: list[CostlyDecision]  # mistakes, and then any that were "close"
    solved: int  # heads-up streets
    unsolved: int
    summary: str
    notes: list[str] = []
    stopped: Stopped = ""


class ReviewProgress(Struct, frozen=True):
    done: float
    doing: str  # "Solving the flop of hand 12"
