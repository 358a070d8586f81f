"""Everything about a hand that the whole table can see. No hidden card is ever kept here."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import MOST_SEATS
    from homegame.rules.records import Post
    from homegame.rules.variant import Variant

    OVER, DEALING, BETTING, DRAWING, RUNNING, SHOWDOWN = range(6)
    NOBODY = UNKNOWN = RECENT_EVENTS = MOST_RUNS = 0  # the figures are in the .pxd
    memmove: Any = None
    # By set of seats. A loop's end would be mispredicted at every turn.
    FIRST_OF, HOW_MANY = [0] * 2**MOST_SEATS, [0] * 2**MOST_SEATS

ACTORS = (None, *range(MOST_SEATS))  # from NOBODY up


class PublicState:
    game: Variant
    posts: tuple[Post, ...]  # the forced bets as they were due, however short the stacks
    players: int
    street: int
    stage: int
    turn: int
    actor: int | None  # the same for Python, with None for NOBODY

    # A set of seats has a bit for each.
    live: int  # have not folded
    all_in_seats: int
    waiting: int  # are owed a turn in this round
    acted: int  # have had one
    straddlers: int  # posted a dead straddle, and may not make the first raise
    declared: int  # have shown or mucked
    mucked: int
    swept: int  # had folded by the last reshuffle, which took their cards

    start: list[int]
    stack: list[int]
    bet: list[int]  # in this round
    paid: list[int]  # antes and earlier rounds: what each seat can win from each other seat
    dead: int  # chips that any stack can win
    carried_in: int  # from the hand before
    carried: int  # what a finished hand leaves for the next
    unposted: int  # short and missing blinds, which count in full towards the pot limit

    price: int  # the total that a call comes to
    first_price: int  # as the first round opened
    step: int  # the least that a full raise adds
    big_step: int  # in limit, the other size that an open pair allows; or else the same
    full_bet: int  # the price after the last bet or raise that counted as a full one
    faced: list[int]  # the price when each seat last acted
    bets_left: int  # before the cap; negative where there is none
    aggressor: int
    last_blind: int
    opened_after: int  # this round began on its left
    bringing_in: bool  # the actor must post the bring-in or complete it
    completing: bool  # the bring-in stands, and the round's bet is still to be made

    # What the actor is offered. `no_raise` says why he may not raise, and is 0 if he may.
    call: int
    least: int
    most: int
    no_raise: int
    to_throw: int

    top: int  # the place in the pack of the next card to deal
    bottom: int
    community: list[list[int]]  # by board
    community_size: list[int]
    face_up: list[list[int]]  # by seat, as are the next seven
    face_up_size: list[int]
    held_size: list[int]
    thrown_size: list[int]
    recycled: list[int]  # how many of its discards had been made at the last reshuffle
    redrawn: list[int]  # how many cards it has had from the pack that this made
    owed: list[int]  # the cards that a manual hand waits for
    drew: list[int]  # one more than it exchanged in the latest draw, or 0 before that
    exchanging: bool  # a draw is going round
    reshuffled: bool
    sharing: bool  # the pack cannot serve everyone's last card
    cards_up: bool  # no more betting is possible, so the hands are turned up
    runs: int  # the number of boards
    run: int  # the first of those that are being dealt
    fork: int  # the last street that both runs share
    winners: list[list[list[int]]]  # a set of seats, by pot, board and half

    # The log: see log.py.
    recent: list[int]
    recent_size: int
    earlier: list[int] | None


def copy_state(to: PublicState, state: PublicState) -> None:
    to.game, to.posts, to.actor = state.game, state.posts, state.actor
    to.earlier = None if state.earlier is None else list(state.earlier)
    # The .pxd puts all of the plain figures together, from `players` to the end of the log.
    first: Any = cython.cast(cython.p_char, cython.address(state.players))
    log: Any = cython.cast(cython.p_char, state.recent)
    memmove(cython.address(to.players), first, log - first + 8 * state.recent_size)


def give_turn(state: PublicState, seat: int) -> None:
    state.turn, state.actor = seat, ACTORS[seat + 1]


def several(seats: int) -> bool:
    return seats & (seats - 1) != 0


def count_of(seats: int) -> int:
    return HOW_MANY[seats]


def left_of(state: PublicState, seat: int, seats: int) -> int:
    """The first of `seats` clockwise from `seat`. Left of NOBODY is left of the button."""
    later = seats >> seat + 1 << seat + 1
    return FIRST_OF[later if later else seats]


def put_in(state: PublicState, seat: int, amount: int) -> None:
    """Take chips from a stack. The caller says where they go."""
    state.stack[seat] -= amount
    if not state.stack[seat]:
        state.all_in_seats |= 1 << seat


def seat_list(seats: int) -> tuple[int, ...]:
    found = []
    for seat in range(MOST_SEATS):
        if seats >> seat & 1:
            found.append(seat)
    return tuple(found)


def copy_cards(cards: Any, count: int) -> list[Any]:
    """Cards for a caller. Only a manual hand can hold an unknown one, which is None."""
    return [None if cards[index] == UNKNOWN else cards[index] for index in range(count)]


def _list_sets_of_seats() -> None:
    FIRST_OF[0] = NOBODY
    for seats in range(1, 1 << MOST_SEATS):
        FIRST_OF[seats] = 0 if seats & 1 else 1 + FIRST_OF[seats >> 1]
        HOW_MANY[seats] = (seats & 1) + HOW_MANY[seats >> 1]


_list_sets_of_seats()
