"""Dealing anew all that one seat cannot see, as a search over possible worlds does.

Each world that fits the view is as likely as any other: nothing is read into the betting. After a
reshuffle, the others are taken to have kept as many of the new pack's cards as they could.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import FULL_PACK, MOST_SEATS
    from homegame.rules.dealer import card_set, lay_out, take_seed, thrown_by, whole_pack
    from homegame.rules.hand import Hand
    from homegame.rules.public import View
    from homegame.rules.showdown import turn_all_up
    from homegame.rules.shuffle import shuffle
    from homegame.rules.state import DEALING, OVER, SHOWDOWN, UNKNOWN, copy_state

# With the stream that dealt the hand, the same seed would deal the true cards again, or their
# neighbours. Any large constant starts another; this one is from the square root of two.
OTHER_STREAM = 0x6A09E667F3BCC909


def resample(view: View, seed: int | None) -> Hand:
    if view is None or view.game is None or view.stage in (DEALING, SHOWDOWN):
        raise ValueError("a hand that waits for its caller to deal or show cannot be resampled")
    hand = Hand.__new__(Hand)
    copy_state(hand, view)
    take_seed(hand, seed)
    hand.rng ^= OTHER_STREAM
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

    deal_the_unknown(hand)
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
                if shown < hand.face_up_size[seat]:
                    hand.held[seat][index] = hand.face_up[seat][shown]
                    shown += 1
    for index in range(size):
        if hand.held[seat][index] == UNKNOWN and shown < hand.face_up_size[seat]:
            hand.held[seat][index] = hand.face_up[seat][shown]
            shown += 1


def deal_the_unknown(hand: Hand) -> None:
    """The pool ends with the pack and the cards drawn from it since a reshuffle.

    Only there can a card be that the seat saw go into that reshuffle.
    """
    if not cython.compiled:
        pool, older = [0] * FULL_PACK, [0] * MOST_SEATS
    for index in range(hand.top, hand.bottom):
        hand.pack[index] = UNKNOWN
    fresh, earlier = hand.bottom - hand.top, 0
    for seat in range(hand.players):
        held = hand.held_size[seat] if hand.live >> seat & 1 else 0
        older[seat] = max(0, held - hand.redrawn[seat])
        for index in range(held):
            if hand.held[seat][index] == UNKNOWN:
                earlier += index < older[seat]
                fresh += index >= older[seat]

    seen = known_cards(hand, False)
    recycled = known_cards(hand, True) & ~seen
    unseen = lay_out(whole_pack(hand) & ~seen & ~recycled, pool, 0)
    size = unseen + lay_out(recycled, pool, unseen)
    if earlier + fresh > size:
        raise ValueError("no pack could have dealt the cards of this hand")
    shuffle(pool, 0, unseen, unseen, hand.seeded, cython.address(hand.rng))
    if recycled:
        shuffle(pool, min(unseen, size - fresh), size, size, hand.seeded, cython.address(hand.rng))

    old, new = 0, fill(hand.pack, hand.bottom, pool, size, size - fresh)
    for seat in range(hand.players):
        if hand.live >> seat & 1:
            old = fill(hand.held[seat], older[seat], pool, size, old)
            new = fill(hand.held[seat], hand.held_size[seat], pool, size, new)
    # Dead cards come last: after a reshuffle there are more of them than are left.
    if not size:
        size = lay_out(whole_pack(hand), pool, 0)
    for seat in range(hand.players):
        if not hand.swept >> seat & 1:
            old = fill(hand.held[seat], hand.held_size[seat], pool, size, old)
    for seat in range(hand.players):
        old = fill(hand.held[seat], hand.held_size[seat], pool, size, old)
        old = fill(thrown_by(hand, seat), hand.thrown_size[seat], pool, size, old)


def known_cards(hand: Hand, recycled: bool) -> int:
    """With or without the dead ones that a reshuffle has brought back."""
    cards = 0
    for run in range(hand.runs):
        cards |= card_set(hand.community[run], hand.community_size[run])
    for seat in range(hand.players):
        if recycled or not hand.swept >> seat & 1:
            cards |= card_set(hand.held[seat], hand.held_size[seat])
        for index in range(0 if recycled else hand.recycled[seat], hand.thrown_size[seat]):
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
