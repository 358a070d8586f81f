"""Bet sizes. A size is what a raise adds, as a share of the pot once the bet has been called."""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Sequence

    from homegame.rules.pots import in_the_middle
    from homegame.rules.state import PublicState


def total_for(state: PublicState, size: float) -> int:
    """The legal total that is nearest to a raise of this size."""
    wanted = state.price + size * (in_the_middle(state) + state.call) + 0.5
    if wanted >= state.most:
        return state.most
    if state.game.limit:
        # An open pair allows the small bet or the big one, and nothing between.
        return state.least if 2 * wanted < state.least + state.most else state.most
    return int(wanted) if wanted > state.least else state.least


def reach(state: PublicState) -> int:
    """The largest total for the round that the actor can make and someone can match."""
    deepest = 0
    for seat in range(state.players):
        if state.live >> seat & 1 and seat != state.turn:
            deepest = max(deepest, state.bet[seat] + state.stack[seat])
    return min(deepest, state.bet[state.turn] + state.stack[state.turn])


class Menu:
    """The few raises that a strategy chooses from.

    `sizes[street][n]` are offered, smallest first, after n bets and raises in the round. In
    no-limit so is all-in, while it is at most `shoves[street]` times the pot.
    """

    counts: list[list[int]]
    sizes: list[list[list[float]]]
    shoves: list[float]

    def __init__(
        self, sizes: Sequence[Sequence[Sequence[float]]], shoves: Sequence[float] = (1e9,) * 4
    ) -> None:
        if len(sizes) > 4 or any([len(row) > 4 or max(map(len, row)) > 3 for row in sizes]):  # noqa: C419
            raise ValueError("a menu has up to 4 streets, of 4 raises, of 3 sizes")
        for street in range(len(sizes)):
            self.shoves[street] = shoves[street]
            for raises in range(len(sizes[street])):
                self.counts[street][raises] = len(sizes[street][raises])
                for at in range(self.counts[street][raises]):
                    self.sizes[street][raises][at] = sizes[street][raises][at]

    def fill(self, state: PublicState, raises: int, totals: list[int]) -> int:
        if state.no_raise:
            return 0
        offered = self.counts[state.street][raises] if raises < 4 else 0
        if state.game.limit:
            totals[0] = state.least
            return 1 if offered else 0

        count, room = 0, reach(state) - state.price
        for at in range(offered):
            total = total_for(state, self.sizes[state.street][raises][at])
            # A raise of most of the stack is no different from all of it.
            if total - state.price < 0.65 * room and (not count or total > totals[count - 1]):
                totals[count] = total
                count += 1
        if room <= self.shoves[state.street] * (in_the_middle(state) + state.call):
            totals[count] = state.most
            count += 1
        return count

    def totals(self, state: PublicState, raises: int) -> list[int]:
        """What the actor may raise to, after this many bets and raises in the round."""
        check_betting(state)
        if state.street >= 4:
            raise ValueError("a menu has up to 4 streets")
        totals = [0] * 4
        return [totals[at] for at in range(self.fill(state, max(raises, 0), totals))]


def check_betting(state: PublicState) -> None:
    if state is None or state.game is None or state.turn < 0:
        raise ValueError("it is nobody's turn")


def raise_total(state: PublicState, size: float) -> int | None:
    """What the actor raises to for about this size, or None if he may not raise."""
    check_betting(state)
    return None if state.no_raise else total_for(state, size)
