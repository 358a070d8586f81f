"""A ranking of five-card hands, as tables that are worked out from its `order`.

They are laid out as the evaluator's are: one by the ranks of five to seven cards, and one by the
ranks held in a suit. Omaha has two more, by two hole cards and three or five of the board.
"""

from __future__ import annotations

from itertools import combinations_with_replacement

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.evaluator import (
        FLUSH,
        SLOTS,
        STRENGTH,
        SUIT_KEY,
        extend_to_seven,
        key_of,
        slot_of,
    )
    from homegame.deck.memory import Memory
    from homegame.deck.rankings.ranking import Ranking, set_of, set_of_list

    RANK_PAIRS = RANK_TRIPLES = 0  # the figures are in the .pxd
    # Two or three ranks, in any order, as one number.
    PAIR = [[0] * 13] * 13
    TRIPLE = [PAIR] * 13


class FiveCards(Ranking):
    plain: Any
    flush: Any  # 0 where being suited changes nothing
    two_and_three: Any
    two_and_five: Any  # a board's row is its usual strength, which no other five ranks have
    suits_count: bool
    flushes_hurt: bool

    def __init__(self, low: bool = False, ace_low: bool = False, usual: bool = False) -> None:
        """The `usual` order is the evaluator's, whose tables are already there."""
        Ranking.__init__(self, 5, low, ace_low)
        self.memory = Memory()
        if usual:
            self.plain, self.flush, self.suits_count = STRENGTH, FLUSH, True
        else:
            self.plain, self.flush = self.memory.strengths(SLOTS), self.memory.strengths(8192)
            self.number_hands()
        # Where a flush is bad, more cards offer ways round it that no table can see.
        self.at_once = 5 if self.flushes_hurt else 7

    def order(self, cards: list[int]) -> float | None:
        """Any number that is higher for a better hand, or None if this one does not qualify."""
        raise NotImplementedError

    def number_hands(self) -> int:
        plain, suited = {}, {}
        for five in combinations_with_replacement(range(13), 5):
            if five[0] != five[4]:
                hand = [4 * rank + at % 4 for at, rank in enumerate(five)]
                worth = plain[set_of_list(hand)] = self.order(hand)
                hand = [4 * rank for rank in five]
                if len(set(five)) == 5 and (flushed := self.order(hand)) != worth:
                    suited[set_of_list(hand)] = flushed
                    self.flushes_hurt |= flushed is None or (worth is not None and flushed < worth)
        worths = sorted({w for w in (*plain.values(), *suited.values()) if w is not None})
        strengths: dict[float | None, int] = {w: nth + 1 for nth, w in enumerate(worths)}
        for cards, worth in plain.items():
            self.plain[slot_of(key_of(cards))] = strengths.get(worth, 0)
        for ranks, worth in suited.items():
            self.flush[ranks] = strengths[worth]
        self.suits_count = bool(suited)
        extend_to_seven(self.plain, self.flush)
        return 0

    def prepare_two_and_three(self) -> None:
        if self.two_and_three or self.flushes_hurt:
            return
        self.two_and_three = self.memory.strengths(RANK_TRIPLES * RANK_PAIRS)
        for a, b, c in combinations_with_replacement(range(13), 3):
            key = SUIT_KEY[1 << a] + SUIT_KEY[1 << b] + SUIT_KEY[1 << c]
            for high in range(13):
                for low in range(high + 1):
                    if not a == c == high == low:
                        self.two_and_three[RANK_PAIRS * TRIPLE[a][b][c] + PAIR[high][low]] = (
                            self.plain[slot_of(key + SUIT_KEY[1 << high] + SUIT_KEY[1 << low])]
                        )
        self.two_and_five = self.memory.strengths(7463 * RANK_PAIRS)
        for five in combinations_with_replacement(range(13), 5):
            if five[0] != five[4]:
                self.prepare_board(five)

    def prepare_board(self, five: tuple[int, ...]) -> None:
        if not cython.compiled:
            ranks = [0] * 5
        key = 0
        for a in range(5):
            ranks[a] = five[a]
            key += SUIT_KEY[1 << ranks[a]]
        row = self.two_and_five + RANK_PAIRS * STRENGTH[slot_of(key)]
        for a in range(5):
            for b in range(a):
                for c in range(b):
                    made = self.two_and_three + RANK_PAIRS * TRIPLE[ranks[a]][ranks[b]][ranks[c]]
                    for pair in range(RANK_PAIRS):
                        row[pair] = max(row[pair], made[pair])

    def score(self, cards: int) -> int:
        plain: int = self.plain[slot_of(key_of(cards))]
        flush = 0
        for suit in range(4):
            flush |= self.flush[cards >> 16 * suit & 0x1FFF]
        return flush if flush > plain or (flush and self.flushes_hurt) else plain

    def best(self, hole: Any, held: int, board: Any, shared: int, use: int) -> int:
        if use != 2 or not self.two_and_three:
            return Ranking.best(self, hole, held, board, shared, use)
        mine, theirs = set_of(hole, held), set_of(board, shared)
        best = self.best_flush(mine, theirs)
        if shared == 5:
            row = self.two_and_five + RANK_PAIRS * STRENGTH[slot_of(key_of(theirs))]
            return max(best, _best_in_row(row, hole, held))
        for a in range(shared):
            for b in range(a):
                for c in range(b):
                    triple = TRIPLE[board[a] >> 2][board[b] >> 2][board[c] >> 2]
                    row = self.two_and_three + RANK_PAIRS * triple
                    best = max(best, _best_in_row(row, hole, held))
        return best

    def best_flush(self, hole: int, board: int) -> int:
        """A board has three cards of at most one suit. Finding it takes no branch."""
        mine = theirs = 0
        for suit in range(4):
            is_flushy = SUIT_KEY[board >> 16 * suit & 0x1FFF] >> 32 & 0xFFFF >= 3
            mine += is_flushy * (hole >> 16 * suit & 0x1FFF)
            theirs += is_flushy * (board >> 16 * suit & 0x1FFF)
        if not mine & (mine - 1):
            return 0
        is_five = SUIT_KEY[mine | theirs] >> 32 & 0xFFFF == 5  # as most are, which leaves no choice
        return self.flush[mine | theirs] if is_five else self.add_suited(0, mine, 2, theirs)

    def add_suited(self, chosen: int, ranks: int, wanted: int, board: int) -> int:
        """Try every way of adding `wanted` of these `ranks`, and then three of the `board`."""
        if not wanted:
            return self.add_suited(chosen, board, 3, 0) if board else self.flush[chosen]
        best = 0
        while ranks:
            lowest = ranks & -ranks
            ranks -= lowest
            best = max(best, self.add_suited(chosen | lowest, ranks, wanted - 1, board))
        return best


def _best_in_row(row: Any, hole: Any, held: int) -> int:
    best = 0
    for a in range(held):
        for b in range(a):
            best = max(best, row[PAIR[hole[a] >> 2][hole[b] >> 2]])
    return best


def _number_ranks() -> None:
    for a in range(13):
        for b in range(13):
            PAIR[a][b] = max(a, b) * (max(a, b) + 1) // 2 + min(a, b)
    for a in range(13):
        for b in range(13):
            for c in range(13):
                high, low = max(a, b, c), min(a, b, c)
                middle = a + b + c - high - low
                TRIPLE[a][b][c] = high * (high + 1) * (high + 2) // 6 + PAIR[middle][low]


_number_ranks()
