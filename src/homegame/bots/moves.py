"""The moves that every built-in bot is made of."""

from homegame.bots.abstraction.sizes import raise_total
from homegame.rules import Move, View

CALL, FOLD = Move("call"), Move("fold")


def raise_by(view: View, size: float) -> Move:
    """Bet or raise about this share of the pot, or else call."""
    total = raise_total(view, size)
    return CALL if total is None else Move("raise", total)


def check_or_fold(view: View) -> Move:
    """A bring-in cannot be folded, and is posted."""
    return FOLD if view.to_call and view.can_fold else CALL


def check_turn(view: View) -> None:
    if view.seat is None or view.seat != view.actor:
        raise ValueError("a bot needs the view of the seat whose turn it is")
