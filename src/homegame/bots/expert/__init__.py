"""The strongest level: `hard`, but it solves the turn and river of heads-up pots in hold'em."""

from homegame.bots.expert.following import heads_up_since, plan_for
from homegame.bots.hard import Hard
from homegame.bots.holdem.hands import PAIR_OF
from homegame.bots.moves import CALL, check_turn
from homegame.rules import Move, View
from homegame.solver.reader import Floats


class Expert(Hard):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(seed)

    def act(self, view: View) -> Move:
        check_turn(view)
        plan = plan_for(view, self.prizes)
        if plan is None:
            return super().act(view)
        chances = plan.chances[PAIR_OF[*view.hole]].tolist()
        return _at_the_table(view, self.rng.choices(plan.moves, chances)[0])

    def chances(self, view: View) -> tuple[list[Move], Floats]:
        plan = plan_for(view, self.prizes)
        if plan is None:
            return super().chances(view)
        return [_at_the_table(view, move) for move in plan.moves], plan.chances.copy()


def may_solve(view: View) -> bool:
    """Whether `expert` may take much longer than `hard` over this turn. It is quick to ask."""
    return heads_up_since(view, None) is not None


def _at_the_table(view: View, move: Move) -> Move:
    """To put a shorter stack all-in may be less than the least raise."""
    if move.kind != "raise":
        return move
    return Move("raise", max(move.amount, view.min_raise_to)) if view.min_raise_to else CALL
