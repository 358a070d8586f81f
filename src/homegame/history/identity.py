# cython: boundscheck=True, wraparound=True, binding=True
"""Telling that two histories are of one hand, whatever their format and whoever saved them."""

from collections.abc import Iterable
from datetime import UTC, time
from functools import lru_cache
from hashlib import blake2b
from struct import Struct

import cython
from msgspec.msgpack import encode

from homegame.history.amounts import MAX_DECIMALS
from homegame.history.record import Record
from homegame.rules import Hand

if not cython.compiled:
    from homegame.rules.records import BOARD, FOLD, RAISE

# Ours have 15 digits, which is more than any site's and as many as a spreadsheet keeps.
FIRST_OF_OURS = 10**14
MIDNIGHT = time()
UNITS = [10.0**places for places in range(MAX_DECIMALS, -1, -1)]
NEW_DIGEST, SIGNED = blake2b(digest_size=8).copy, Struct(">q").unpack


def identity(record: Record, hand: Hand | None = None) -> int:
    """A signed 64-bit number that every copy of a hand has, in any process, and no other hand.

    Given the played `hand`, the record need not have its events and cards yet.
    """
    play = play_of(record, hand)
    return digest((play, number_for(record, hand, play)))


def lasting_number(record: Record) -> str:
    """The site's number for a hand, or else one that is worked out from the hand itself."""
    return number_for(record, None, play_of(record, None))


def label_of(record: Record) -> str:
    return record.number or record.section or "1"


def play_of(record: Record, hand: Hand | None) -> bytes:
    """What everyone at the table saw, as far as all formats tell it alike."""
    unit = chip_size(record)
    stacks = [chips * unit for chips in record.stacks]
    for seat in record.unknown_stacks:
        stacks[seat] = 0
    moves = [
        event.cards or (event.seat, event.chips * unit, event.pot * unit)
        for event in (record.events or hand.log if hand else record.log)
        if FOLD <= event.code <= RAISE or event.code == BOARD
    ]
    return encode((stacks, moves))


def number_for(record: Record, hand: Hand | None, play: bytes) -> str:
    if own := site_number(record.number):
        return own
    when, cards = record.time, []
    if when and when.tzinfo and when.tzinfo is not UTC:
        when = when.astimezone(UTC)
    if not when or when.time() == MIDNIGHT:
        # With no clock, only the cards tell this walk from the first walk of another night.
        holes: Iterable[Iterable[int | None]] = record.holes
        if hand and not record.holes:
            holes = map(hand.hole, range(hand.players))
        shown = [
            event.cards for event in record.events or (hand.log if hand else ()) if event.cards
        ]
        cards = sorted({card for cards in (*holes, *shown) for card in cards if card is not None})
    label, names = label_of(record), record.names
    words = [label[:100] if label.isalnum() else letters_of(label)]
    words += map(letters_of, names if names and all(names) else record.players)
    payouts = [(seat, chips * chip_size(record)) for seat, chips in sorted(record.cash_outs)]
    second = when and (when.toordinal(), when.hour, when.minute, when.second)
    number = digest((play, words, payouts, second, cards))
    return str(FIRST_OF_OURS + number % (9 * FIRST_OF_OURS))


def site_number(text: str) -> str:
    """The digits of one such as GGPoker's RC3792551316. Shorter ones start again in each file."""
    start = len(text)
    while start and "0" <= text[start - 1] <= "9":
        start -= 1
    if not 8 <= len(text) - start <= 30 or start > 3:
        return ""
    return text[start:] if not start or (text.isascii() and text[:start].isalpha()) else ""


def chip_size(record: Record) -> float:
    """A chip, in the smallest part of one that any history counts."""
    return UNITS[record.decimals]


@lru_cache(maxsize=4096)
def letters_of(name: str) -> str:
    """A format may have to change a name's spaces and punctuation, or cut it short."""
    return "".join(filter(str.isalnum, name[:100]))


def digest(facts: tuple[object, ...]) -> int:
    hashed = NEW_DIGEST()
    hashed.update(encode(facts))
    number: int = SIGNED(hashed.digest())[0]
    return number
