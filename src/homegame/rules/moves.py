"""Every move that the actor may make."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, overload

from homegame.rules.records import Move

if TYPE_CHECKING:
    from homegame.rules.public import Public

FOLD, CALL = Move("fold"), Move("call")


class LegalMoves(Sequence[Move]):
    """A fold, a call and then each raise, from the least up; or each discard; or each run.

    A raise is made only when it is asked for, so `len`, `in` and `random.choice` are quick however
    deep the stacks are.
    """

    __slots__ = ("_others", "raises")

    def __init__(self, state: Public, hole: list[int] | None) -> None:
        """`hole` is the actor's cards, or None for someone else."""
        self._others: Sequence[Move] = ()
        self.raises = range(0)
        """The totals that the actor may bet or raise to."""
        phase = None if hole is None else state.phase
        if phase == "betting":
            self._others = (FOLD, CALL) if state.can_fold else (CALL,)
            least, most = state.min_raise_to, state.max_raise_to
            if least is not None and most is not None:
                self.raises = range(least, most + 1, state.game.limit * (most - least) or 1)
        elif phase == "drawing" and hole:
            counts = [state.to_throw] if state.to_throw else range(len(hole) + 1)
            self._others = [
                Move("discard", cards=cards) for n in counts for cards in combinations(hole, n)
            ]
        elif phase == "running":
            self._others = Move("run", 1), Move("run", 2)

    def __len__(self) -> int:
        return len(self._others) + len(self.raises)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> list[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | list[Move]:
        at = range(len(self))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        others = len(self._others)
        return self._others[at] if at < others else Move("raise", self.raises[at - others])

    def __contains__(self, move: object) -> bool:
        if not isinstance(move, Move):
            return False
        if move.kind == "raise":
            return move.amount in self.raises
        if move.kind == "discard":
            return any(
                (legal.kind, len(legal.cards), set(legal.cards))
                == (move.kind, len(move.cards), set(move.cards))
                for legal in self._others
            )
        # A fold and a call ignore their amount, as `Hand.play` does.
        return Move(move.kind, move.amount * (move.kind == "run")) in self._others

    def __repr__(self) -> str:
        raises = [f"raises={self.raises!r}"] if self.raises else []
        return f"LegalMoves({', '.join([*map(repr, self._others), *raises])})"
