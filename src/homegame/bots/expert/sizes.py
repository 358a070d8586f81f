"""The moves in `expert`'s trees. They keep a turn within its time, however deep the stacks."""

from collections.abc import Sequence
from typing import NamedTuple

from homegame.bots.abstraction.sizes import raise_total
from homegame.rules import Hand, Move, Variant
from homegame.solver.tree import CALL, FOLD, Betting

TURN, RIVER = 2, 3
ALL_IN = 1e9
SizesByRaise = tuple[tuple[float, ...], ...]
# As shares of the pot: the sizes of a round's first bet, of a raise of it, and so on.
SIZES: dict[int, SizesByRaise] = {
    TURN: ((0.75, ALL_IN), (0.7, ALL_IN), (0.7, ALL_IN), (ALL_IN,)),
    RIVER: ((0.25, 0.55, 1.3, ALL_IN), (0.7, ALL_IN), (0.7, ALL_IN), (ALL_IN,)),
}
# A turn's tree needs only a sketch of the river, which is solved again when it comes.
SKETCH: SizesByRaise = ((0.75,), (0.7,))
# Each raise that leaves chips behind adds 48 rivers to a turn's tree, so it looks only so far.
AHEAD, AHEAD_IN_LIMIT = 2, 3
# In limit it calls any bet after this many in a round, even where the rules set no cap.
MOST_BETS = 6
# A bet of more of the stack than this is no different from all of it.
COMMITS = 0.65
# All-in is a choice while it adds at most this many pots: as the only size, and beside another.
SHOVES = 50, 5


class Start(NamedTuple):
    """How a heads-up round of betting began."""

    game: Variant
    board: tuple[int, ...]
    pot: int
    stack: int
    """The shorter of the two."""
    most_bets: int
    """In limit, and otherwise 0."""

    @property
    def street(self) -> int:
        return len(self.board) - 2


def most_bets(game: Variant, players: int) -> int:
    if not game.limit:
        return 0
    is_lifted = game.cap_lifted == "two in round" or (game.cap_lifted != "never" and players == 2)
    return MOST_BETS if game.cap is None or is_lifted else min(game.cap + 1, MOST_BETS)


def raises_in(played: Sequence[Move]) -> int:
    return sum(move.kind == "raise" for move in played)


class Sizes(Betting):
    """The moves that have been `played` in the round are the only ones at their turns."""

    def __init__(self, start: Start, played: Sequence[Move]) -> None:
        super().__init__(start.game, len(start.board), start.pot, start.stack, {}, {})
        self.street, self.cap, self.raised = start.street, start.most_bets, raises_in(played)

    def moves(self, hand: Hand, actor: int, raised: int, extra: Move | None = None) -> list[Move]:
        if extra is not None:
            return [CALL if extra == CALL else extra]  # a tree knows a call by its identity
        totals = {raise_total(hand, size) for size in self._sizes(hand.street, raised)}
        kept, most = sorted(total for total in totals if total), hand.max_raise_to
        if most and most in kept:
            kept = [total for total in kept if total < COMMITS * most]
            if most - max(hand.bets) <= SHOVES[bool(kept)] * (hand.pot + hand.to_call):
                kept.append(most)
        return [FOLD] * bool(hand.to_call) + [CALL] + [Move("raise", total) for total in kept]

    def _sizes(self, street: int, raised: int) -> tuple[float, ...]:
        ahead = raised - self.raised if street == TURN else 0
        if self.cap and raised >= self.cap:
            return ()
        if street != self.street:
            return SKETCH[raised] if raised < len(SKETCH) else ()
        if self.cap:
            return (1,) if ahead < AHEAD_IN_LIMIT else ()
        menu = SIZES[street]
        return menu[min(raised, len(menu) - 1)] if ahead < AHEAD else (ALL_IN,)
