import os
import random
from itertools import combinations

import numpy as np
import pytest

from benchmarks.bots.released import package, retell
from benchmarks.bots.search.cards import DEALT_TOP, DISCARDS, STRAIGHT, TWO_PAIR
from benchmarks.bots.search.deals import Table
from benchmarks.bots.search.forest import Forest
from benchmarks.bots.search.hunt import halve, replay
from benchmarks.bots.search.kinds import NIT, changed, first_players, regular
from benchmarks.bots.search.player import player, rule
from homegame import Hand, cards
from homegame.bots import make_bot, match
from homegame.bots.plans import TRAINED_GAMES
from tests.rules.random_hands import play, stacked


def test_the_nit_goes_all_in_with_jacks_or_better_and_ace_king():
    for hole in list(combinations(range(52), 2))[::3]:
        low, high = (card // 4 for card in hole)
        rest = [card for card in range(52) if card not in hole]
        hand = Hand(TRAINED_GAMES["nlhe"], [10_000] * 2, deck=[rest[0], hole[0], rest[1], hole[1]])
        shoves = low == high >= 9 or (low, high) == (11, 12)
        assert NIT.act(hand.view(1)).amount == 10_000 * shoves


def test_draw_hands_are_ranked_by_the_known_counts():
    assert (DEALT_TOP[[STRAIGHT, TWO_PAIR]] * 2_598_960).round().tolist() == [19_716, 198_180]


@pytest.mark.parametrize(
    ("hole", "thrown"),
    [
        ("9s9hAd4c2d", ["2d4cAd", "2d4cAd", "2d4c", "2d", ""]),
        ("Ks2h5h9hJh", ["2h5h9hJh", "Ks", "2h5h9h", "Ks", ""]),
        ("5s6h7d8c9d", [""] * 5),
    ],
)
def test_each_way_to_draw(hole, thrown):
    view = play(stacked(TRAINED_GAMES["draw"], [1000] * 2, [hole, "3c3d3hTsQc"]), "c c").view(0)
    made = [list(player(rule(style)).act(view).cards) for style in DISCARDS]
    assert made == [list(cards(text)) for text in thrown]


def test_a_player_prints_as_the_code_that_makes_him():
    rng, known = random.Random(1), list(first_players(draws=True))
    for each in known[::5]:
        for _ in range(10):
            each = changed(each, rng, True, known)
        assert eval(str(each)) == each


@pytest.mark.parametrize("game", ["nlhe", "draw"])
def test_the_forest_agrees_with_a_plain_match(game):
    challenger = player(*regular(size="1/3 pot"))
    (find,) = replay([challenger], Table(TRAINED_GAMES[game], 3, 10), "caller", [1], deals=700)
    score = match([challenger, "caller", "caller"], game, 3000, stack=10, seed=1).players[0]
    assert find.wins
    assert abs(find.bb_per_100 - score.bb_per_100) < np.hypot(find.ci95, score.ci95)


def test_the_search_finds_that_a_station_pays_off_big_bets():
    table = Table(TRAINED_GAMES["nlhe"], 2, 50)
    best = halve(Forest(table, "caller", 1), list(first_players(False))[:40], 3, deadline=0)[0]
    assert replay([best], table, "caller", [2])[0].bb_per_100 > 200


SNOW = player(rule("stand pat"), rule("2 pots", raises="0"), rule("2 pots", top="1%"))
CHECK_RAISE = player(rule("all-in", raises="1", price="20%..42%"), rule("call", top="3.1%"))
STATION = player(
    rule("2/3 pot", top="1.5%"),
    rule("2/3 pot", round="1", raises="0", top="21%"),
    rule("least", raises="0", top="17%"),
    rule("call", price="free..42%"),
    rule("keep a kicker"),
)


@pytest.mark.parametrize(
    ("seats", "stack", "finds"),
    [
        (2, 5, [player(rule("all-in")), CHECK_RAISE]),
        (2, 40, [SNOW, STATION, player(rule("stand pat"), rule("5 pots", raises="0"))]),
        (3, 5, [SNOW]),
        (6, 100, [NIT]),
    ],
)
def test_players_who_have_beaten_hard_at_draw_lose(seats, stack, finds):
    for find in replay(finds, Table(TRAINED_GAMES["draw"], seats, stack), "hard", [1], deals=250):
        assert find.bb_per_100 < 0, find.player


@pytest.mark.skipif("HOMEGAME_RELEASED" not in os.environ, reason="it takes minutes to build")
@pytest.mark.parametrize("game", TRAINED_GAMES.values())
def test_the_release_is_shown_the_same_hand(game):
    assert package().Hand is not Hand
    bot = make_bot("easy", 1)
    for seed in range(200):
        hand = Hand(game, [900, 2000, 4000] * (1 + seed % 3), seed, carried=100 * (seed % 2))
        while hand.actor is not None:
            view = hand.view(hand.actor)
            theirs = retell(view)
            for fact in "actor", "hole", "discards", "board", "pot", "stacks", "max_raise_to":
                assert getattr(theirs, fact) == getattr(view, fact)
            hand.play(bot.act(view))
