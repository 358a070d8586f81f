"""What the moves at a turn are held against: the solver, the bots, or the odds."""

from homegame.bots.holdem.hands import HAND_OF
from homegame.bots.moves import CALL, FOLD
from homegame.bots.preflop import Advice
from homegame.bots.simulation.discarding import cards_chosen, every_choice
from homegame.review.imagined import DRAW_TRIALS, shares_after
from homegame.review.last_bets import is_last_bet, is_plunge, is_shove, legal_total, weigh_bet
from homegame.review.price import Price
from homegame.review.reading import RangeReader, nearest
from homegame.review.solving import SolverAnswer
from homegame.review.turns import RAISES, Turn, round_so_far
from homegame.review.weighing import Option, Weighing, boldness, contested
from homegame.review.weights import pair_of
from homegame.rules import Move, View

NEARLY_THE_NUTS, VALUE_BET = 0.9, 0.6

# How far an equity or a value may be off, as a share of the pot that is played for.
SOLVER_DOUBT = 0.03  # for the ranges and the sizes that it was given
BOTS_DOUBT, RAISED_DOUBT = 0.07, 0.11  # before anyone has raised, and after
RANGE_DOUBT, GUESS_DOUBT = 0.08, 0.14  # in hold'em, and in the games without ranges
TO_COME_DOUBT, WAITING_DOUBT = 0.05, 0.02
BET_DOUBT = 0.12
DRAW_DOUBT = 0.06


def by_solver(turn: Turn, price: Price, answer: SolverAnswer, equity: float) -> Weighing:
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


def by_bots(turn: Turn, price: Price, bots: Advice) -> Weighing:
    row, move, notes = HAND_OF[pair_of(turn.view.hole)], turn.move, []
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


def by_bots_or_odds(bots: Weighing, odds: Weighing, price: Price, is_given: bool) -> Weighing:
    """Before the flop the bots judge, unless the price settles it or the ranges are not theirs."""
    if bots.played.value is not None and not is_given and (price.behind or price.waiting):
        # People go all-in with more hands than the bots do, which settles what the bots lean to.
        is_settled = 0 < (bots.cost or 0) <= bots.margin and (odds.cost or 0) > odds.margin
        if price.behind or not is_settled:
            lift_call_to_its_odds(bots, odds.played.value or 0)
            return bots
    for option in odds.options:
        option.chance = next((o.chance for o in bots.options if o.move == option.move), None)
    odds.options += [
        Option(option.move, option.chance)
        for option in bots.options
        if all(option.move != each.move for each in odds.options)
    ]
    odds.trusts_chances = not is_given
    if odds.played.value is None:
        odds.basis = "bots"
    return odds


def lift_call_to_its_odds(bots: Weighing, by_its_odds: float) -> None:
    """A call with a hand that the bots would raise is worth at least what its odds say.

    They never call with it, so their own value is of playing on badly. It is not lifted past
    the value of their raise.
    """
    call, best = bots.played, bots.best
    if call.move == CALL and not call.chance and by_its_odds > 0 and best.move.kind == "raise":
        call.value = max(call.value or 0, min(by_its_odds, best.value or 0))


def by_draws(turn: Turn, price: Price) -> tuple[Weighing, float]:
    """Every choice of discards, by the share of the pot that it wins. Also that of the one made."""
    view, hole = turn.view, turn.view.hole
    choices = every_choice(view)
    shares = dict(zip(choices, shares_after(view, choices), strict=True))
    made = sum(1 << at for at, card in enumerate(hole) if card in turn.thrown)

    def option(choice: int) -> Option:
        cards = cards_chosen(hole, choice)
        return Option(Move("discard", cards=cards), value=shares[choice] * price.total)

    best = max(choices, key=shares.__getitem__)
    options = [option(choice) for choice in dict.fromkeys([made, best])]
    options[-1].doubt = (DRAW_DOUBT + 1.5 / DRAW_TRIALS**0.5) * price.total
    return Weighing("odds", options, options[0]), shares[made]
