"""From a view to its spot, move by move.

Recent spots are kept, so a hand's next turn costs only what has happened since the last.
"""

from functools import lru_cache

import numpy as np

from homegame.bots.base import Prizes
from homegame.bots.holdem.hands import HOLES
from homegame.bots.holdem.past import BOARD_SIZES, Past
from homegame.bots.holdem.prizes import bends_of
from homegame.bots.holdem.rounds import Line
from homegame.bots.holdem.spots import Spot, new_round
from homegame.rules import Hand, IllegalAction, Post, Variant, View

ANY_TWO = np.ones(len(HOLES), np.float32)

_before_the_flop, _after_the_flop = lru_cache(1024)(Spot.after), lru_cache(512)(Spot.after)


def spot_of(view: View, prizes: Prizes | None = None, *, is_hard: bool = True) -> Spot:
    """The spot of whoever is to bet, in no-limit or limit hold'em. The view may be anyone's.

    Unless he `is_hard`, his range is read as loosely as the others' are.
    """
    game, stacks, posts, carried, board, made = Past.of(view)
    streets = [each.street for each in made] + [view.street]
    spot = _deal(game, stacks, posts, carried, prizes, board[: BOARD_SIZES[streets[0]]])
    try:
        for (street, seat, move), next_street in zip(made, streets[1:], strict=True):
            if (spot.line.hand.actor, spot.line.hand.street) != (seat, street):
                break
            follow = _after_the_flop if next_street else _before_the_flop
            own = is_hard and street > 0 and seat == view.actor
            spot = follow(spot, move, board[: BOARD_SIZES[next_street]], own)
        else:
            if (spot.line.hand.actor, spot.line.hand.street) == (view.actor, view.street):
                return spot
    except IllegalAction:
        pass
    # Another house's rules allowed what these do not, so nothing is read into the betting.
    return _fresh(view.resample(0), prizes, board)


@lru_cache(64)
def _deal(
    game: Variant,
    stacks: tuple[int, ...],
    posts: tuple[Post, ...],
    carried: int,
    prizes: Prizes | None,
    board: tuple[int, ...],
) -> Spot:
    """Only a bomb pot begins with a board."""
    return _fresh(Hand(game, stacks, 0, posts=posts, carried=carried), prizes, board)


def _fresh(hand: Hand, prizes: Prizes | None, board: tuple[int, ...]) -> Spot:
    bends = bends_of(tuple(hand.starting_stacks), prizes) if prizes else None
    return new_round(Line.opening(hand), (object(),), bends, board, [ANY_TWO] * hand.players)
