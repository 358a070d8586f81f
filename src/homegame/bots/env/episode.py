"""One hand as a learning agent meets it: numbered actions in, a vector of numbers out.

The same code reads a hand in training and a seat's view of any other table.
"""

from __future__ import annotations

import cython
import numpy as np

if not cython.compiled:
    from typing import Any

    from homegame.bots.abstraction.sizes import total_for
    from homegame.bots.env.layout import CALL, FOLD, LEAST, PUT_IN, SIZED, STACK, STILL_IN, Layout
    from homegame.deck.capacities import FULL_PACK, MOST_STREETS
    from homegame.rules.betting import make_call, make_fold, make_raise
    from homegame.rules.dealer import thrown_by
    from homegame.rules.hand import Hand
    from homegame.rules.log import read_log
    from homegame.rules.pots import in_the_middle
    from homegame.rules.public import View
    from homegame.rules.state import BETTING, DRAWING, OVER, RUNNING, PublicState, count_of

    memcpy: Any = None

CHOSEN_BETS = ("bring-in", "call", "bet", "raise")


def thrown_for(hole: list[int], bits: int) -> list[int]:
    """The cards whose bits are set, counting from the lowest card."""
    return [card for at, card in enumerate(sorted(hole)) if bits >> at & 1]


def read_view(layout: Layout, view: View) -> tuple[Any, Any, list[int]]:
    """The seat's observation, the actor's mask, and the total of each betting action."""
    if view is None or view.seat is None:
        raise ValueError("an observation is made from the view of a seat")
    episode = Episode(layout)
    episode.recall(view)
    arrays = np.zeros(layout.features, np.float32), np.zeros(layout.actions, np.int8)
    observation, mask = arrays
    episode.describe(view.number, view.held, view.thrown, cython.address(observation[0]))
    episode.mask(cython.address(mask[0]))
    return *arrays, [episode.totals[action] for action in range(layout.discard)]


class Episode:
    layout: Layout
    state: PublicState
    hand: Hand  # the same as `state`, where the episode is played and not only read
    by_seat: list[float]  # each seat's part of an observation, with its chips put in and its draws
    raises: list[int]
    totals: list[int]  # what each raising action comes to
    legal: int  # a bit for each betting action
    unasked: bool  # the hand was over before an agent's first turn

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        if layout is None or self.layout.game is None:
            raise TypeError("an episode needs a layout")

    def deal(self, stacks: list[int], seed: object) -> None:
        self.hand = hand = Hand(self.layout.game, stacks, seed)  # type: ignore[arg-type]
        if hand.all_in_seats:  # the forced bets may have ended the round
            self.take_up(hand)
        else:
            self.begin(hand)
            for seat in range(hand.players):
                self.note_chips(seat, 0, hand.start[seat] - hand.stack[seat])
            self.offer()

    def take_up(self, hand: Hand) -> None:
        """Go on from a hand that was played elsewhere."""
        if hand.stage == RUNNING:
            hand.run_it(1)
        self.recall(hand)
        self.hand = hand

    def recall(self, state: PublicState) -> None:
        """Take from the log what `deal` and `apply` note as they go."""
        if state.players != self.layout.seats or state.game != self.layout.game:
            raise ValueError("the layout is for another table")
        self.begin(state)
        events, forced = read_log(state), [0] * state.players
        for event in events:
            if event.chips > 0 and event.kind not in CHOSEN_BETS:
                forced[event.seat or 0] += event.chips
        for seat in range(state.players):
            self.note_chips(seat, 0, forced[seat])
        for event in events:
            if event.kind in CHOSEN_BETS:
                self.note_chips(event.seat or 0, event.street, event.chips)
                self.raises[event.street] += event.kind in ("bet", "raise")
            elif event.kind == "discard":
                self.note_draw(event.seat or 0, event.street, event.amount)
        self.offer()

    def begin(self, state: PublicState) -> None:
        self.state = state
        for at in range(MOST_STREETS):
            self.raises[at] = 0
        for at in range(self.layout.per_seat * state.players):
            self.by_seat[at] = 0

    def note_chips(self, seat: int, street: int, chips: int) -> None:
        self.by_seat[self.layout.per_seat * seat + PUT_IN + street] += self.layout.scale * chips

    def note_draw(self, seat: int, street: int, count: int) -> None:
        at = self.layout.per_seat * seat + self.layout.drew_on[street]
        self.by_seat[at] = (1 + count) * self.layout.per_card_drawn

    def offer(self) -> None:
        """No two actions on offer are the same move."""
        state, layout = self.state, self.layout
        self.legal = 0
        if state.stage == BETTING:
            self.legal = 1 << CALL | (state.call > 0 and not state.bringing_in) << FOLD
        if state.stage != BETTING or state.no_raise:
            return
        self.legal |= 1 << LEAST
        self.totals[LEAST] = state.least
        if state.most > state.least:
            is_all = state.most == state.bet[state.turn] + state.stack[state.turn]
            most = layout.whole_pot if state.game.pot_limit and not is_all else layout.all_in
            self.legal |= 1 << most
            self.totals[most] = state.most
            for action in range(SIZED, most):
                self.totals[action] = total = total_for(state, layout.sizes[action])
                self.legal |= (self.totals[action - 1] < total < state.most) << action

    def allows(self, action: int) -> bool:
        state = self.state
        if action < self.layout.discard:
            return action >= 0 and self.legal >> action & 1 != 0
        bits = action - self.layout.discard
        if state.stage != DRAWING or bits >= 1 << state.held_size[state.turn]:
            return False
        return not state.to_throw or count_of(bits) == state.to_throw

    def apply(self, action: int) -> None:
        hand = self.hand
        seat, street, bits = hand.turn, hand.street, action - self.layout.discard
        if bits >= 0:
            if hand.exchanging:
                self.note_draw(seat, street, count_of(bits))
            hand.discard(thrown_for(hand.hole(seat), bits))
        else:
            before = hand.stack[seat]
            if action == FOLD:
                make_fold(hand)
            elif action == CALL:
                make_call(hand)
            else:
                self.raises[street] += 1
                make_raise(hand, self.totals[action])
            self.note_chips(seat, street, before - hand.stack[seat])
            hand.after_bet()
        if hand.stage == RUNNING:
            hand.run_it(1)
        self.offer()

    def describe_seat(self, seat: int, out: Any) -> None:
        self.describe(seat, self.hand.held[seat], thrown_by(self.hand, seat), out)

    def describe(self, seat: int, held: Any, thrown: Any, out: Any) -> None:
        """Write what `seat` may see."""
        state, layout = self.state, self.layout
        scale = layout.scale
        self.describe_cards(seat, held, thrown, out)
        out[layout.street + state.street] = 1
        for at in range(layout.streets):
            out[layout.raises + at] = self.raises[at]
        out[layout.turn] = state.stage == DRAWING
        out[layout.turn + 1] = scale * in_the_middle(state)
        out[layout.turn + 2] = scale * state.call * (seat == state.turn)
        out[layout.turn + 3] = 1.0 * seat / (state.players - 1)
        if layout.forced < layout.features:
            out[layout.forced] = state.bringing_in or state.to_throw > 0

        # The seats run clockwise from its own.
        size, own, seats = (
            layout.per_seat,
            layout.per_seat * seat,
            cython.address(out[layout.first_seat]),
        )
        rest, width = size * state.players - own, cython.sizeof(cython.float)
        memcpy(seats, cython.address(self.by_seat[own]), width * rest)
        memcpy(cython.address(seats[rest]), self.by_seat, width * own)
        for other in range(state.players):
            first = size * other + (rest if other < seat else -own)
            seats[first + STILL_IN] = state.live >> other & 1
            seats[first + STACK] = scale * state.stack[other]
            seats[first + layout.raised_last] = state.aggressor == other

    def describe_cards(self, seat: int, held: Any, thrown: Any, out: Any) -> None:
        state, layout = self.state, self.layout
        for at in range(layout.raises):
            out[at] = 0
        for at in range(state.held_size[seat]):
            out[held[at]] = 1
        for run in range(layout.boards):
            for at in range(state.community_size[run]):
                out[FULL_PACK * (1 + run) + state.community[run][at]] = 1
        for at in range(state.thrown_size[seat]):
            out[layout.discards + (thrown[at] & 63)] = 1
        for nth in range(state.players if layout.shows_cards else 0):
            other = (seat + nth) % state.players
            for at in range(state.face_up_size[other]):
                place = layout.up_cards + FULL_PACK * nth + state.face_up[other][at]
                out[place] = (1.0 + at) / state.game.most_held

    def mask(self, out: Any) -> None:
        state, first = self.state, self.layout.discard
        for action in range(first):
            out[action] = self.legal >> action & 1
        offered = 1 << state.held_size[state.turn] if state.stage == DRAWING else 0
        for cards in range(self.layout.actions - first):
            out[first + cards] = cards < offered
        for cards in range(offered if state.to_throw else 0):
            out[first + cards] = self.allows(first + cards)

    def reward(self, seat: int) -> float:
        """Big blinds won, once the hand is over. A pot that nobody won goes back."""
        hand = self.hand
        if hand.stage != OVER or hand.carried:
            return 0
        return 1.0 * (hand.stack[seat] - hand.start[seat]) / self.layout.unit
