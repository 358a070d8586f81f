"""`expert`'s plan for the rest of a heads-up hand, and how each move and card changes it.

The first solution of a hand answers a guess at the rival's range in which every hand has a place.
Each later one also holds every hand of his to what it was worth in the one before.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from homegame.bots.expert.sizes import RIVER, TURN, Sizes, Start, raises_in
from homegame.bots.holdem.hands import left_by
from homegame.rules import Move
from homegame.solver.lines import Place
from homegame.solver.reader import Floats
from homegame.solver.resolving import Subgame, WayOut

# Hands times moves times iterations, and the fewest and most iterations, by street.
WORK = {TURN: (150_000_000, 28, 60), RIVER: (12_000_000, 100, 200)}
# One decision may need a turn's first solution and then a second, so that gets this much work.
AGAIN = 0.65
# A line that the rival takes less often than this has been solved too little to go by.
RARE = 0.03
# This much of the rival's range is taken to make a move whatever the solution says.
SURPRISE = 0.05
# How much of a new solution's weight is on the guess at his range: on the river, and after a bet
# that was not foreseen. The rest is on whichever hands would gain by being there.
TRUST, TRUST_IN_ODD_BETS = 0.3, 0.03
# A hand of its own that should not be here still needs a way to play.
STRAY = 1e-6


@dataclass(frozen=True, eq=False)
class HandPlan:
    start: Start
    me: int
    """0 if it acts first in a round, or else 1."""
    subgame: Subgame
    place: Place
    mine: Floats
    guess: Floats
    """The rival's range if he plays about as the solution does."""
    possible: Floats
    """His range as the first solution began."""
    played: tuple[Move, ...] = ()
    likely: float = 1
    """The chance of his moves since the latest solution."""

    @property
    def moves(self) -> list[Move]:
        return list(self.place.point.moves)

    @cached_property
    def chances(self) -> Floats:
        """`[pair, move]` for the actor."""
        return self.subgame.strategy(self.place)

    def after(self, move: Move) -> "HandPlan | None":
        """None if it was a move of its own that it would not have made."""
        if self.place.point.actor != self.me:
            return self._answer(move)
        if move not in self.moves:
            return None
        mine = _shares(self.mine * (self.chances[:, self.moves.index(move)] + STRAY))
        return replace(self, place=self.place.after(move), played=(*self.played, move), mine=mine)

    def on_river(self, card: int) -> "HandPlan":
        place, left = self.place.after(card), left_by([card])
        board, point = (*self.start.board, card), place.point
        start = self.start._replace(board=board, pot=point.pot, stack=point.stacks[0])
        mine, guess, possible = (_shares(left * r) for r in (self.mine, self.guess, self.possible))
        dealt = HandPlan(start, self.me, self.subgame, place, mine, guess, possible)
        return dealt._solved_again((), guess, TRUST)

    def _answer(self, move: Move) -> "HandPlan":
        played = *self.played, move
        if move in self.moves:
            guess, usual = self._guess_after(self.chances[:, self.moves.index(move)])
            place, likely = self.place.after(move), self.likely * usual
            if place.point.actor != self.me or (likely > RARE and not self._is_cut_short(place)):
                return replace(self, place=place, played=played, guess=guess, likely=likely)
            return self._solved_again(played, guess, max(TRUST_IN_ODD_BETS, min(likely, TRUST)))
        raises = [each.kind == "raise" for each in self.moves]
        guess, _ = self._guess_after(self.chances @ raises if any(raises) else self.chances[:, -1])
        return self._solved_again(played, guess, TRUST_IN_ODD_BETS)

    def _guess_after(self, chances: Floats) -> tuple[Floats, float]:
        usual = float(self.guess @ chances)
        return _shares(self.guess * (chances + SURPRISE * usual + STRAY)), usual

    def _is_cut_short(self, place: Place) -> bool:
        """Whether the rules allow a raise in limit that the tree did not look far enough to see."""
        has_room = raises_in(self.played) + 1 < self.start.most_bets and min(place.point.stacks) > 0
        return has_room and place.point.moves[-1].kind != "raise"

    def _solved_again(self, played: tuple[Move, ...], guess: Floats, trust: float) -> "HandPlan":
        """The rival's way out is the most that he could take from this plan, as it stands."""
        rival = 1 - self.me
        worth = self.subgame.best_values(self.place, rival, self.mine)
        way_out = WayOut(rival, (1 - trust) * self.possible, worth - self.place.point.bets[rival])
        subgame = _solve(self.start, played, self.me, self.mine, trust * guess, way_out)
        place = subgame.start.at(played)
        return HandPlan(
            self.start, self.me, subgame, place, self.mine, guess, self.possible, played
        )


def first_plan(start: Start, me: int, mine: Floats, guess: Floats) -> HandPlan:
    left = left_by(start.board)
    mine, guess = _shares(left * mine), _shares(left * guess)
    subgame = _solve(start, (), me, mine, guess, None)
    return HandPlan(start, me, subgame, subgame.start, mine, guess, guess)


def _solve(
    start: Start,
    played: tuple[Move, ...],
    me: int,
    mine: Floats,
    theirs: Floats,
    way_out: WayOut | None,
) -> Subgame:
    ranges = (theirs, mine) if me else (mine, theirs)
    subgame = Subgame(Sizes(start, played), played, start.board, ranges, way_out)
    work, fewest, most = WORK[start.street]
    subgame.solve(min(max(int(work * (AGAIN if played else 1) / subgame.work), fewest), most))
    return subgame


def _shares(weights: Floats) -> Floats:
    return np.asarray(weights / weights.sum())
