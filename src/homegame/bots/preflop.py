"""How `hard` plays each of hold'em's starting hands before the flop."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homegame.bots.base import Prizes
from homegame.bots.families import family_of
from homegame.bots.families.holdem import HoldemFamily
from homegame.bots.holdem.following import spot_of
from homegame.bots.holdem.hands import HOLES, NAMES
from homegame.bots.moves import CALL
from homegame.rules import Move, View

__all__ = ["HOLES", "NAMES", "Advice", "advice"]


@dataclass(frozen=True)
class Advice:
    """There is a row for each starting hand, in the order of `NAMES`."""

    moves: list[Move]
    """A fold if there is a bet to face, a call or check, and then raises from the smallest up."""
    chances: NDArray[np.float64]
    """`[hand, move]`: how often it is played. Each row adds up to 1."""
    values: NDArray[np.float64]
    """`[hand, move]`: the chips that it is expected to win, counting a fold as 0."""


def advice(view: View, prizes: Prizes | None = None) -> Advice:
    """For whoever is to act, from public facts alone: the view may be any seat's, or nobody's.

    With `prizes`, a value is marked down for the risk to the actor's place.
    """
    if not isinstance(family_of(view.game), HoldemFamily) or view.street or view.phase != "betting":
        raise ValueError("advice is for a turn before the flop, in no-limit or limit hold'em")
    spot = spot_of(view, prizes)
    if CALL in spot.moves:
        return Advice(spot.moves.copy(), spot.chances.copy(), spot.values.copy())
    return Advice(
        [spot.moves[0], CALL, *spot.moves[1:]],
        np.insert(spot.chances, 1, 0, axis=1),
        np.insert(spot.values, 1, spot.worth_of(CALL), axis=1),
    )
