"""Everything about a hand that the whole table can see. No hidden card is ever kept here."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import MOST_SEATS
    from homegame.rules.records import Post
    from homegame.rules.variant import Variant

    OVER, DEALING, BETTING, DRAWING, RUNNING, SHOWDOWN = range(6)
    NOBODY = UNKNOWN = RECENT_EVENTS = 0  # the figures are in the .pxd
    memcpy: Any = None


class PublicState:
    game: Variant
    posts: tuple[Post, ...]  # the forced bets as they were due, however short the stacks
    players: int
    street: int
    stage: int
    turn: int

    # A set of seats has a bit for each.
    live: int  # have not folded
    all_in_seats: int
    waiting: int  # are owed a turn in this round
    acted: int  # have had one
    straddlers: int  # posted a dead straddle, and may not make the first raise
    declared: int  # have shown or mucked
    mucked: int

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
    face_up: list[list[int]]  # by seat, as are the next six
    face_up_size: list[int]
    held_size: list[int]
    thrown_size: list[int]
    recycled: list[int]  # how many of its discards had been made at the last reshuffle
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
    to.game, to.posts, to.players = state.game, state.posts, state.players
    to.street, to.stage, to.turn = state.street, state.stage, state.turn
    to.live, to.all_in_seats, to.waiting = state.live, state.all_in_seats, state.waiting
    to.acted, to.straddlers = state.acted, state.straddlers
    to.declared, to.mucked = state.declared, state.mucked
    to.dead, to.carried_in, to.carried = state.dead, state.carried_in, state.carried
    to.unposted, to.price, to.first_price = state.unposted, state.price, state.first_price
    to.step, to.big_step, to.full_bet = state.step, state.big_step, state.full_bet
    to.bets_left, to.aggressor = state.bets_left, state.aggressor
    to.last_blind, to.opened_after = state.last_blind, state.opened_after
    to.bringing_in, to.completing = state.bringing_in, state.completing
    to.call, to.least, to.most = state.call, state.least, state.most
    to.no_raise, to.to_throw = state.no_raise, state.to_throw
    to.top, to.bottom, to.exchanging = state.top, state.bottom, state.exchanging
    to.reshuffled, to.sharing, to.cards_up = state.reshuffled, state.sharing, state.cards_up
    to.runs, to.run, to.fork = state.runs, state.run, state.fork
    to.recent_size = state.recent_size
    to.earlier = None if state.earlier is None else list(state.earlier)
    # These are C arrays, which assignment copies.
    to.start = state.start
    to.stack = state.stack
    to.bet = state.bet
    to.paid = state.paid
    to.faced = state.faced
    to.community_size = state.community_size
    to.face_up_size = state.face_up_size
    to.held_size = state.held_size
    to.thrown_size = state.thrown_size
    to.recycled = state.recycled
    to.owed = state.owed
    to.drew = state.drew
    to.recent = state.recent
    # Cython mixes up the types of nested arrays when it assigns them.
    memcpy(to.community, state.community, cython.sizeof(state.community))
    memcpy(to.face_up, state.face_up, cython.sizeof(state.face_up))
    memcpy(to.winners, state.winners, cython.sizeof(state.winners))


def several(seats: int) -> bool:
    return seats & (seats - 1) != 0


def count_of(seats: int) -> int:
    count = 0
    while seats:
        seats &= seats - 1
        count += 1
    return count


def left_of(state: PublicState, seat: int, seats: int) -> int:
    """The first of `seats` clockwise from `seat`. Left of NOBODY is left of the button."""
    if not seats:
        return NOBODY
    while True:
        seat = seat + 1 if seat + 1 < state.players else 0
        if seats >> seat & 1:
            return seat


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


def card_list(cards: Any, count: int) -> list[Any]:
    """Cards for a caller. Only a manual hand can hold an unknown one, which is None."""
    return [None if cards[index] == UNKNOWN else cards[index] for index in range(count)]
