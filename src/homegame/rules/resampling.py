"""Dealing anew all that one seat cannot see, as a search over possible worlds does.

Each world that fits the view is as likely as any other: nothing is read into the betting.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import FULL_PACK
    from homegame.rules.dealer import card_set, lay_out, take_seed, thrown_by, whole_pack
    from homegame.rules.hand import Hand
    from homegame.rules.public import View
    from homegame.rules.showdown import turn_all_up
    from homegame.rules.shuffle import shuffle
    from homegame.rules.state import DEALING, OVER, SHOWDOWN, UNKNOWN, copy_state


def resample(view: View, seed: int | None) -> Hand:
    if view is None or view.game is None or view.stage in (DEALING, SHOWDOWN):
        raise ValueError("a hand that waits for its caller to deal or show cannot be resampled")
    hand = Hand.__new__(Hand)
    copy_state(hand, view)
    take_seed(hand, seed)
    for seat in range(hand.players):
        if view.seat == seat:
            for index in range(hand.held_size[seat]):
                hand.held[seat][index] = view.held[index]
            for index in range(hand.thrown_size[seat]):
                thrown_by(hand, seat)[index] = view.thrown[index]
        else:
            place_shown_cards(hand, seat)
            for index in range(hand.thrown_size[seat]):
                thrown_by(hand, seat)[index] = index << 6 | UNKNOWN

    if not cython.compiled:
        pool = [0] * FULL_PACK
    size = lay_out(whole_pack(hand) & ~seen_cards(hand), pool, 0)
    shuffle(pool, 0, size, size, hand.seeded, cython.address(hand.rng))
    used = 0
    for seat in range(hand.players):
        if hand.live >> seat & 1:
            used = fill(hand.held[seat], hand.held_size[seat], pool, size, used)
    for index in range(hand.top, hand.bottom):
        hand.pack[index] = UNKNOWN
    used = fill(hand.pack, hand.bottom, pool, size, used)
    # Dead cards come last: after a reshuffle there are more of them than are left.
    for seat in range(hand.players):
        used = fill(hand.held[seat], hand.held_size[seat], pool, size, used)
        used = fill(thrown_by(hand, seat), hand.thrown_size[seat], pool, size, used)
    if hand.cards_up and hand.stage != OVER:
        turn_all_up(hand)
    return hand


def place_shown_cards(hand: Hand, seat: int) -> None:
    """Those that were dealt face up go where they were dealt, and any others go first."""
    size, shown, place = hand.held_size[seat], 0, 0
    for index in range(size):
        hand.held[seat][index] = UNKNOWN
    if hand.face_up_size[seat] < size:
        for street in hand.game.streets:
            place += street.hole + street.up
            for index in range(place - street.up, min(place, size)):
                hand.held[seat][index] = hand.face_up[seat][shown]
                shown += 1
    for index in range(size):
        if hand.held[seat][index] == UNKNOWN and shown < hand.face_up_size[seat]:
            hand.held[seat][index] = hand.face_up[seat][shown]
            shown += 1


def seen_cards(hand: Hand) -> int:
    """The known cards, but for dead ones that a reshuffle may have brought back."""
    cards = 0
    for run in range(hand.runs):
        cards |= card_set(hand.community[run], hand.community_size[run])
    for seat in range(hand.players):
        if hand.live >> seat & 1 or not hand.reshuffled:
            cards |= card_set(hand.held[seat], hand.held_size[seat])
        for index in range(hand.recycled[seat], hand.thrown_size[seat]):
            card = thrown_by(hand, seat)[index] & 63
            cards |= card_set(cython.address(card), 1)
    return cards


def fill(cards: Any, count: int, pool: list[int], size: int, used: int) -> int:
    """Replace the unknown ones from the pool. Return how much of it has then been used."""
    for index in range(count):
        if cards[index] & 63 == UNKNOWN:
            cards[index] += pool[used % size] - UNKNOWN
            used += 1
    return used
