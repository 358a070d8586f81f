"""One hand as a learning agent meets it: numbered actions in, a vector of numbers out.

docs/bots.md lays out both.
"""

from __future__ import annotations

import cython

from homegame.bots.games import check_table

if not cython.compiled:
    from typing import Any

    from homegame.bots.judging.sizes import total_for
    from homegame.rules.betting import make_call, make_fold, make_raise
    from homegame.rules.dealer import thrown_by
    from homegame.rules.hand import Hand
    from homegame.rules.pots import in_the_middle
    from homegame.rules.state import BETTING, DRAWING, OVER, RUNNING
    from homegame.rules.variant import Variant

ACTIONS = ("fold", "check or call", "least raise", "raise half the pot", "raise the pot", "all-in")
"""In draw 32 more follow: 6 + n throws the cards whose bits are set in n, lowest card first."""
FOLD, CALL, LEAST, HALF_POT, POT, ALL_IN, DISCARD = range(7)
STREET, RAISES, STATE, SEATS = 104, 108, 112, 116


class Episode:
    hand: Hand
    put_in: list[float]  # by each seat on each street, at 4 * seat + street
    raises: list[int]
    totals: list[int]  # what each raising action comes to
    legal: int  # a bit for each action

    def __init__(self, game: str | Variant, seats: int, stack: int) -> None:
        self.game, self.unit = check_table(game, seats, stack)
        self.stacks = [stack * self.unit] * seats
        self.scale = 1.0 / self.stacks[0]
        self.actions = DISCARD + 32 * self.game.has_draw
        self.features = SEATS + 8 * seats
        self.deal(0)
        if self.hand.stage != BETTING:
            raise ValueError(f"a stack of {stack} leaves nothing to bet after the forced bets")

    def deal(self, seed: object) -> None:
        self.hand = hand = Hand(self.game, self.stacks, seed)  # type: ignore[arg-type]
        for at in range(4):
            self.raises[at] = 0
        for at in range(4 * hand.players):
            self.put_in[at] = 0
        for seat in range(hand.players):
            self.put_in[4 * seat] = self.scale * (hand.start[seat] - hand.stack[seat])
        self.offer()

    def offer(self) -> None:
        """No two actions on offer are the same move."""
        hand = self.hand
        self.legal = 0
        if hand.stage == DRAWING:
            self.legal = -(1 << DISCARD)  # every bit from there up
        elif hand.stage == BETTING:
            self.legal = 1 << CALL | (hand.call > 0) << FOLD
        if hand.stage != BETTING or hand.no_raise:
            return
        self.legal |= 1 << LEAST
        self.totals[LEAST], self.totals[ALL_IN] = hand.least, hand.most
        if hand.most > hand.least:
            self.legal |= 1 << ALL_IN
            self.totals[HALF_POT], self.totals[POT] = total_for(hand, 0.5), total_for(hand, 1)
            for action in range(HALF_POT, ALL_IN):
                self.legal |= (self.totals[action - 1] < self.totals[action] < hand.most) << action

    def allows(self, action: int) -> bool:
        return 0 <= action < self.actions and self.legal >> action & 1 != 0

    def apply(self, action: int) -> None:
        hand = self.hand
        seat, street = hand.turn, hand.street
        if action >= DISCARD:
            hole = sorted(hand.hole(seat))
            hand.discard([hole[at] for at in range(5) if (action - DISCARD) >> at & 1])
        else:
            before = hand.stack[seat]
            if action == FOLD:
                make_fold(hand)
            elif action == CALL:
                make_call(hand)
            else:
                self.raises[street] += 1
                make_raise(hand, self.totals[action])
            self.put_in[4 * seat + street] += self.scale * (before - hand.stack[seat])
            hand.after_bet()
        if hand.stage == RUNNING:
            hand.run_it(1)
        self.offer()

    def describe(self, seat: int, out: Any) -> None:
        """Write what `seat` may see."""
        hand, scale = self.hand, self.scale
        for at in range(RAISES):
            out[at] = 0
        for at in range(hand.held_size[seat]):
            out[hand.held[seat][at]] = 1
        for at in range(hand.community_size[0]):
            out[52 + hand.community[0][at]] = 1
        for at in range(hand.thrown_size[seat]):
            out[52 + (thrown_by(hand, seat)[at] & 63)] = 1
        out[STREET + hand.street] = 1
        for at in range(4):
            out[RAISES + at] = self.raises[at]
        out[STATE] = hand.stage == DRAWING
        out[STATE + 1] = scale * in_the_middle(hand)
        out[STATE + 2] = scale * hand.call * (seat == hand.turn)
        out[STATE + 3] = 1.0 * seat / (hand.players - 1)

        other = seat
        for nth in range(hand.players):
            first = SEATS + 8 * nth
            out[first] = hand.live >> other & 1
            out[first + 1] = scale * hand.stack[other]
            for at in range(4):
                out[first + 2 + at] = self.put_in[4 * other + at]
            out[first + 6] = hand.aggressor == other
            out[first + 7] = hand.drew[other] * (1.0 / 6)
            other = other + 1 if other + 1 < hand.players else 0

    def mask(self, out: Any) -> None:
        for action in range(self.actions):
            out[action] = self.legal >> action & 1

    def reward(self, seat: int) -> float:
        """Big blinds won, once the hand is over. A pot that nobody won goes back."""
        hand = self.hand
        if hand.stage != OVER or hand.carried:
            return 0
        return 1.0 * (hand.stack[seat] - hand.start[seat]) / self.unit
