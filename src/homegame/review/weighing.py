"""What each move at a turn was worth, and how far that can be trusted."""

from dataclasses import dataclass, field

from homegame.bots.moves import CALL, FOLD
from homegame.bots.preflop import Advice, starting_hand
from homegame.review.imagined import DRAW_TRIALS, shares_after
from homegame.review.last_bets import is_last_bet, is_plunge, is_shove, legal_total, weigh_bet
from homegame.review.price import Price
from homegame.review.reading import RangeReader, nearest
from homegame.review.results import Basis, Verdict
from homegame.review.solving import Answer
from homegame.review.turns import RAISES, Turn, round_so_far
from homegame.rules import Move, View

NEARLY_THE_NUTS, VALUE_BET = 0.9, 0.6
MIXED = 0.1  # a move that is made this often is part of sound play, whatever its value seems
TRIFLE = 0.01  # of the pot: a cost that is not worth a word
NEARLY = 0.95
LEAST_MISTAKE = 0.25  # big blinds

# How far an equity or a value may be off, as a share of the pot that is played for.
SOLVER_DOUBT = 0.03  # for the ranges and the sizes that it was given
BOTS_DOUBT, RAISED_DOUBT = 0.07, 0.11  # before anyone has raised, and after
RANGE_DOUBT, GUESS_DOUBT = 0.08, 0.14  # in hold'em, and in the games without ranges
TO_COME_DOUBT, WAITING_DOUBT = 0.05, 0.02
BET_DOUBT = 0.12
DRAW_DOUBT = 0.06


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


def by_solver(turn: Turn, price: Price, answer: Answer, equity: float) -> Weighing:
    options = list(map(Option, answer.moves, answer.chances, answer.values))
    weighing = Weighing("solver", options, options[answer.played])
    weighing.estimate = answer.off_the_line or answer.cut_down or not answer.converged
    roughness = SOLVER_DOUBT * (1 + answer.off_the_line + answer.cut_down)
    for option in options:
        option.doubt = answer.error + roughness * contested(turn, price, turn.move, option.move)
        if option.move.kind == turn.move.kind:
            option.doubt *= 2  # which size is best turns on fine points of the ranges
        # People bet other hands than the solver does, and a mistake must be one against both.
        side = 1 if boldness(turn.move) > boldness(option.move) else -1
        option.doubt += max(side * (equity - answer.equity), 0) * price.total
    if answer.off_the_line:
        weighing.notes.append(
            "The solver seldom plays the street this way, so the ranges here come from how people"
            " usually play."
        )
    if answer.cut_down:
        weighing.notes.append(
            "To fit the time and the memory, the solver had few raises to choose."
        )
    if not answer.converged:
        weighing.notes.append("The solver was stopped early.")
    return weighing


def boldness(move: Move) -> tuple[int, int]:
    return ("fold", "call", "raise").index(move.kind), move.amount


def by_bots(turn: Turn, price: Price, bots: Advice) -> Weighing:
    row, move, notes = starting_hand(*turn.view.hole), turn.move, []
    chances, values = bots.chances[row], bots.values[row]
    # The value of a move that they never make, such as a limp, is a rougher guess than the rest.
    values = values.clip(max=values[chances > 0].max())
    options = list(map(Option, bots.moves, chances.tolist(), values.tolist()))
    at = nearest(bots.moves, move)
    if at is not None and is_much_the_same(turn, bots.moves[at]):
        played = options[at]
        valued_as, played.move = played.move, move
    else:
        raises = [each for each in options if each.move.kind == move.kind]
        played, valued_as = Option(move), move
        if raises and not is_plunge(turn.view, move.amount):
            kindest = max(raises, key=lambda each: each.value or 0)
            played.value, valued_as = kindest.value, kindest.move
        options = sorted([*options, played], key=lambda option: boldness(option.move))
        notes += ["Only the choice to raise is judged: the bots do not use that size."] * bool(
            raises
        )
    is_raised = any(event.kind in RAISES for event in round_so_far(turn.view))
    for option in options:
        option.doubt = (RAISED_DOUBT if is_raised else BOTS_DOUBT) * contested(
            turn, price, valued_as, option.move
        )
    return Weighing("bots", options, played, notes=notes)


def is_much_the_same(turn: Turn, move: Move) -> bool:
    if move.kind != "raise" or (
        is_shove(turn.view, move.amount) and is_shove(turn.view, turn.move.amount)
    ):
        return True
    return max(move.amount, turn.move.amount) <= 2.5 * min(move.amount, turn.move.amount)


def by_odds(
    turn: Turn, price: Price, equity: float, error: float, reader: RangeReader | None
) -> Weighing:
    """A call is held against a fold. A bet or a check is judged only if it ends the betting."""
    view, move = turn.view, turn.move
    is_last = view.street == len(view.game.streets) - 1
    to_come = 0.0 if is_last and is_last_to_act(view, price) else min(price.behind / price.total, 1)
    doubt = (RANGE_DOUBT if reader else GUESS_DOUBT) + 2 * error
    doubt += TO_COME_DOUBT * to_come + WAITING_DOUBT * len(price.waiting)
    # A weak hand loses part of its share to later bets, and to those who come in behind.
    kept = equity
    if move.kind != "call":
        kept *= (1 - 0.4 * to_come * (1 - equity)) * (1 - 0.1 * (1 - equity)) ** len(price.waiting)
    call = Option(CALL, value=kept * price.total - price.to_call)
    options, margin = [Option(FOLD, value=0.0), call], doubt * price.total

    bet = Option(move) if move.kind == "raise" else None
    if (
        reader
        and view.min_raise_to
        and not bet
        and equity > NEARLY_THE_NUTS
        and is_last
        and is_last_to_act(view, price)
    ):
        total = max(view.bets) + round(VALUE_BET * price.total)
        bet = Option(Move("raise", legal_total(view, total)))
    if bet:
        options.append(bet)
        if reader and is_last_bet(view, bet.move.amount):
            last = weigh_bet(view, reader, bet.move.amount)
            bet.value, bet.doubt = last.value, BET_DOUBT * last.contested
            margin += bet.doubt * (move.kind == "raise")
    if move.kind != "fold" and (not price.to_call or view.brings_in):
        del options[0]
        if not bet or bet.value is None:
            call.value = None
    played = next(option for option in options if option.move == move)
    weighing = Weighing("none" if played.value is None else "odds", options, played)
    weighing.widen(margin)
    return weighing


def is_last_to_act(view: View, price: Price) -> bool:
    """Whether a check or a call ends the round."""
    acted = {view.actor, *view.all_in, *(event.seat for event in round_so_far(view))}
    return acted >= set(view.in_hand) and not price.waiting


def by_draws(turn: Turn, price: Price) -> tuple[Weighing, float]:
    """Every choice of discards, by the share of the pot that it wins. Also that of the one made."""
    view, hole = turn.view, turn.view.hole
    choices = [n for n in range(1 << len(hole)) if view.to_throw in (0, n.bit_count())]
    shares = dict(zip(choices, shares_after(view, choices), strict=True))
    made = sum(1 << at for at, card in enumerate(hole) if card in turn.thrown)

    def option(choice: int) -> Option:
        cards = [card for at, card in enumerate(hole) if choice >> at & 1]
        return Option(Move("discard", cards=cards), value=shares[choice] * price.total)

    best = max(choices, key=shares.__getitem__)
    options = [option(choice) for choice in dict.fromkeys([made, best])]
    options[-1].doubt = (DRAW_DOUBT + 1.5 / DRAW_TRIALS**0.5) * price.total
    return Weighing("odds", options, options[0]), shares[made]
