"""The public log of a hand.

An event is packed into one number and kept in a fixed array, so that play allocates nothing. From
the low bits up it holds the kind (5), the seat or board (4), all-in (1), the street (3), and then
an amount, or else a count of hidden cards (3) and cards of 6 bits each.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import MOST_SEATS
    from homegame.deck.frozen import integer, whole_number
    from homegame.rules.records import (
        ANTE,
        BET,
        BOARD,
        BRING_IN,
        CALL,
        DEAD,
        DEAL,
        KINDS,
        RAISE,
        RETURN,
        SHOW,
        Event,
        unpack_cards,
    )
    from homegame.rules.state import RECENT_EVENTS, PublicState


def note(state: PublicState, kind: int, seat: int, amount: int) -> None:
    if state.recent_size == RECENT_EVENTS:
        make_room(state)
    all_in = state.all_in_seats >> seat & 1
    state.recent[state.recent_size] = (
        amount << 13 | state.street << 10 | all_in << 9 | seat << 5 | kind
    )
    state.recent_size += 1


def note_cards(
    state: PublicState, kind: int, seat: int, cards: Any, count: int, hidden: int
) -> None:
    note(state, kind, seat, pack_cards(cards, count) << 3 | hidden)


def pack_cards(cards: Any, count: int) -> int:
    packed = 0
    for index in range(count - 1, -1, -1):
        packed = packed << 6 | (cards[index] + 1)
    return packed


def street_of_latest(state: PublicState) -> int:
    return state.recent[state.recent_size - 1] >> 10 & 7 if state.recent_size else 0


def make_room(state: PublicState) -> None:
    if state.earlier is None:
        state.earlier = []
    for index in range(RECENT_EVENTS):
        state.earlier.append(state.recent[index])
        state.recent[index] = 0
    state.recent_size = 0


def read_log(state: PublicState) -> list[Event]:
    events: list[Any] = [None] * state.recent_size
    for index in range(state.recent_size):
        events[index] = unpack(state.recent[index])
    if state.earlier is not None:
        events = [unpack(entry) for entry in state.earlier] + events
    add_up(events, state.start, state.players, state.carried_in, state.first_price)
    return events


def added_up(events: list[Event], stacks: list[int], carried: int, price: int) -> list[Event]:
    """Copies of events that were kept without their chips. The first round opened at `price`."""
    if not cython.compiled:
        start = [0] * MOST_SEATS
    players = whole_number(len(stacks), "the number of players", 2, MOST_SEATS)
    for seat in range(players):
        start[seat] = integer(stacks[seat], "a stack")
    copies = []
    for event in events:
        told = event.kind, event.seat, event.amount, event.cards, event.street, event.all_in
        copies.append(Event(*told, event.run))
        if (actor := copies[len(copies) - 1].seat) is not None:
            whole_number(actor, "a seat", 0, players - 1)
    add_up(copies, start, players, integer(carried, "a pot"), integer(price, "a price"))
    return copies


def add_up(events: list[Event], start: list[int], players: int, pot: int, price: int) -> None:
    """The chips are added up here, so that no reader of a log has to."""
    if not cython.compiled:
        bets, stacks = [0] * MOST_SEATS, [0] * MOST_SEATS
    for seat in range(players):
        bets[seat], stacks[seat] = 0, start[seat]
    street = 0
    for event in events:
        kind = event.code
        if event.street != street:
            price, street = 0, event.street
            for seat in range(players):
                bets[seat] = 0
        event.price = price
        if event.seat is not None:
            seat = event.seat
            if kind in (BET, RAISE):
                event.chips = event.amount - bets[seat]
            elif kind <= BRING_IN or kind in (CALL, RETURN):
                event.chips = -event.amount if kind == RETURN else event.amount
            if kind not in (ANTE, DEAD):
                bets[seat] += event.chips
                price = max(price, bets[seat])
            stacks[seat] -= event.chips
            pot += event.chips
            event.bet, event.stack = bets[seat], stacks[seat]
        event.pot = pot


def unpack(entry: int) -> Event:
    kind, amount = entry & 31, entry >> 13
    event = Event.__new__(Event)
    event.kind, event.code = KINDS[kind], kind
    event.street = entry >> 10 & 7
    event.amount, event.cards = amount, ()
    if kind == BOARD:
        event.run = entry >> 5 & 15
    else:
        event.seat = entry >> 5 & 15
        event.all_in = entry >> 9 & 1 != 0
    if kind in (BOARD, DEAL, SHOW):
        event.amount, event.cards = amount & 7, unpack_cards(amount >> 3)
    return event
