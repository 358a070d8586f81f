"""What players call a hand, and which five cards make it, where the best of any five wins."""

from __future__ import annotations

from homegame.deck.evaluator import evaluate
from homegame.deck.notation import card_list
from homegame.deck.rankings.scoring import Scoring
from homegame.deck.rankings.words import kind_of

TYPE_CHECKING = False  # `typing` takes longer to import than all of this package.
if TYPE_CHECKING:
    from collections.abc import Iterable

ANY_FIVE = Scoring(("high",), hole_sizes=(1, 2, 3, 4, 5, 6, 7))


def describe(cards: str | Iterable[int | str]) -> str:
    """The kind of hand that 5 to 7 cards make: "Royal flush", "Two pair", "High card"..."""
    return kind_of(evaluate(cards))


def describe_fully(cards: str | Iterable[int | str]) -> str:
    """1 to 7 cards as a dealer would announce them: "Two pair, kings and sevens"."""
    hand = card_list(cards)
    if not 1 <= len(hand) <= 7:
        raise ValueError(f"a hand to describe has 1 to 7 cards, not {len(hand)}")
    return ANY_FIVE.describe(hand)


def best_five(cards: str | Iterable[int | str]) -> list[int]:
    """The five of 5 to 7 cards that count, with those that make the hand before the kickers.

    Between cards that would serve equally, the one given first is kept.
    """
    hand = card_list(cards)
    evaluate(hand)  # which refuses too few or too many
    return list(ANY_FIVE.rank(hand)[0].cards)
