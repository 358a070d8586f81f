"""What players call a hand, and which five cards make it."""

from __future__ import annotations

from homegame.deck.evaluator import evaluate
from homegame.deck.notation import RANK_NAMES, card_list

TYPE_CHECKING = False  # `typing` takes longer to import than all of this package.
if TYPE_CHECKING:
    from collections.abc import Iterable

# Each kind of hand, best first, with the strength of its weakest member.
KINDS = {
    "Royal flush": 7462,
    "Straight flush": 7453,
    "Four of a kind": 7297,
    "Full house": 7141,
    "Flush": 5864,
    "Straight": 5854,
    "Three of a kind": 4996,
    "Two pair": 4138,
    "Pair": 1278,
    "High card": 1,
}
_FULL_NAMES = {
    "Royal flush": "Royal flush",
    "Straight flush": "Straight flush, {top} high",
    "Four of a kind": "Four of a kind, {tops}",
    "Full house": "Full house, {tops} full of {seconds}",
    "Flush": "Flush, {top} high",
    "Straight": "Straight, {top} high",
    "Three of a kind": "Three of a kind, {tops}",
    "Two pair": "Two pair, {tops} and {seconds}",
    "Pair": "Pair of {tops}",
    "High card": "High card, {top}",
}
_FIVE, _ACE = 3, 12

# Hands of one strength have one name. This table is filled as they come up, to keep imports quick.
_ANNOUNCED: dict[int | tuple[int, ...], str] = {}


def kind_of(strength: int) -> str:
    """The name of the kind of hand that has this strength."""
    if 1 <= strength <= 7462:
        for kind, weakest in KINDS.items():
            if strength >= weakest:
                return kind
    raise ValueError(f"a strength is from 1 to 7462, not {strength}")


def describe(cards: str | Iterable[int]) -> str:
    """The kind of hand that 5 to 7 cards make: "Royal flush", "Two pair", "High card"..."""
    return kind_of(evaluate(cards))


def describe_fully(cards: str | Iterable[int]) -> str:
    """1 to 7 cards as a dealer would announce them: "Two pair, kings and sevens"."""
    hand = card_list(cards)
    if not 1 <= len(hand) <= 7:
        raise ValueError(f"a hand to describe has 1 to 7 cards, not {len(hand)}")
    if len(hand) < 5:
        ranks = tuple(sorted([card // 4 for card in hand]))
        if ranks not in _ANNOUNCED:
            in_order = [card // 4 for card in _in_order(hand)]
            _ANNOUNCED[ranks] = _announce(_short_kind(in_order), in_order)
        return _ANNOUNCED[ranks]
    strength = evaluate(hand)
    if strength not in _ANNOUNCED:
        _ANNOUNCED[strength] = _announce(kind_of(strength), [c // 4 for c in best_five(hand)])
    return _ANNOUNCED[strength]


def _announce(kind: str, ranks: list[int]) -> str:
    top = ranks[0]
    second = next((rank for rank in ranks if rank != top), top)
    return _FULL_NAMES[kind].format(top=RANK_NAMES[top], tops=_plural(top), seconds=_plural(second))


def best_five(cards: str | Iterable[int]) -> list[int]:
    """The five of 5 to 7 cards that count, with those that make the hand before the kickers.

    Between cards that would serve equally, the one given first is kept.
    """
    hand = card_list(cards)
    best = evaluate(hand)
    for at in reversed(range(len(hand))):
        without = hand[:at] + hand[at + 1 :]
        if len(hand) > 5 and evaluate(without) == best:
            hand = without
    hand = _in_order(hand)
    if kind_of(best).startswith("Straight") and (hand[0] // 4, hand[1] // 4) == (_ACE, _FIVE):
        hand.append(hand.pop(0))
    return hand


def _in_order(hand: list[int]) -> list[int]:
    ranks = [card // 4 for card in hand]
    return sorted(hand, key=lambda card: (-ranks.count(card // 4), -(card // 4)))


def _short_kind(ranks: list[int]) -> str:
    """Fewer than five cards, given in order, can only match ranks."""
    most = ranks.count(ranks[0])
    if most == 2 and len(ranks) == 4 and ranks[2] == ranks[3]:
        return "Two pair"
    return ("High card", "Pair", "Three of a kind", "Four of a kind")[most - 1]


def _plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return name + ("es" if name == "six" else "s")
