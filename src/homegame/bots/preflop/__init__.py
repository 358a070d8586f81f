"""How `hard` plays each of hold'em's starting hands before the flop."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homegame.bots import strategy
from homegame.bots.abstraction.spots import aggression_of
from homegame.bots.families import family_of
from homegame.bots.families.holdem import HoldemFamily
from homegame.bots.moves import CALL, FOLD
from homegame.bots.plans import PLANS
from homegame.bots.preflop.hands import HAND_OF, HANDS, HOLES, NAMES, WAYS, starting_hand
from homegame.rules import Move, View

__all__ = ["HAND_OF", "HOLES", "NAMES", "WAYS", "Advice", "advice", "starting_hand"]

_loaded: dict[str, strategy.Strategy] = {}


@dataclass(frozen=True)
class Advice:
    """Row `starting_hand(first, second)` is for those two cards, and `NAMES` spells each row."""

    moves: list[Move]
    """A fold if there is a bet to face, a call or check, and then raises from the smallest up."""
    chances: NDArray[np.float64]
    """`[hand, move]`: how often it is played. Each row adds up to 1."""
    values: NDArray[np.float64] | None
    """`[hand, move]`: the chips that it is expected to win, counting a fold as 0."""


def advice(view: View) -> Advice:
    """For whoever is to act, from public facts alone: the view may be any seat's, or nobody's."""
    family = family_of(view.game)
    if not isinstance(family, HoldemFamily) or view.street or view.phase != "betting":
        raise ValueError("advice is for a turn before the flop, in no-limit or limit hold'em")
    name, aggression = f"{family.name}-ring", aggression_of(view)
    if name not in _loaded:
        _loaded[name] = strategy.load(strategy.SHIPPED / f"{name}.npz")
    moves = [FOLD, CALL] if view.to_call else [CALL]
    moves += [Move("raise", total) for total in PLANS[name].menu.totals(view, aggression.raises)]
    spot = family.abstraction.spot(view, aggression, len(moves))
    rows = [_loaded[name].weights_for(spot, hand, len(moves)) for hand in range(HANDS)]
    weights = np.array([list(row or b"\1".ljust(len(moves), b"\0")) for row in rows], float)
    return Advice(moves, weights / weights.sum(axis=1, keepdims=True), None)
