"""Badugi: the most cards of different ranks and suits, and then the lowest."""

from __future__ import annotations

from itertools import combinations

import cython

from homegame.deck.rankings.words import in_order, spelled

if not cython.compiled:
    from homegame.deck.rankings.ranking import Ranking, ranks_of_suit, set_of_list

SIZES = ("One card", "Two cards", "Three cards", "Badugi")


class Badugi(Ranking):
    name = "badugi"
    rule = (
        "Only cards of different ranks and suits play. Four beat any three, and then the lowest "
        "win: 4-3-2-A is best."
    )

    def __init__(self) -> None:
        Ranking.__init__(self, 4, True, True)
        self.at_once = 52

    def score(self, cards: int) -> int:
        return _one_a_suit(cards, 0, 0, 0)

    def arrange(self, cards: list[int]) -> list[int]:
        best = self.score(set_of_list(cards))
        for some in combinations(cards, best >> 13):
            if self.score(set_of_list(some)) == best:
                break
        return in_order(list(some), ace_low=True)

    def announce(self, cards: list[int]) -> tuple[str, str]:
        kind = SIZES[len(cards) - 1]
        return f"{kind}, {spelled(cards)}", kind


def _one_a_suit(cards: int, suit: int, chosen: int, count: int) -> int:
    """Each suit from this one on gives a card of a rank that is not yet `chosen`, or none."""
    if suit == 4:
        return count << 13 | 0x1FFF - chosen
    best = _one_a_suit(cards, suit + 1, chosen, count)
    ranks = ranks_of_suit(cards, suit, True) & ~chosen
    while ranks:
        lowest = ranks & -ranks
        ranks -= lowest
        best = max(best, _one_a_suit(cards, suit + 1, chosen | lowest, count + 1))
    return best
