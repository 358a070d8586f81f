"""What a seat is told that it holds."""

import pytest

from homegame import cards, game
from homegame.table.showing import name_on


@pytest.mark.parametrize(
    ("name", "hole", "boards", "told"),
    [
        ("nlhe", "QhQd", ["Qs7c7d"], "Full house, queens full of sevens"),
        ("plo8", "AhAd2c9s", ["8s6c4d"], "Pair of aces; 8-6-4-2-A low"),
        ("plo8", "Ah2d8c8d", ["8s6c4d"], "Trips; 8-6 low"),
        ("plo", "AhAd2c9s", ["8s6c4d", "KsQc4h"], "Pair of aces / Pair of aces"),
        ("plo", "AhAd2c9s", ["8s6c4d", "AsQc4h"], "Pair / Trips"),
    ],
)
def test_hands_that_are_too_long_for_a_seat_go_by_their_kinds(name, hole, boards, told):
    variant = game(name, blinds=(1, 2), boards=len(boards))
    assert name_on(variant, cards(hole), [cards(board) for board in boards]) == told
