"""One hand as a learning agent meets it: numbered actions in, a vector of numbers out."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.bots.abstraction.sizes import total_for
    from homegame.bots.env.layout import (
        ALL_IN,
        CALL,
        DISCARD,
        FOLD,
        HALF_POT,
        LEAST,
        POT,
        PUT_IN,
        STACK,
        STILL_IN,
        Layout,
    )
    from homegame.deck.capacities import FULL_PACK, MOST_STREETS
    from homegame.rules.betting import make_call, make_fold, make_raise
    from homegame.rules.dealer import thrown_by
    from homegame.rules.hand import Hand
    from homegame.rules.pots import in_the_middle
    from homegame.rules.state import BETTING, DRAWING, OVER, RUNNING, count_of

    memcpy: Any = None

ACTIONS = ("fold", "check or call", "least raise", "raise half the pot", "raise the pot", "all-in")
"""With discards more follow: 6 + n throws the cards whose bits are set in n, lowest card first."""


class Episode:
    layout: Layout
    hand: Hand
    by_seat: list[float]  # each seat's part of an observation, with its chips put in and its draws
    raises: list[int]
    totals: list[int]  # what each raising action comes to
    legal: int  # a bit for each betting action

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        if layout is None or self.layout.game is None:
            raise TypeError("an episode needs a layout")
        self.deal(0)
        if self.hand.stage != BETTING and (self.hand.stage != DRAWING or self.hand.all_in_seats):
            stack = self.layout.stacks[0] // self.layout.unit
            raise ValueError(f"a stack of {stack} leaves nothing to bet after the forced bets")

    def deal(self, seed: object) -> None:
        layout = self.layout
        self.hand = hand = Hand(layout.game, layout.stacks, seed)  # type: ignore[arg-type]
        for at in range(MOST_STREETS):
            self.raises[at] = 0
        for at in range(layout.per_seat * hand.players):
            self.by_seat[at] = 0
        for seat in range(hand.players):
            paid = hand.start[seat] - hand.stack[seat]
            self.by_seat[layout.per_seat * seat + PUT_IN] = layout.scale * paid
        self.offer()

    def offer(self) -> None:
        """No two actions on offer are the same move."""
        hand = self.hand
        self.legal = 0
        if hand.stage == BETTING:
            self.legal = 1 << CALL | (hand.call > 0 and not hand.bringing_in) << FOLD
        if hand.stage != BETTING or hand.no_raise:
            return
        self.legal |= 1 << LEAST
        self.totals[LEAST] = hand.least
        if hand.most > hand.least:
            is_all = hand.most == hand.bet[hand.turn] + hand.stack[hand.turn]
            most = POT if hand.game.pot_limit and not is_all else ALL_IN
            self.legal |= 1 << most
            self.totals[HALF_POT], self.totals[POT] = total_for(hand, 0.5), total_for(hand, 1)
            self.totals[most] = hand.most
            for action in range(HALF_POT, most):
                self.legal |= (self.totals[action - 1] < self.totals[action] < hand.most) << action

    def allows(self, action: int) -> bool:
        hand = self.hand
        if action < DISCARD:
            return action >= 0 and self.legal >> action & 1 != 0
        if hand.stage != DRAWING or action - DISCARD >= 1 << hand.held_size[hand.turn]:
            return False
        return not hand.to_throw or count_of(action - DISCARD) == hand.to_throw

    def apply(self, action: int) -> None:
        hand, layout = self.hand, self.layout
        seat, street, first = hand.turn, hand.street, layout.per_seat * hand.turn
        if action >= DISCARD:
            hole = sorted(hand.hole(seat))
            if hand.exchanging:
                drawn = (1 + count_of(action - DISCARD)) * layout.per_card_drawn
                self.by_seat[first + layout.drew_on[street]] = drawn
            hand.discard([hole[at] for at in range(len(hole)) if (action - DISCARD) >> at & 1])
        else:
            before = hand.stack[seat]
            if action == FOLD:
                make_fold(hand)
            elif action == CALL:
                make_call(hand)
            else:
                self.raises[street] += 1
                make_raise(hand, self.totals[action])
            self.by_seat[first + PUT_IN + street] += layout.scale * (before - hand.stack[seat])
            hand.after_bet()
        if hand.stage == RUNNING:
            hand.run_it(1)
        self.offer()

    def describe(self, seat: int, out: Any) -> None:
        """Write what `seat` may see."""
        hand, layout = self.hand, self.layout
        scale = layout.scale
        self.describe_cards(seat, out)
        out[layout.street + hand.street] = 1
        for at in range(layout.streets):
            out[layout.raises + at] = self.raises[at]
        out[layout.turn] = hand.stage == DRAWING
        out[layout.turn + 1] = scale * in_the_middle(hand)
        out[layout.turn + 2] = scale * hand.call * (seat == hand.turn)
        out[layout.turn + 3] = 1.0 * seat / (hand.players - 1)
        if layout.forced < layout.features:
            out[layout.forced] = hand.bringing_in or hand.to_throw > 0

        # The seats run clockwise from its own.
        size, own, seats = (
            layout.per_seat,
            layout.per_seat * seat,
            cython.address(out[layout.first_seat]),
        )
        rest, width = size * hand.players - own, cython.sizeof(cython.float)
        memcpy(seats, cython.address(self.by_seat[own]), width * rest)
        memcpy(cython.address(seats[rest]), self.by_seat, width * own)
        for other in range(hand.players):
            first = size * other + (rest if other < seat else -own)
            seats[first + STILL_IN] = hand.live >> other & 1
            seats[first + STACK] = scale * hand.stack[other]
            seats[first + layout.raised_last] = hand.aggressor == other

    def describe_cards(self, seat: int, out: Any) -> None:
        hand, layout = self.hand, self.layout
        for at in range(layout.raises):
            out[at] = 0
        for at in range(hand.held_size[seat]):
            out[hand.held[seat][at]] = 1
        for run in range(layout.boards):
            for at in range(hand.community_size[run]):
                out[FULL_PACK * (1 + run) + hand.community[run][at]] = 1
        for at in range(hand.thrown_size[seat]):
            out[layout.discards + (thrown_by(hand, seat)[at] & 63)] = 1
        for nth in range(hand.players if layout.shows_cards else 0):
            other = (seat + nth) % hand.players
            for at in range(hand.face_up_size[other]):
                place = layout.up_cards + FULL_PACK * nth + hand.face_up[other][at]
                out[place] = (1.0 + at) / hand.game.most_held

    def mask(self, out: Any) -> None:
        for action in range(DISCARD):
            out[action] = self.legal >> action & 1
        hand, choices = self.hand, self.layout.actions - DISCARD
        offered = 1 << hand.held_size[hand.turn] if hand.stage == DRAWING else 0
        for cards in range(choices):
            out[DISCARD + cards] = cards < offered
        for cards in range(offered if hand.to_throw else 0):
            out[DISCARD + cards] = self.allows(DISCARD + cards)

    def reward(self, seat: int) -> float:
        """Big blinds won, once the hand is over. A pot that nobody won goes back."""
        hand = self.hand
        if hand.stage != OVER or hand.carried:
            return 0
        return 1.0 * (hand.stack[seat] - hand.start[seat]) / self.layout.unit
