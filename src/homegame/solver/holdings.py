"""What two cards have on a board, in the words that players sort a range by."""

from collections import Counter
from collections.abc import Sequence

from homegame.deck.evaluator import evaluate

HOLDINGS = (
    *("Full house or better", "Flush", "Straight", "Three of a kind", "Two pair", "Overpair"),
    *("Top pair", "Lower pair", "Flush draw", "Straight draw", "Ace high", "Nothing"),
)
# The least of each.
MADE = {
    "Full house or better": evaluate("2c2d2h3c3d"),
    "Flush": evaluate("7c5c4c3c2c"),
    "Straight": evaluate("Ac2d3c4c5c"),
}
ACE = 12
STRAIGHTS = [{(low + step) % 13 for step in range(5)} for low in range(-1, 9)]


def holding_of(hand: Sequence[int], board: Sequence[int]) -> str:
    """The first of `HOLDINGS` that fits. What the board has by itself does not count."""
    strength, shared = evaluate([*hand, *board]), Counter(card // 4 for card in board)
    if len(board) == 5 and strength == evaluate(board) and strength >= MADE["Straight"]:
        return "Nothing"
    if max(shared.values()) < 4:
        for name, least in MADE.items():
            if strength >= least:
                return name

    own = Counter(card // 4 for card in hand)
    paired = [rank for rank in own if own[rank] + shared[rank] > 1]
    if any(own[rank] + shared[rank] == 3 for rank in paired):
        return "Three of a kind"
    if len(paired) == 2:
        return "Two pair"
    if paired:
        top = max(shared)
        return "Overpair" if paired[0] > top else "Top pair" if paired[0] == top else "Lower pair"

    if len(board) < 5:
        suits = Counter(card % 4 for card in (*hand, *board))
        if any(suits[card % 4] == 4 for card in hand):
            return "Flush draw"
        if any(len(run - {*own, *shared}) == 1 and run & own.keys() for run in STRAIGHTS):
            return "Straight draw"
    return "Ace high" if ACE in own else "Nothing"
