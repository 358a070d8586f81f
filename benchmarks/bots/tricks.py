"""Cheap tricks that beat careless strategies. Each ignores its cards, except to draw."""

from homegame.bots.moves import CALL, check_or_fold, raise_by
from homegame.bots.simple import Caller


class AlwaysAllIn(Caller):
    def bet(self, view):
        return raise_by(view, 1e9)


class AlwaysOverbets(Caller):
    """Bets or raises twice the pot."""

    def bet(self, view):
        return raise_by(view, 2)


class BetsWhenCheckedTo(Caller):
    """Bets two-thirds of the pot after any check. It calls in the first round, and later folds."""

    def bet(self, view):
        if view.to_call:
            return check_or_fold(view) if view.street else CALL
        checked = any(event.kind == "check" and event.street == view.street for event in view.log)
        return raise_by(view, 0.67) if checked else CALL
