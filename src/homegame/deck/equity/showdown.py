"""Who wins each part of a pot, in any game, and the tally of many such showdowns.

A *contest* is one ranking on one board, so a pot has one, two or four. Its winners are a bit for
each player, and none when nobody qualifies.
"""

from __future__ import annotations

from math import comb

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import MOST_HELD, MOST_ON_BOARD
    from homegame.deck.equity.spot import Spot
    from homegame.deck.evaluator import CARD_BIT, STRENGTH, SUIT_KEY, key_of, slot_of
    from homegame.deck.rankings.five_cards import PAIR, RANK_PAIRS, FiveCards
    from homegame.deck.rankings.ranking import Ranking

    CARD_OF = [0] * 67

# No two powers of two below 2**64 leave the same remainder by 67.
for _card in range(52):
    CARD_OF[CARD_BIT[_card] % 67] = _card


class Showdown:
    """One thread's working space."""

    if not cython.compiled:
        spot: Spot
        first: Ranking
        second: Ranking
        halves: int
        contests: int
        at_once: bool  # whether a ranking can take all of a player's cards as one set
        is_omaha: bool
        tables: list[Any]  # by half: Omaha's
        suited: list[bool]  # by half: whether a flush counts
        holes: list[int]  # by player
        pairs: list[list[int]]  # by player: each two of his ranks
        pair_count: int
        board: int
        row: int  # the board's, in Omaha's tables
        shift: int  # where a card set has the suit in which the board offers a flush, or -1
        best: int  # the strength of those who were last found to be ahead
        # By who wins: anything at all, by the first ranking, and by the second.
        takers: list[float]
        highs: list[float]
        lows: list[float]

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        scoring = self.spot.scoring
        self.first, self.second = scoring.first, scoring.second or scoring.first
        self.halves = len(scoring.rankings)
        self.contests = self.halves * self.spot.board_count
        cards = self.spot.hole_cards + self.spot.board_cards
        self.at_once = not scoring.use and cards <= min(self.first.at_once, self.second.at_once)
        self.is_omaha = _is_omaha(self.spot)
        if self.is_omaha:
            self.pair_count = self.spot.hole_cards * (self.spot.hole_cards - 1) // 2
            self._use_table(0, cython.cast(FiveCards, self.first))
            self._use_table(1, cython.cast(FiveCards, self.second))

    def _use_table(self, half: int, judge: FiveCards) -> None:
        self.tables[half], self.suited[half] = judge.two_and_five, judge.suits_count

    def take(self, player: int, hole: int) -> None:
        """Give a player his whole hand."""
        self.holes[player] = hole
        if self.is_omaha:
            if not cython.compiled:
                cards = [0] * MOST_HELD
            count = 0
            for one in range(_unpack(hole, cards)):
                for other in range(one):
                    self.pairs[player][count] = PAIR[cards[one] >> 2][cards[other] >> 2]
                    count += 1

    def lay(self, board: int) -> None:
        """Put down a whole board."""
        self.board = board
        if self.is_omaha:
            self.lay_ranks(key_of(board))
            shift = -1
            for suit in range(4):
                suited = SUIT_KEY[board >> 16 * suit & 0x1FFF] >> 32 & 0xFFFF
                shift += (16 * suit + 1) * (suited >= 3)
            self.shift = shift

    def lay_ranks(self, key: int) -> int:
        """Put down an Omaha board that offers no flush. Returns a number for its ranks."""
        number = STRENGTH[slot_of(key)]
        self.row, self.shift = RANK_PAIRS * number, -1
        return number

    def by_ranks(self, player: int, half: int) -> int:
        row = self.tables[half] + self.row
        best = 0
        for at in range(self.pair_count):
            best = max(best, row[self.pairs[player][at]])
        return best

    def flush(self, half: int, mine: int, theirs: int) -> int:
        """The best Omaha hand from a player's ranks in a suit, and three or more of the board's."""
        if not (self.suited[half] and mine & (mine - 1)):
            return 0
        if half:
            return cython.cast(FiveCards, self.second).add_suited(0, mine, 2, theirs)
        return cython.cast(FiveCards, self.first).add_suited(0, mine, 2, theirs)

    def strength(self, player: int, half: int) -> int:
        hole = self.holes[player]
        if not self.is_omaha:
            return self._judge(self.second, hole) if half else self._judge(self.first, hole)
        if self.shift < 0:
            return self.by_ranks(player, half)
        flush = self.flush(half, hole >> self.shift & 0x1FFF, self.board >> self.shift & 0x1FFF)
        return max(flush, self.by_ranks(player, half))

    def _judge(self, judge: Ranking, hole: int) -> int:
        if self.at_once:
            return judge.score(hole | self.board)
        if not cython.compiled:
            own, common = [0] * MOST_HELD, [0] * MOST_ON_BOARD
        held, shared = _unpack(hole, own), _unpack(self.board, common)
        return judge.best(own, held, common, shared, self.spot.scoring.use)

    def play(self, boards: Any, winners: Any) -> None:
        """Fill in the winners of each contest, among the hands that were taken."""
        for at in range(self.spot.board_count):
            self.lay(boards[at])
            for half in range(self.halves):
                winners[at * self.halves + half] = self.ahead(half)

    def ahead(self, half: int) -> int:
        best, ahead = 1, 0
        for player in range(self.spot.players):
            shown = self.strength(player, half)
            ahead = ahead * (shown <= best) | (shown >= best) << player
            best = max(best, shown)
        self.best = best
        return ahead

    def credit(self, winners: Any, weight: float) -> None:
        """Where nobody has a low, the high takes that half too, and is written in its place."""
        takers = 0
        for at in range(self.spot.board_count):
            contest = at * self.halves
            high = winners[contest]
            takers |= high
            self.highs[high] += weight
            if self.halves == 2:
                low = winners[contest + 1]
                takers |= low
                self.lows[low] += weight
                self.highs[high] += weight * (low == 0)
                winners[contest + 1] = low | high * (low == 0)
        self.takers[takers] += weight

    def totals(self) -> list[float]:
        """As `Spot.totals` lists them, with the lows."""
        players = self.spot.players
        sums = self.spot.totals(self.takers)
        highs, lows = self.spot.totals(self.highs), self.spot.totals(self.lows)
        for at in range(1 + 2 * players, 1 + 3 * players):
            sums[at] = (highs[at] + lows[at]) / self.contests
            sums[at + players] = lows[at] / self.contests
        return sums

    def seconds(self) -> float:
        """Roughly how long one core takes to judge one player in every contest."""
        if self.is_omaha:
            return self.contests * (6e-9 + 1e-9 * self.pair_count)
        held, shared, use = self.spot.hole_cards, self.spot.board_cards, self.spot.scoring.use
        seconds = 0.0
        for half in range(self.halves):
            judge = self.second if half else self.first
            if use:
                tries = comb(held, use) * comb(shared, judge.size - use)
            else:
                tries = comb(held + shared, min(judge.at_once, held + shared))
            seconds += tries * (8e-9 if isinstance(judge, FiveCards) else 6e-8)
        return self.spot.board_count * seconds


def _is_omaha(spot: Spot) -> bool:
    """Whether two hole cards play with three of five, under rankings that have tables for it."""
    scoring = spot.scoring
    for judge in scoring.first, scoring.second or scoring.first:
        if not isinstance(judge, FiveCards) or cython.cast(FiveCards, judge).flushes_hurt:
            return False
    return scoring.use == 2 and spot.board_cards == 5


def _unpack(cards: int, into: Any) -> int:
    """Write out a card set, and return its size."""
    count = 0
    while cards:
        into[count] = CARD_OF[(cards & ~(cards - 1)) % 67]
        cards &= cards - 1
        count += 1
    return count
