"""The words for hands, and the order in which their cards are read out."""

from __future__ import annotations

from homegame.deck.notation import RANK_NAMES, RANKS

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


def kind_of(strength: int) -> str:
    """The name of the kind of hand that has this strength."""
    if 1 <= strength <= 7462:
        for kind, weakest in KINDS.items():
            if strength >= weakest:
                return kind
    raise ValueError(f"a strength is from 1 to 7462, not {strength}")


def in_order(cards: list[int], ace_low: bool = False) -> list[int]:
    """Those that match come first, and then the highest."""
    ranks = [card // 4 for card in cards]
    return sorted(cards, key=lambda card: (-ranks.count(card // 4), -((card // 4 + ace_low) % 13)))


def matched_kind(cards: list[int]) -> str:
    """The kind of hand that cards in order make, if straights and flushes do not count."""
    ranks = [card // 4 for card in cards]
    most = ranks.count(ranks[0])
    if most > 1 and len(ranks) > most + 1 and ranks[most] == ranks[most + 1]:
        return "Two pair" if most == 2 else "Full house"
    return ("High card", "Pair", "Three of a kind", "Four of a kind")[most - 1]


def full_name(kind: str, cards: list[int]) -> str:
    """Cards in order, as a dealer would announce them."""
    top = cards[0] // 4
    second = next((card // 4 for card in cards if card // 4 != top), top)
    return _FULL_NAMES[kind].format(top=RANK_NAMES[top], tops=_plural(top), seconds=_plural(second))


def spelled(cards: list[int]) -> str:
    """Lows are known by their ranks: "8-6-4-2-A"."""
    return "-".join([RANKS[card // 4].replace("T", "10") for card in cards])


def _plural(rank: int) -> str:
    name = RANK_NAMES[rank]
    return name + ("es" if name == "six" else "s")
