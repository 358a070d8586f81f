"""What every ranking has in common: finding the best hand among a player's cards and the board.

A *strength* is higher for the better hand, also where the lowest cards win. It is 0 for a hand
that does not qualify. Cards are given as arrays or as the evaluator's card sets.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from collections.abc import Iterable
    from typing import Any

    from homegame.deck.capacities import MOST_HELD, MOST_ON_BOARD
    from homegame.deck.evaluator import CARD_BIT


class Ranking:
    size: int  # the cards in a hand
    at_once: int  # the most cards in which `score` can find the best hand
    low: bool
    ace_low: bool

    name = ""
    rule = ""  # what wins, in a sentence
    every_hand_counts = True

    def __init__(self, size: int, low: bool, ace_low: bool) -> None:
        self.size = self.at_once = size
        self.low, self.ace_low = low, ace_low
        self.announced: dict[int, tuple[str, str]] = {}  # by strength, as they come up

    def arrange(self, cards: list[int]) -> list[int]:
        """Those of a hand's cards that count, in the order in which they are compared."""
        raise NotImplementedError

    def announce(self, cards: list[int]) -> tuple[str, str]:
        """The name and the kind of an arranged hand, which may still be short of cards."""
        raise NotImplementedError

    def score(self, cards: int) -> int:
        """The strength of a set of `size` to `at_once` cards."""
        return 0

    def best(self, hole: Any, held: int, board: Any, shared: int, use: int) -> int:
        """The strength of the best hand with exactly `use` hole cards, or with any if that is 0."""
        if use:
            return self.choose(0, hole, held, use, board, shared, self.size - use)
        if held + shared <= self.at_once:
            return self.score(set_of(hole, held) | set_of(board, shared))
        if not cython.compiled:
            cards = [0] * (MOST_HELD + MOST_ON_BOARD)
        for at in range(held + shared):
            cards[at] = hole[at] if at < held else board[at - held]
        return self.choose(0, cards, held + shared, self.at_once, cards, 0, 0)

    def choose(
        self,
        chosen: int,
        cards: Any,
        count: int,
        wanted: int,
        others: Any,
        other_count: int,
        others_wanted: int,
    ) -> int:
        """Try every way of adding `wanted` of `cards`, and then `others_wanted` of `others`."""
        if not wanted:
            if others_wanted:
                return self.choose(chosen, others, other_count, others_wanted, others, 0, 0)
            return self.score(chosen)
        best = 0
        for at in range(wanted - 1, count):
            more = chosen | CARD_BIT[cards[at]]
            best = max(
                best, self.choose(more, cards, at, wanted - 1, others, other_count, others_wanted)
            )
        return best

    def showing(self, cards: int) -> int:
        """How a few cards compare with as many others. Straights and flushes do not count."""
        matched = matches(cards, self.ace_low)
        return -matched if self.low else matched


def set_of(cards: Any, count: int) -> int:
    bits = 0
    for at in range(count):
        bits |= CARD_BIT[cards[at]]
    return bits


def set_of_list(cards: Iterable[int]) -> int:
    bits = 0
    for card in cards:
        bits |= CARD_BIT[card & 63]
    return bits


def ranks_of_suit(cards: int, suit: int, ace_low: bool) -> int:
    """A bit for each rank, from the two or else from the ace."""
    cards = cards >> 16 * suit & 0x1FFF
    return (cards << 1 & 0x1FFF | cards >> 12) if ace_low else cards


def matches(cards: int, ace_low: bool) -> int:
    """Orders sets of equally many cards by their pairs, trips and quads, and then by rank."""
    one = two = three = four = 0
    for suit in range(4):
        ranks = ranks_of_suit(cards, suit, ace_low)
        four |= three & ranks
        three |= two & ranks
        two |= one & ranks
        one |= ranks
    most = four or three or two
    kind = 6 if four else 4 + (two != three) if three else (two != 0) + (two & (two - 1) != 0)
    return kind << 26 | most << 13 | one & ~most
