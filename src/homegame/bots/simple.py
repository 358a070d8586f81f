"""Bots with one idea each."""

import random

from homegame.bots.families import family_of
from homegame.bots.moves import CALL, FOLD, check_turn
from homegame.bots.simulation.future import usual_discards
from homegame.rules import Move, View


class Caller:
    """Checks or calls, whatever it holds."""

    def __init__(self, seed: int | None = None) -> None:
        self.rng = random.Random(seed)

    def act(self, view: View) -> Move:
        check_turn(view)
        if view.drawing:
            return Move("discard", cards=self.throw(view))
        return Move("run", 2) if view.phase == "running" else self.bet(view)

    def throw(self, view: View) -> list[int]:
        family = family_of(view.game)
        return family.plain_discards(view.hole) if family else usual_discards(view)

    def bet(self, view: View) -> Move:
        return CALL


class Raiser(Caller):
    """Bets or raises the least amount whenever it may."""

    def bet(self, view: View) -> Move:
        return CALL if view.min_raise_to is None else Move("raise", view.min_raise_to)


class Random(Caller):
    """Folds, calls or raises with equal chances."""

    def bet(self, view: View) -> Move:
        moves = [CALL, FOLD] if view.to_call and view.can_fold else [CALL]
        if view.min_raise_to is not None and view.max_raise_to is not None:
            total = self.rng.randint(view.min_raise_to, view.max_raise_to)
            if view.game.limit and view.min_raise_to < view.max_raise_to:
                total = self.rng.choice(view.legal_moves.raises)  # an open pair's two sizes
            moves.append(Move("raise", total))
        return self.rng.choice(moves)
