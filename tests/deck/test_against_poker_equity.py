"""poker-equity comes with the `bench` extra."""

import random

import pytest

from homegame import card_text, equity, game

poker_equity = pytest.importorskip("poker_equity")


@pytest.mark.parametrize(
    ("name", "theirs", "held", "shown"),
    [
        ("plo", "omaha", 4, 3),
        ("plo8", "omaha_hi_lo", 4, 3),
        ("plo6", "omaha_six", 6, 3),
        ("big-o", "omaha_five_hi_lo", 5, 3),
        ("courchevel", "courchevel", 5, 1),
        ("short-deck", "short_deck", 2, 3),
        ("stud", "stud", 6, 0),
        ("stud8", "stud_hi_lo", 6, 0),
        ("razz", "razz", 6, 0),
        ("draw", "five_card_draw", 4, 0),
        ("27-single", "deuce_seven", 4, 0),
        ("badugi", "badugi", 3, 0),
    ],
)
def test_exact_equity_agrees(name, theirs, held, shown):
    rng, pack = random.Random(name), range(52 - game(name).pack, 52)
    for players in 2, 3, 3:
        dealt = rng.sample(pack, players * held + shown + 2)
        hands = [card_text(dealt[at * held : (at + 1) * held]) for at in range(players)]
        board, dead = card_text(dealt[players * held : -2]), card_text(dealt[-2:])
        odds = equity(hands, board, dead, game=name, exact=True)
        found = poker_equity.exact_from_text(theirs, hands, board, dead)["players"]
        assert odds.shares == pytest.approx([player["equity"] for player in found], abs=1e-9)
        assert odds.scoop == pytest.approx([player["scoop"] for player in found], abs=1e-9)
