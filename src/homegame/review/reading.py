"""What each seat is likely to hold, from what the whole table saw it do."""

from collections.abc import Iterable, Sequence

import numpy as np

from homegame.bots.base import Prizes
from homegame.bots.holdem.hands import HAND_OF
from homegame.bots.moves import CALL, FOLD
from homegame.bots.preflop import Advice, advice
from homegame.deck.ranges import parse_range
from homegame.history import Record
from homegame.review.habits import goes_on, strengths_on, usual_chances
from homegame.review.results import AssumedRange, GivenRange
from homegame.review.turns import Turn
from homegame.review.weights import (
    PAIRS,
    Weights,
    as_range,
    grid_of,
    pair_of,
    text_of,
    weights_of,
    without,
)
from homegame.rules import Move, View
from homegame.rules.odds import equity
from homegame.solver.spot import is_holdem

# How often a player is taken to play as the bots or the solver would, and not by habit.
SOUND = 0.7
# This part of a range makes any move with any hand, those that were unlikely before too. So no
# line of play, however wild, narrows it to nothing or to the nuts alone.
STRAY = 0.04
# A range of fewer pairs of cards than this has the strays of one with this many.
NARROWEST = 40
TRIALS = 20_000


def has_the_nuts(view: View) -> bool:
    """On a hold'em river: whether no two cards beat the view's own."""
    if len(view.board) < 5 or None in view.hole or not is_holdem(view.game):
        return False
    strengths = strengths_on(tuple(view.board))[0]
    others = without(strengths, view.hole + view.board)
    return bool(strengths[pair_of(view.hole)] >= others.max())


def nearest(moves: Sequence[Move], move: Move) -> int | None:
    """The place of the move of the same kind that is most like this one."""
    alike = [at for at, each in enumerate(moves) if each.kind == move.kind]
    if move.kind != "raise":
        return alike[0] if alike else None
    return min(alike, key=lambda at: abs(np.log(moves[at].amount / move.amount)), default=None)


class RangeReader:
    """Follows a hand of hold'em. Tell it of each street and each turn, in order."""

    def __init__(self, record: Record, given: Iterable[GivenRange], prizes: Prizes | None) -> None:
        self.prizes = prizes
        self.names, self.streets = record.players, record.game.streets
        self.now = [np.ones(len(PAIRS)) for _ in self.names]
        self.at_start = list(self.now)
        self.given = {(each.seat, each.street): each.text for each in given}
        self.weights_given = {key: self.read(*key, text) for key, text in self.given.items()}
        self.street = -1

    def read(self, seat: int, street: int, text: str) -> Weights:
        if not (0 <= seat < len(self.names) and 0 <= street < len(self.streets)):
            raise ValueError(f"this hand has no seat {seat} with a street {street}")
        try:
            return weights_of(parse_range(text))
        except ValueError as error:
            raise ValueError(f"{self.names[seat]}'s range: {error}") from None

    def begin(self, view: View) -> None:
        for seat in view.in_hand:
            for street in range(self.street + 1, view.street + 1):
                self.now[seat] = self.weights_given.get((seat, street), self.now[seat])
            self.now[seat] = without(self.now[seat], view.board)
            own = [card for card in view.hole if card is not None and seat != view.seat]
            if not without(self.now[seat], own).any():
                raise ValueError(
                    f"{self.names[seat]}'s range has no hand that the cards in view leave"
                    f" on the {self.streets[view.street].name}"
                )
        self.street, self.at_start = view.street, list(self.now)

    def see(self, turn: Turn, solved: Weights | None = None) -> None:
        """`solved` is how often the solver makes the turn's move with each hand."""
        if turn.move.kind == "fold" or len(turn.view.in_hand) < 2 or self.is_fixed(turn.seat):
            return
        weights = self.now[turn.seat]
        chances = usual_chances(turn.view, turn.move, weights)
        if bots := self.bots_advice(turn.view):
            solved = bots_chances(bots, turn.move)
        if solved is not None:
            chances = SOUND * solved + (1 - SOUND) * chances
        strays, weights = np.sqrt(weights), weights * (chances + 1e-9)
        weights += STRAY * max(weights.sum(), NARROWEST * weights.max()) / strays.sum() * strays
        self.now[turn.seat] = weights / weights.max()

    def bots_advice(self, view: View) -> Advice | None:
        plays = not view.street and view.game.betting != "pot-limit"
        return advice(view, self.prizes) if plays else None

    def is_fixed(self, seat: int) -> bool:
        """A range that is given for before the flop stands for all of the play there."""
        return not self.street and (seat, 0) in self.given

    def staying(self, view: View) -> Weights:
        """The chance that each hand goes on, if the actor faced this bet."""
        weights = self.now[view.actor or 0]
        if view.street:
            return goes_on(view, weights)
        moves = CALL, Move("raise")
        usual = np.minimum(sum(usual_chances(view, move, weights) for move in moves), 1)
        bots = self.bots_advice(view)
        sound = 1 - bots_chances(bots, FOLD) if bots else usual
        return np.asarray(SOUND * sound + (1 - SOUND) * usual)

    def share_against(self, view: View, seats: Sequence[int]) -> tuple[float, float]:
        return share_of(view, [self.now[seat] for seat in seats])

    def text_at_start(self, view: View, seat: int) -> str:
        """Before the flop, it is the range as it stands."""
        weights = (self.at_start if view.street else self.now)[seat]
        return self.given.get((seat, view.street)) or text_of(weights, view.board)

    def assumed(self, view: View, seat: int) -> AssumedRange:
        board, key = view.board, (seat, view.street)
        weights = self.now[seat]
        possible = np.count_nonzero(without(np.ones(len(PAIRS)), board))
        share = weights.sum() / np.quantile(weights[weights > 0], 0.98) / possible
        words = "Any two cards" if share > 0.95 else f"About {max(share, 0.01):.0%} of all hands"
        text, grid = self.text_at_start(view, seat), grid_of(weights, board)
        return AssumedRange(seat, self.names[seat], key[1], words, text, grid, key in self.given)


def share_of(view: View, ranges: Sequence[Weights]) -> tuple[float, float]:
    """The equity of the view's own cards, and its standard error."""
    odds = equity([view.hole, *map(as_range, ranges)], view.board, trials=TRIALS, seed=0, threads=1)
    return odds.shares[0], odds.stderr


def bots_chances(bots: Advice, move: Move) -> Weights:
    """A raise of another size than theirs is taken to say much the same as any raise."""
    at = nearest(bots.moves, move)
    if at is None:
        return np.zeros(len(PAIRS))
    alike = [each.kind == move.kind for each in bots.moves]
    chances = 0.7 * bots.chances[:, at] + 0.3 * bots.chances[:, alike].sum(axis=1)
    return np.asarray(chances[HAND_OF])
