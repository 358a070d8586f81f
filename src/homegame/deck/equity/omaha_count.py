"""Exact Omaha equity between known hands, without visiting every board.

As in hold'em's count, each set of ranks that can come is played once, as if there were no flushes.
A low depends on nothing else. Then the boards that give somebody a flush are visited by their ranks
in its suit and out of it, and where the flush wins, their credit is moved.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import MOST_HALVES
    from homegame.deck.equity.showdown import Showdown
    from homegame.deck.equity.spot import Spot, bit_count, choose
    from homegame.deck.evaluator import CARD_BIT, SUIT_KEY, key_of
    from homegame.deck.memory import Memory
    from homegame.deck.rankings.ranking import ranks_of_suit

NO_SUIT = 4


def can_count_by_ranks(spot: Spot) -> bool:
    """With one card to come or none, there is nothing to save."""
    known = bit_count(spot.known) == spot.players * spot.hole_cards
    return known and spot.board_count == 1 and spot.to_come[0] > 1 and Showdown(spot).is_omaha


class OmahaPass:
    """All of a spot's boards. They take too little time to divide up or to stop."""

    if not cython.compiled:
        spot: Spot
        showdown: Showdown
        memory: Memory
        suit: int  # of the flushes that are being counted
        left: list[int]  # by rank: the cards outside that suit that can come
        # By a board's ranks and by half, without flushes: the best strength, and who has it.
        best: Any
        ahead: Any
        # By half, with the ranks in the suit that are in hand: the best flush, and who has it.
        flush: list[int]
        flushing: list[int]

    def __init__(self, spot: Spot) -> None:
        self.spot, self.showdown, self.memory = spot, Showdown(spot), Memory()
        self.best = self.memory.strengths(7463 * MOST_HALVES)
        self.ahead = self.memory.strengths(7463 * MOST_HALVES)
        for player in range(self.spot.players):
            self.showdown.take(player, self.spot.held[player])

    def matchups(self) -> float:
        return 1

    def seconds(self) -> float:
        """Roughly how long this takes on one core. It depends on the question alone."""
        boards = choose(12 + self.spot.to_come[0], self.spot.to_come[0])
        return boards * (self.spot.players * self.showdown.seconds() + 1e-7)

    def count(self, start: int, stop: int) -> list[float]:
        """The totals, as `Spot.totals` lists them. Other threads may run."""
        with cython.nogil:
            self._count(NO_SUIT)
            for suit in range(4):
                self._count(suit)
        return self.showdown.totals()

    def stop(self) -> None:
        pass

    def _count(self, suit: int) -> None:
        self.suit = suit
        seen, board, to_come = (
            self.spot.gone | self.spot.known,
            self.spot.boards[0],
            self.spot.to_come[0],
        )
        for rank in range(13):
            self.left[rank] = 0
            for other in range(4):
                self.left[rank] += other != suit and not seen & CARD_BIT[4 * rank + other]
        if suit == NO_SUIT:
            self._deal_ranks(key_of(board), 0, to_come, 1)
            return
        free, shown = 0x1FFF & ~ranks_of_suit(seen, suit, False), ranks_of_suit(board, suit, False)
        for suited in range(max(3 - bit_count(shown), 0), to_come + 1):
            self._deal_suited(key_of(board), shown, free, suited, to_come - suited)

    def _deal_suited(self, key: int, dealt: int, free: int, more: int, others: int) -> None:
        """Add `more` of the suit's `free` ranks in every way, and then `others` outside it."""
        if not more:
            if self._find_flushes(dealt):
                self._deal_ranks(key, 0, others, 1)
            return
        while free:
            lowest = free & -free
            free -= lowest
            self._deal_suited(key + SUIT_KEY[lowest], dealt | lowest, free, more - 1, others)

    def _find_flushes(self, on_board: int) -> bool:
        anyone = 0
        for half in range(self.showdown.halves):
            best, ahead = 1, 0
            for player in range(self.spot.players):
                mine = ranks_of_suit(self.spot.held[player], self.suit, False)
                shown = self.showdown.flush(half, mine, on_board)
                ahead = ahead * (shown <= best) | (shown >= best) << player
                best = max(best, shown)
            self.flush[half], self.flushing[half] = best, ahead
            anyone |= ahead
        return anyone != 0

    def _deal_ranks(self, key: int, lowest: int, more: int, ways: int) -> None:
        if not more:
            if self.suit == NO_SUIT:
                self._play_ranks(key, ways)
            else:
                self._play_flush(key, ways)
            return
        for rank in range(lowest, 13):
            choices = ways
            for copies in range(1, min(more, self.left[rank]) + 1):
                choices = choices * (self.left[rank] - copies + 1) // copies
                added = copies * SUIT_KEY[1 << rank]
                self._deal_ranks(key + added, rank + 1, more - copies, choices)

    def _play_ranks(self, key: int, ways: int) -> None:
        if not cython.compiled:
            winners = [0] * MOST_HALVES
        place = MOST_HALVES * self.showdown.lay_ranks(key)
        for half in range(self.showdown.halves):
            winners[half] = self.ahead[place + half] = self.showdown.ahead(half)
            self.best[place + half] = self.showdown.best
        self.showdown.credit(winners, ways)

    def _play_flush(self, key: int, ways: int) -> None:
        if not cython.compiled:
            credited, real = [0] * MOST_HALVES, [0] * MOST_HALVES
        place = MOST_HALVES * self.showdown.lay_ranks(key)
        for half in range(self.showdown.halves):
            best, flush = self.best[place + half], self.flush[half]
            credited[half] = self.ahead[place + half]
            real[half] = credited[half] * (flush <= best) | self.flushing[half] * (flush >= best)
        self.showdown.credit(credited, -ways)
        self.showdown.credit(real, ways)
