"""The strength of five to seven cards: 1 for 7-5-4-3-2, up to 7462 for a royal flush.

A *card set* is 64 bits: 16 for each suit, of which the low 13 say which ranks are held. Each
suit's ranks look up a *key*, and the four keys add up to everything that matters about the hand:

    bits  0-16   how many of each rank from two to eight, as digits in base 5
    bits 17-30   the same for nine to ace
    bits 32-47   how many cards there are
    bits 48-63   the strength of the flush, if there is one

Seven cards that hold a flush can hold nothing better, outside that suit. For the rest, the high
ranks choose a row and the low ranks a column of one table, which has no gaps.
The tables are built on import, in about a millisecond.
"""

from __future__ import annotations

import cython

from homegame.deck.notation import card_list

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS = len, list

    # Any byte may index this one: what is not a card adds nothing, so the count comes out short.
    CARD_BIT = [0] * 256
    SUIT_KEY = [0] * 8192
    ROW = [0] * 15625
    COLUMN = [0] * 78125
    SLOTS = 0  # the figure is in the .pxd
    STRENGTH = [0] * SLOTS
    FLUSH = [0] * 8192


def evaluate(cards: str | Iterable[int | str], /) -> int:
    """The strength of the best five of 5 to 7 cards, from 1 to 7462. The higher hand wins."""
    try:
        found = _strength_of_ints(cards)
        if found:
            return found
    except OverflowError:
        pass

    # Text, another kind of sequence, or a mistake to be named.
    hand = card_list(cards)
    if not 5 <= len(hand) <= 7:
        raise ValueError(f"a hand has 5 to 7 cards, not {len(hand)}")
    return _strength_of_ints(hand)


def strength(cards: Any, count: int) -> int:
    """For compiled callers: the strength of 5 to 7 cards that are known to be good."""
    held = 0
    for at in range(count):
        held |= CARD_BIT[cards[at]]
    return _look_up(key_of(held))


def strengths(cards: Any, rows: int, width: int, out: Any) -> int:
    """For compiled callers: rank rows of any bytes. Returns how many precede the first bad one."""
    # A width that the C compiler can see lets it unroll the loop over the cards.
    if width == 7:
        return _rank_rows(cards, rows, 7, out)
    return _rank_rows(cards, rows, 6, out) if width == 6 else _rank_rows(cards, rows, 5, out)


def find_winners(
    plain: Any, flushes: Any, hands: Any, players: int, deals: int, boards: Any, each: int, out: Any
) -> None:
    """For compiled callers: who wins, a bit a player, on `each` boards of several deals.

    The tables are a ranking's, laid out as STRENGTH and FLUSH are.
    Hands and boards are card sets, deal after deal: at most 10 hands a deal and 256 boards in all.
    Every step is a short loop of its own, which keeps many look-ups in flight.
    """
    if not cython.compiled:
        keys, shifts, flushy, best, shown = ([0] * 2560 for _ in range(5))
    count, flushy_count = deals * each, 0
    for deal in range(deals):
        for at in range(deal * each, deal * each + each):
            keys[at], shift = key_of(boards[at]), _flush_shift(boards[at])
            shifts[at], flushy[flushy_count] = shift, 256 * deal + at
            flushy_count += shift >= 0
    for deal in range(deals):
        for player in range(players):
            key = key_of(hands[deal * players + player])
            for at in range(deal * each, deal * each + each):
                shown[256 * player + at] = plain[slot_of(keys[at] + key)]
    for number in range(flushy_count):
        deal, at = flushy[number] >> 8, flushy[number] & 255
        for player in range(players):
            suited = (boards[at] | hands[deal * players + player]) >> shifts[at] & 0xFFFF
            flush = flushes[suited]
            shown[256 * player + at] = max(shown[256 * player + at], flush)
    for at in range(count):
        best[at] = out[at] = 0
    for player in range(players):
        for at in range(count):
            best[at] = max(best[at], shown[256 * player + at])
    for player in range(players):
        bit = 1 << player
        for at in range(count):
            out[at] |= bit if shown[256 * player + at] == best[at] else 0


def _flush_shift(board: int) -> int:
    """Where in a card set to find the suit of which a board has three or more, or else -1."""
    shift = -1
    for suit in range(4):
        shift += (16 * suit + 1) * (_count(SUIT_KEY[board >> 16 * suit & 0xFFFF]) >= 3)
    return shift


def tally_winners(
    table: Any,
    keys: Any,
    players: int,
    runouts: Any,
    ways: Any,
    count: int,
    real: Any,
    flushless: Any,
) -> None:
    """For compiled callers: add each runout's key to each player's, and credit its `ways`.

    Both tallies are indexed by who wins, a bit a player; `flushless` as if flushes did not count.
    """
    if players == 2:
        _tally(table, keys, 2, runouts, ways, count, real, flushless)
    elif players == 3:
        _tally(table, keys, 3, runouts, ways, count, real, flushless)
    else:
        _tally(table, keys, players, runouts, ways, count, real, flushless)


def _tally(
    table: Any,
    keys: Any,
    players: int,
    runouts: Any,
    ways: Any,
    count: int,
    real: Any,
    flushless: Any,
) -> None:
    for at in range(count):
        best = ahead = best_plain = ahead_plain = 0
        for player in range(players):
            flush = keys[player] >> 48
            plain = table[slot_of(keys[player] + runouts[at])]
            ahead = _join(ahead, best, max(flush, plain), player)
            best = max(best, flush, plain)
            ahead_plain = _join(ahead_plain, best_plain, plain, player)
            best_plain = max(best_plain, plain)
        real[ahead] += ways[at]
        flushless[ahead_plain] += ways[at]


def _join(ahead: int, best: int, shown: int, player: int) -> int:
    """Who is ahead once `player` has shown. It has no branch, since none could be predicted."""
    return ahead * (shown <= best) | (shown >= best) << player


def _rank_rows(cards: Any, rows: int, width: int, out: Any) -> int:
    """Two short loops over a block of rows keep more look-ups in flight than one long loop."""
    if not cython.compiled:
        keys = [0] * 2048
    for start in range(0, rows, 2048):
        block = min(rows - start, 2048)
        for row in range(block):
            held = 0
            for at in range(width):
                held |= CARD_BIT[cards[(start + row) * width + at]]
            keys[row] = key_of(held)
        for row in range(block):
            if _count(keys[row]) != width:
                return start + row
            out[start + row] = _look_up(keys[row])
    return rows


def _strength_of_ints(cards: Any) -> int:
    """The strength of a good hand in a list or tuple of ints, or 0 for anything else."""
    if type(cards) is not list and type(cards) is not tuple:
        return 0
    count = PySequence_Fast_GET_SIZE(cards)
    if not 5 <= count <= 7:
        return 0
    # Reading the items in place saves counting references to them, which doubles the speed.
    items = PySequence_Fast_ITEMS(cards)
    held = 0
    for at in range(count):
        if type(cython.cast(object, items[at])) is not int:
            return 0
        card: Any = cython.cast(object, items[at])
        if not 0 <= card < 52:
            return 0
        held |= CARD_BIT[card]
    key = key_of(held)
    return _look_up(key) if _count(key) == count else 0


def key_of(held: int) -> int:
    return (
        SUIT_KEY[held & 0xFFFF]
        + SUIT_KEY[held >> 16 & 0xFFFF]
        + SUIT_KEY[held >> 32 & 0xFFFF]
        + SUIT_KEY[held >> 48]
    )


def _count(key: int) -> int:
    return key >> 32 & 0xFFFF


def slot_of(key: int) -> int:
    return ROW[key >> 17 & 0x3FFF] + COLUMN[key & 0x1FFFF]


def _look_up(key: int) -> int:
    flush = key >> 48
    plain = STRENGTH[slot_of(key)]
    return flush if flush > plain else plain


def _build_keys() -> None:
    one = 1
    for card in range(52):
        CARD_BIT[card] = one << (16 * (card % 4) + card // 4)
    digit = 1
    for rank in range(13):
        if rank == 7:
            digit = one << 17
        for lower in range(1 << rank):
            SUIT_KEY[1 << rank | lower] = SUIT_KEY[lower] + digit + (one << 32)
        digit *= 5


def _rank_counts(first: int, last: int) -> list[list[int]]:
    """The keys of every way to hold ranks `first` to `last`, listed by how many cards it takes."""
    keys: list[list[int]] = [[0], [], [], [], [], [], [], []]
    for rank in range(first, last + 1):
        for size in range(7, 0, -1):
            for copies in range(1, min(size, 4) + 1):
                added = copies * SUIT_KEY[1 << rank]
                keys[size] += [key + added for key in keys[size - copies]]
    return keys


def _lay_out(lows: list[list[int]], highs: list[list[int]]) -> None:
    """Columns run from few cards to many, so each row is the run that makes 5 to 7 in all."""
    starts = [0]
    column = 0
    for keys in lows:
        for key in keys:
            COLUMN[key & 0x1FFFF] = column
            column += 1
        starts.append(column)
    used = 0
    for size in range(8):
        first, end = starts[max(5 - size, 0)], starts[8 - size]
        for key in highs[size]:
            ROW[key >> 17 & 0x3FFF] = used - first
            used += end - first


def _number_five_card_hands() -> None:
    """Count through the hands from worst to best. Sets of ranks compare as their bits do."""
    sets: list[list[int]] = [[], [], [], [], [], []]
    for ranks in range(8192):
        if _count(SUIT_KEY[ranks]) <= 5:
            sets[_count(SUIT_KEY[ranks])].append(ranks)
    straights = [0b1_0000_0000_1111] + [0b11111 << low for low in range(9)]
    unconnected = sorted(set(sets[5]).difference(straights))

    last = _number(0, unconnected, 1, [0], 0)  # high card
    last = _number(last, sets[1], 2, sets[3], 1)  # pair
    last = _number(last, sets[2], 2, sets[1], 1)  # two pair
    last = _number(last, sets[1], 3, sets[2], 1)  # three of a kind
    last = _number(last, straights, 1, [0], 0)
    before_flushes = last
    last = _number(last + len(unconnected), sets[1], 3, sets[1], 2)  # full house
    last = _number(last, sets[1], 4, sets[1], 1)  # four of a kind
    _number_flushes(before_flushes, unconnected)
    _number_flushes(last, straights)


def _number(last: int, mains: list[int], copies: int, rests: list[int], rest_copies: int) -> int:
    for main in mains:
        for rest in rests:
            if not main & rest:
                last += 1
                STRENGTH[slot_of(copies * SUIT_KEY[main] + rest_copies * SUIT_KEY[rest])] = last
    return last


def _number_flushes(last: int, flushes: list[int]) -> None:
    for ranks in flushes:
        last += 1
        FLUSH[ranks] = last


def extend_to_seven(plain: Any, flush: Any) -> None:
    """For compiled callers: fill in six and seven cards, in tables of the strengths of five."""
    _add_a_card(5, plain, flush)
    _add_a_card(6, plain, flush)


def _add_a_card(size: int, plain: Any, flush: Any) -> None:
    """A hand is as strong as the best hand that it holds with one card fewer."""
    for low_size in range(size + 1):
        for high in HIGHS[size - low_size]:
            for low in LOWS[low_size]:
                best = plain[slot_of(high + low)]
                for rank in range(13):
                    key = high + low + SUIT_KEY[1 << rank]
                    if not _has_five_alike(key, rank):
                        plain[slot_of(key)] = max(plain[slot_of(key)], best)
    for ranks in range(8192):
        if _count(SUIT_KEY[ranks]) == size:
            for rank in range(13):
                flush[ranks | 1 << rank] = max(flush[ranks | 1 << rank], flush[ranks])


def _has_five_alike(key: int, rank: int) -> bool:
    """Whether the digit of a rank that was just added to has carried."""
    digits = key & 0x1FFFF if rank < 7 else key & 0x7FFE0000
    step = SUIT_KEY[1 << rank] & 0x7FFFFFFF
    return digits // step % 5 == 0


def _build_tables() -> None:
    _lay_out(LOWS, HIGHS)
    _number_five_card_hands()
    extend_to_seven(STRENGTH, FLUSH)
    for ranks in range(8192):
        flush = FLUSH[ranks]
        SUIT_KEY[ranks] |= flush << 48


_build_keys()
LOWS, HIGHS = _rank_counts(0, 6), _rank_counts(7, 12)
_build_tables()
