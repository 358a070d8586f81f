"""The rankings by name. One of five cards needs only an `order`, and its words."""

from __future__ import annotations

from homegame.deck.evaluator import evaluate
from homegame.deck.notation import RANKS, cards
from homegame.deck.rankings.badugi import Badugi
from homegame.deck.rankings.five_cards import FiveCards
from homegame.deck.rankings.ranking import Ranking, matches, set_of_list
from homegame.deck.rankings.words import KINDS, full_name, in_order, kind_of, matched_kind, spelled

ACE, EIGHT = RANKS.index("A"), RANKS.index("8")


def ranks_of(hand: list[int]) -> set[int]:
    return {card // 4 for card in hand}


def is_suited(hand: list[int]) -> bool:
    return len({card % 4 for card in hand}) == 1


class High(FiveCards):
    name = "high"
    rule = "The best five cards win."
    lowest_straight = frozenset(map(RANKS.index, "A2345"))

    def __init__(self) -> None:
        super().__init__(usual=type(self) is High)

    def kind(self, hand: list[int]) -> str:
        if ranks_of(hand) == self.lowest_straight:
            return "Straight flush" if is_suited(hand) else "Straight"
        return kind_of(evaluate(hand)) if len(hand) == 5 else matched_kind(hand)

    def arrange(self, hand: list[int]) -> list[int]:
        return in_order(hand, ace_low=ranks_of(hand) == self.lowest_straight)

    def announce(self, hand: list[int]) -> tuple[str, str]:
        kind = self.kind(hand)
        return full_name(kind, hand), kind


class ShortDeck(High):
    name = "short-deck"
    rule = "A flush beats a full house, and A-6-7-8-9 is a straight."
    lowest_straight = frozenset(map(RANKS.index, "A6789"))
    promoted: tuple[str, ...] = ("Flush",)  # each goes above the kind that usually beats it

    def order(self, hand: list[int]) -> float:
        kind = self.kind(hand)
        place = list(KINDS).index(kind) - 1.5 * (kind in self.promoted)
        return (0 if ranks_of(hand) == self.lowest_straight else evaluate(hand)) - 1e5 * place


class ShortDeckTrips(ShortDeck):
    name = "short-deck-trips"
    rule = f"{ShortDeck.rule} Three of a kind beats a straight."
    promoted = ("Flush", "Three of a kind")


def announce_low(kind: str, hand: list[int]) -> tuple[str, str]:
    if kind != "High card":
        return full_name(kind, hand), kind
    return f"{spelled(hand)} low", f"{spelled(hand[:2])} low"


class AceToFive(FiveCards):
    name = "ace-to-five"
    rule = (
        "The lowest five cards win, so 5-4-3-2-A is best. Pairs count against you; straights and "
        "flushes do not."
    )

    def __init__(self) -> None:
        super().__init__(low=True, ace_low=True)

    def order(self, hand: list[int]) -> float | None:
        return -matches(set_of_list(hand), True)

    def arrange(self, hand: list[int]) -> list[int]:
        return in_order(hand, ace_low=True)

    def announce(self, hand: list[int]) -> tuple[str, str]:
        return announce_low(matched_kind(hand), hand)


class EightOrBetter(AceToFive):
    name = "eight-or-better"
    rule = "A low is five different ranks, eight or under, ace low, in any suits."
    every_hand_counts = False

    def order(self, hand: list[int]) -> float | None:
        low_ranks = [rank for rank in ranks_of(hand) if rank <= EIGHT or rank == ACE]
        return super().order(hand) if len(low_ranks) == 5 else None


class DeuceToSeven(FiveCards):
    name = "deuce-to-seven"
    rule = (
        "The worst poker hand wins, so 7-5-4-3-2 is best. Aces are high, and pairs, straights and "
        "flushes count against you."
    )

    def __init__(self) -> None:
        super().__init__(low=True)

    def as_high(self, hand: list[int]) -> float:
        if ranks_of(hand) != High.lowest_straight:
            return evaluate(hand)
        # It is no straight, but the lowest of the ace-highs.
        return evaluate(cards("Ac6c4c3c2c" if is_suited(hand) else "Ac6c4c3c2d")) - 0.5

    def order(self, hand: list[int]) -> float:
        return -self.as_high(hand)

    def arrange(self, hand: list[int]) -> list[int]:
        return in_order(hand)

    def announce(self, hand: list[int]) -> tuple[str, str]:
        whole = len(hand) == 5
        return announce_low(kind_of(int(self.as_high(hand))) if whole else matched_kind(hand), hand)


RANKINGS = {
    kind.name: kind
    for kind in (High, ShortDeck, ShortDeckTrips, AceToFive, EightOrBetter, DeuceToSeven, Badugi)
}
_BUILT: dict[str, Ranking] = {}


def ranking(name: str) -> Ranking:
    """Its tables are built at its first use."""
    if not isinstance(name, str) or name not in RANKINGS:
        raise ValueError(f"a ranking is one of {', '.join(RANKINGS)}, not {name!r}")
    return _BUILT.get(name) or _BUILT.setdefault(name, RANKINGS[name]())
