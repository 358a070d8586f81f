# cython: boundscheck=True
"""Counts hands, and enters them on a sheet."""

from __future__ import annotations

import cython
from msgspec.structs import replace

from homegame.deck.notation import card_text
from homegame.history.identity import identity as identity_of
from homegame.history.identity import label_of
from homegame.history.shown import boards_of
from homegame.history.statistics.all_in import adjusted_results
from homegame.history.statistics.sheet import UNKNOWN_CARD, Entry, Sheet
from homegame.history.statistics.stakes import stakes_of, unit_of
from homegame.history.verdict import Replay

if not cython.compiled:
    from math import nan as NAN
    from typing import Any

    from homegame.deck.capacities import MOST_HELD, MOST_SEATS
    from homegame.history.record import Cards, Record
    from homegame.history.statistics.counting import Count
    from homegame.rules.records import BRING_IN, KINDS, RAISE, SHOW

    SEAT_WIDTH, ACTION_WIDTH = 12, 10

ACTIONS = KINDS  # by the number in an action's row


def pack(cards: Cards) -> int:
    """As `sheet.unpacked` reads them, or 0 if none is known."""
    packed, shift, known = 0, 0, False
    for card in cards:
        code = UNKNOWN_CARD if card is None else card + 1
        if shift < 6 * MOST_HELD:
            packed |= (code & 63) << shift
        shift, known = shift + 6, known or card is not None
    return packed * known


def as_bytes(row: Any, size: int) -> Any:
    return cython.cast(cython.p_char, row)[: size * cython.sizeof(cython.double)]


class Clerk:
    """Fills one sheet. Actions, and what else only the tables need, are entered if asked for."""

    def __init__(self, with_actions: bool = False) -> None:
        self.sheet, self.with_actions = Sheet(), with_actions
        self.hands, self.names = self.sheet.hands, self.sheet.names
        self.seats, self.actions = self.sheet.seats, self.sheet.actions

    def add(self, given: Replay | Record) -> bool:
        """Return whether it was counted: only a hand that was played to its right end is."""
        if not isinstance(given, Replay):
            if given.finished:
                self.enter(given, identity_of(given), "", 0)
                return True
            given = Replay("", 0, given.number, "unfinished", "the hand is not over")
        record, hand = given.outline, given.hand
        if given.status != "ok" or record is None or hand is None:
            self.sheet.left_out.append(replace(given, hand=None, outline=None))
            return False
        if not record.holes:
            # `Replay.record` also works out who drew what, which takes longer than all of this.
            holes = [hand.hole(seat) for seat in range(hand.players)]
            record = replace(record, events=hand.log, pots=record.pots or hand.pots, holes=holes)
        identity = identity_of(record) if given.identity is None else given.identity
        self.enter(record, identity, given.file, given.line)
        return True

    def enter(self, record: Record, identity: int, file: str, line: int) -> int:
        count = Count(record)
        self.write_seats(record, count)
        names = record.names
        self.names.extend(names if names and all(names) else record.players)
        entry = Entry(
            identity,
            stakes_of(record.game, unit_of(record), record.decimals),
            count.players,
            0,
            record.time,
            record.hero,
            file,
            line,
            label_of(record),
        )
        if self.with_actions:
            entry.actions = self.write_actions(record, count)
            entry.zone, entry.venue, entry.table = record.zone, record.venue, record.table
            entry.tournament, entry.rake = record.tournament, record.rake
            if count.last_street or record.game.streets[0].board:
                entry.board = "/".join([card_text(board) for board in boards_of(count.log)])
        self.hands.append(entry)
        return 0

    def write_seats(self, record: Record, count: Count) -> int:
        if not cython.compiled:
            row, cards = [0.0] * SEAT_WIDTH, [0] * MOST_SEATS
        holes, stacks, unknown = record.holes, record.stacks, record.unknown_stacks
        for seat in range(count.players):
            cards[seat] = pack(holes[seat]) if holes else 0
        # A record that one seat may see has the others' cards only where they were shown.
        for event in count.log:
            if event.code == SHOW and event.seat is not None and not (holes and holes[event.seat]):
                cards[event.seat] = pack(event.cards)
        net = record.after_payouts([count.won[s] - count.paid[s] for s in range(count.players)])
        adjusted = None
        if count.all_in_street >= 0:
            adjusted = adjusted_results(record, count.all_in_street, net)

        for seat in range(count.players):
            row[0], row[1], row[2] = count.positions[seat], count.chances[seat], count.times[seat]
            row[3], row[4], row[5] = count.bets[seat], count.calls[seat], count.folds[seat]
            row[6], row[7] = cards[seat], NAN if unknown and seat in unknown else stacks[seat]
            row[8], row[9], row[10] = count.paid[seat], count.won[seat], net[seat]
            row[11] = NAN if adjusted is None else adjusted[seat]
            self.seats.extend(as_bytes(row, SEAT_WIDTH))
        return 0

    def write_actions(self, record: Record, count: Count) -> int:
        if not cython.compiled:
            row = [0.0] * ACTION_WIDTH
        written, unknown = 0, record.unknown_stacks
        for event in count.log:
            if event.seat is not None:
                is_turn = BRING_IN <= event.code <= RAISE
                owed = min(event.price - event.bet, event.stack) + event.chips if is_turn else 0
                row[0], row[1], row[2], row[3] = event.street, event.seat, event.code, event.chips
                row[4], row[5], row[6] = event.bet, owed, event.pot - event.chips
                row[7] = NAN if unknown and event.seat in unknown else event.stack + event.chips
                row[8], row[9] = event.all_in, pack(event.cards)
                self.actions.extend(as_bytes(row, ACTION_WIDTH))
                written += 1
        return written
