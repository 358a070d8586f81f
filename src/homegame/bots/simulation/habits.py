"""Which cards an ordinary player keeps. This is quick enough to decide every imagined draw."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.capacities import MOST_HELD
    from homegame.deck.rankings.ranking import Ranking, set_of_list
    from homegame.deck.rankings.scoring import Scoring

# For a low: the highest card worth keeping, counted from the lowest rank, which is 0.
LOW_ENOUGH = 6
PAIRED, FLUSH_DRAW = 256, 128


class Habits:
    """They follow from the ranking of the first half of the pot, by trying a few hands on it."""

    scoring: Scoring
    judge: Ranking
    suits_clash: bool
    pat: list[int]  # the least strength to stand on: before the last draw, and at it

    def __init__(self, scoring: Scoring) -> None:
        if scoring is None or scoring.first is None:
            raise TypeError("habits need a game's scoring")
        self.scoring, self.judge = scoring, scoring.first
        self.suits_clash = self.judge.low and self.rough_low(6, 3) < self.rough_low(6, 4)
        if not self.judge.low:
            aces_and_kings = set_of_list([51, 50, 47, 46, 43])
            self.pat[0] = self.pat[1] = self.judge.score(aces_and_kings) + 1
        elif self.suits_clash:
            self.pat[0], self.pat[1] = self.rough_low(10, 4), self.rough_low(12, 4)
        else:
            self.pat[0], self.pat[1] = self.rough_low(7, 4), self.rough_low(8, 4)

    def rough_low(self, top: int, suits: int) -> int:
        """The worst unpaired hand with this top card that is no straight."""
        ranks = [top, top - 1, top - 2, top - 3, top - 5][: self.judge.size]
        cards = [4 * ((rank + 12 * self.judge.ace_low) % 13) for rank in ranks]
        return self.judge.score(set_of_list([cards[at] + at % suits for at in range(len(cards))]))

    def arrange(self, hand: Any, held: int, board: Any, shared: int, draws: int) -> int:
        """Put the best cards to keep first. Return how many to keep with this many draws left."""
        if self.judge.low:
            wanted = self.arrange_for_low(hand, held, board, shared, draws == 1)
        else:
            wanted = self.arrange_for_high(hand, held, board, shared)
            if wanted == 3:
                return wanted  # three of a kind is strong, and still draws
        if not draws or not self.scoring.is_whole(held, shared):
            return wanted
        made = self.judge.best(hand, held, board, shared, self.scoring.use)
        return held if made >= self.pat[draws == 1] else wanted

    def arrange_for_low(self, hand: Any, held: int, board: Any, shared: int, last: bool) -> int:
        """Low cards first, and after them any that pair, or clash, with a lower one."""
        if not cython.compiled:
            worth = [0] * MOST_HELD
        for at in range(held):
            rank = hand[at] >> 2
            worth[at] = -((rank + 1) % 13 if self.judge.ace_low else rank)
        sort_by(worth, hand, held)
        ranks = suits = wanted = 0
        for at in range(shared):
            ranks |= 1 << (board[at] >> 2)
        for at in range(held):
            rank, suit = hand[at] >> 2, hand[at] & 3
            if ranks >> rank & 1 or (self.suits_clash and suits >> suit & 1):
                worth[at] -= PAIRED
            else:
                ranks, suits = ranks | 1 << rank, suits | 1 << suit
                wanted += -worth[at] <= LOW_ENOUGH + last
        sort_by(worth, hand, held)
        # Low cards that are not good enough to stand on make a straight or a flush.
        return min(wanted, self.judge.size - 1)

    def arrange_for_high(self, hand: Any, held: int, board: Any, shared: int) -> int:
        """Pairs, then four to a flush, then high and suited cards."""
        if not cython.compiled:
            worth = [0] * MOST_HELD
        paired = flushing = 0
        for at in range(held):
            rank, suit = hand[at] >> 2, hand[at] & 3
            copies = suited = 0
            for other in range(held + shared):
                card = hand[other] if other < held else board[other - held]
                copies += card >> 2 == rank
                suited += card & 3 == suit
            worth[at] = 4 * rank + 5 * suited + PAIRED * (copies - 1) + FLUSH_DRAW * (suited >= 4)
            paired += copies > 1
            flushing += suited >= 4
        sort_by(worth, hand, held)
        return paired or flushing or 1


def sort_by(worth: list[int], cards: Any, count: int) -> None:
    """Both arrays, with the highest worth first."""
    for end in range(1, count):
        at, value, card = end, worth[end], cards[end]
        while at and worth[at - 1] < value:
            worth[at], cards[at] = worth[at - 1], cards[at - 1]
            at -= 1
        worth[at], cards[at] = value, card
