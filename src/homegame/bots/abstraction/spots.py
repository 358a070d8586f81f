"""The betting so far, boiled down to what a player would say of it.

"One raiser, early; I close the action, getting two to one, with five pots behind." A *spot* is
such a description as one number. It fits any number of seats, stacks and forced bets.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from homegame.bots.abstraction.sizes import check_betting, reach
    from homegame.rules.log import read_log
    from homegame.rules.pots import in_the_middle
    from homegame.rules.state import NOBODY, PublicState, count_of

# A call's share of the pot that it makes: these part bets of about 1/4, 2/3, 3/2, 3 and 7 pots.
PRICES = [0.0, 0.17, 0.28, 0.37, 0.43, 0.467]
# The stack behind, in pots after the call.
DEPTHS = [0.0, 0.8, 2.0, 4.0, 9.0, 22.0]


class Aggression:
    """Who has shown strength."""

    street: int
    raises: int  # bets and raises in this round
    raiser: int  # the last of them to do so
    callers: int  # since then
    earlier_raises: int
    leader: int  # the last raiser of the round before

    def __init__(self) -> None:
        self.raiser = self.leader = NOBODY

    def copy_from(self, aggression: Aggression) -> None:
        self.street, self.raises, self.raiser = (
            aggression.street,
            aggression.raises,
            aggression.raiser,
        )
        self.callers, self.leader = aggression.callers, aggression.leader
        self.earlier_raises = aggression.earlier_raises

    def turn_to(self, street: int) -> None:
        if street != self.street:
            self.earlier_raises += self.raises
            self.leader, self.raiser = self.raiser, NOBODY
            self.street, self.raises, self.callers = street, 0, 0

    def add_raise(self, seat: int) -> None:
        self.raises += 1
        self.raiser, self.callers = seat, 0


def aggression_of(state: PublicState) -> Aggression:
    check_betting(state)
    aggression = Aggression()
    for event in read_log(state):
        aggression.turn_to(event.street)
        if event.kind == "call":
            aggression.callers += 1
        elif event.kind in ("bet", "raise") and event.seat is not None:
            aggression.add_raise(event.seat)
    aggression.turn_to(state.street)
    return aggression


def price_of(state: PublicState) -> float:
    """A call's share of the chips that it can win: the least chance at which it pays."""
    check_betting(state)
    seat = state.turn
    mine = state.paid[seat] + state.bet[seat] + state.call
    winnable = state.dead + state.call
    for other in range(state.players):
        winnable += min(mine, state.paid[other] + state.bet[other])
    return 1.0 * state.call / max(winnable, 1)


def depth_of(state: PublicState) -> float:
    """What is left to bet after a call, in pots."""
    check_betting(state)
    return 1.0 * max(0, reach(state) - state.price) / max(in_the_middle(state) + state.call, 1)


def grade(value: float, edges: list[float]) -> int:
    passed = 0
    while passed < 6 and value > edges[passed]:
        passed += 1
    return passed


def spot_of(state: PublicState, aggression: Aggression, width: int) -> int:
    """Each fact is one octal digit. A family adds what it remembers of earlier rounds."""
    seat = state.turn
    rivals = state.live & ~(1 << seat)
    spot = 8 * width + state.street
    depth = grade(depth_of(state), DEPTHS)
    spot = 8 * spot + (
        min(depth, 1) if state.game.limit else (depth + 1) // 2 if state.street else depth
    )
    spot = 8 * spot + grade(price_of(state), PRICES)
    spot = 8 * spot + min(aggression.raises, 4 if state.game.limit else 3)
    if not state.street:
        return first_round_spot(state, aggression, spot)

    spot = 8 * spot + min(count_of(rivals), 2 if aggression.raises else 3)
    return 8 * spot + min(count_of(rivals >> seat), 1) + 2 * min(aggression.callers, 1)


def first_round_spot(state: PublicState, aggression: Aggression, spot: int) -> int:
    seat = state.turn
    behind = count_of(state.waiting) - 1
    spot = 8 * spot + min(aggression.callers, 2) + 4 * (state.acted >> seat & 1)
    if not aggression.raises:
        # Without blinds, those who checked are still in the hand.
        checked = 0 if state.price else min(count_of(state.live & state.acted), 3)
        spot = 8 * spot + (behind if behind < 6 else 6 + (behind > 7))
        return 8 * spot + 2 * checked + (state.live >> seat == 1)
    # A raise into many players says more than one into few.
    raised_into = (state.last_blind - aggression.raiser + state.players) % state.players
    spot = 8 * spot + min(behind, 3)
    return (
        8 * spot
        + 2 * (0 if raised_into < 2 else 1 + (raised_into > 3))
        + (seat > aggression.raiser)
    )
