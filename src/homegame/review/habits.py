"""How an ordinary player at a home game plays each pair of cards.

He does all that the bots and the solver never do: he limps, calls too much and bets any size.
"""

from functools import lru_cache

import numpy as np

from homegame.bots.holdem.hands import HOLES
from homegame.deck.batch import evaluate_many
from homegame.review.price import price_of
from homegame.review.turns import RAISES, most_at_stake, round_so_far
from homegame.review.weights import PAIRS, TOP, Weights, as_range, percentiles, weights_of, without
from homegame.rules import Move, View
from homegame.rules.odds import equity_by_hand

# By the raises before it: the share of all hands that raises, and that calls, before the flop.
RAISES_WITH = (0.22, 0.08, 0.035, 0.025)
CALLS_WITH = (0.6, 0.3, 0.14, 0.06)
SHORT_STACK = 20  # big blinds
NEVER_FOLDED = 0.2  # nobody lets go of a hand that loses this seldom to good ones


def usual_chances(view: View, move: Move, weights: Weights) -> Weights:
    """How likely each hand is to make this call or raise, for an actor with this range."""
    return after_the_flop(view, move, weights) if view.street else before_the_flop(view, move)


def among_best(top: Weights, share: float) -> Weights:
    """Near 1 for the hands in the best `share`, and falling away softly around its edge."""
    return 0.5 - 0.5 * np.tanh((top - share) / (0.01 + 0.5 * min(share, 1.1 - share, 0.3)))


def before_the_flop(view: View, move: Move) -> Weights:
    straddles = [post.amount for post in view.posts if post.kind == "straddle"]
    blind = max(straddles, default=view.game.min_bet)
    raises = sum(event.kind in RAISES for event in round_so_far(view))
    depth = max(most_at_stake(view) / blind, 1)
    # Fewer players to beat, and a stack that the blinds are eating, each widen a range.
    rivals = view.players if raises else len(view.in_hand)
    wider = (6 / rivals) ** 0.6 * max(SHORT_STACK / depth, 1) ** 0.6
    raising = among_best(TOP, min(RAISES_WITH[min(raises, 3)] * wider, 0.9))
    if move.kind == "raise":
        return 0.85 * raising + 0.15 * float(raising.mean()) * among_best(TOP, 0.5)
    if not view.to_call:
        return 1 - 0.8 * raising
    cheap = 0.4 / max(price_of(view).needed or 0, 0.1)
    dear = min((3 * blind * 3 ** max(raises - 1, 0) / view.to_call) ** 0.5, 1)
    calls = CALLS_WITH[min(raises, 3)] * wider**0.5 * cheap**1.5 * dear
    would_raise = 0.7 * (view.min_raise_to is not None)
    return among_best(TOP, min(max(calls, 0.04), 1)) * (1 - would_raise * raising)


def after_the_flop(view: View, move: Move, weights: Weights) -> Weights:
    strengths, draws = strengths_on(tuple(view.board))
    top = 1 - percentiles(strengths, weights)
    crowd = (2 / len(view.in_hand)) ** 0.6
    pot, price = view.pot + view.to_call, view.bets[view.actor or 0] + view.to_call
    if move.kind == "raise":
        size = min(max(move.amount - price, 0) / pot, 3)
        for_value = crowd * (0.16 if view.to_call else 0.42) / (1 + 0.6 * size)
        # With cards to come, a bluff is mostly a draw, and there are more of them.
        bluffs = size / (1 + size) * 0.7 + 0.15 * (5 - len(view.board)) + 0.1
        bluffing = (0.2 + 3 * draws + 0.5 * top) * (1 - among_best(top, for_value))
        bluffing *= crowd * bluffs * for_value / max(np.average(bluffing, weights=weights), 0.01)
        chances = 0.8 * among_best(top, for_value) + np.minimum(0.8 * bluffing, 0.7)
        # Whoever raised before the flop often bets it whatever he has.
        by_habit = 0.25 * (len(view.board) == 3 and last_raiser(view) == view.actor)
        return by_habit + (1 - by_habit) * chances
    if not view.to_call:
        return 1 - (0.15 if checks_to_the_raiser(view) else 0.55) * among_best(top, 0.3 * crowd)
    would_raise = 0.5 * (view.min_raise_to is not None) * among_best(top, 0.08)
    return goes_on(view, weights) * (1 - would_raise)


def goes_on(view: View, weights: Weights) -> Weights:
    """After the flop, the chance that each hand does not fold to the bet that the actor faces."""
    strengths, draws = strengths_on(tuple(view.board))
    events, price = round_so_far(view), price_of(view)
    earlier = next((each.bet - each.chips for each in events[::-1] if each.kind in RAISES), 0)
    risked = view.bets[view.actor or 0] + price.to_call - earlier
    facing = len(view.in_hand) - 1 + sum(event.kind == "fold" for event in events)
    # Between them, a little more than it takes to keep a bluff from paying.
    share = max(1 - min(max(risked, 0) / price.pot, 1) ** (facing**-0.7), 0.15)
    defends = among_best(1 - percentiles(strengths + 0.3 * draws, weights), share)
    return np.maximum(defends, among_best(1 - strengths, NEVER_FOLDED))


def last_raiser(view: View) -> int | None:
    return next((event.seat for event in reversed(view.log) if event.kind in RAISES), None)


def checks_to_the_raiser(view: View) -> bool:
    """Such a check is made with good hands too."""
    last = last_raiser(view)
    return last in view.in_hand and last not in view.all_in and (last or 0) > (view.actor or 0)


@lru_cache(maxsize=1024)
def strengths_on(board: tuple[int, ...]) -> tuple[Weights, Weights]:
    """Each hand's equity against mostly good hands, and the part of it that is still to come."""
    possible = without(np.ones(len(PAIRS)), board)
    held = np.flatnonzero(possible)
    made = np.zeros(len(PAIRS))
    made[held] = evaluate_many(np.hstack([HOLES[held], np.tile(board, (len(held), 1))]))
    good = possible * percentiles(made, possible) ** 2
    now = percentiles(made, good)
    if len(board) == 5:
        return now, np.zeros(len(PAIRS))
    odds = equity_by_hand(["random", as_range(good)], board, exact=True, threads=1)
    strengths = weights_of(odds.shares)
    return strengths, np.maximum(strengths - now - 0.05, 0)
