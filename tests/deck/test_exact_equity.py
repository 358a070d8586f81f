import random

import pytest
from pytest import approx  # noqa: PT013

from homegame import cards, equity, game, parse_range
from homegame.deck.equity import solving
from tests.deck.spots import brute_force, random_spot

TIGHT, LOOSE = "QQ+,AKs,AKo", "22+,A2s+,KTs+,QJs,ATo+"


def test_the_classic_race():
    odds = equity(["AhKh", "QsQd"])
    assert (odds.exact, odds.stderr, odds.deals) == (True, 0, 1_712_304)
    assert [round(part * odds.deals) for part in odds.wins] == [787_966, 917_606]
    assert [round(part * odds.deals) for part in odds.ties] == [6732, 6732]


@pytest.mark.parametrize(
    ("hands", "board", "shares"),
    [
        (["AhKh", "QsQd", "7c6c"], "", [0.377943088257, 0.395720895215, 0.226336016528]),
        ([TIGHT, LOOSE], "", [0.664132183315, 0.335867816685]),
        ([TIGHT, LOOSE], "Ks7d2c", [0.828965552146, 0.171034447854]),
        (["random", "random"], "Ks7s2s", [0.5, 0.5]),
        (["2c2d", "3c3d", "random"], "AsKsQsJsTs", [1 / 3] * 3),
    ],
)
def test_known_answers(hands, board, shares):
    odds = equity(hands, board)
    assert odds.exact
    assert odds.shares == approx(shares, abs=1e-12)


@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
@pytest.mark.parametrize(("players", "most_hands"), [(2, 1), (2, 7), (3, 4), (5, 2), (10, 1)])
def test_random_spots_agree_with_brute_force(board_size, players, most_hands):
    rng = random.Random(f"{board_size} {players} {most_hands}")
    for _ in range(10):
        spot = random_spot(rng, board_size, players, most_hands)
        odds = equity(*spot, exact=True)
        for found, expected in zip(
            (odds.wins, odds.ties, odds.shares), brute_force(*spot), strict=True
        ):
            assert found == approx(expected, abs=1e-12), spot


@pytest.mark.parametrize(
    ("texts", "board", "dead"),
    [
        (["AKs,77", "AA:0.5,76s"], "7h6h2c", ""),
        (["AKs,QQ", "AKs,KQs"], "QcQdJh", "Js"),
        (["AK", "AA,KK:0.25", "AQs"], "Ks7s2s3d", ""),
        (["22+,A2+,K9+,T9s-43s", "JJ+,AhKh:0.5"], "2h7h9hJcJd", "3c"),
        (["AKs", "KK"], "", "2c2d2h2s3c3d3h3s4c4d4h4s5c5d5h5s6c6d6h6s7c7d7h7s8c8d8h8s"),
    ],
)
def test_ranges_that_treat_suits_alike_agree_with_brute_force(texts, board, dead):
    *_, shares = brute_force([parse_range(text) for text in texts], cards(board), cards(dead))
    assert equity(texts, board, dead, exact=True).shares == approx(shares, abs=1e-12)


def test_hands_may_be_text_ints_or_parsed_ranges():
    odds = equity(["A♥, K♥", "qq +"], "2c 3d 10h", "9s")
    assert equity([cards("AhKh"), parse_range("QQ+")], cards("2c3dTh"), cards("9s")) == odds


def test_threads_do_not_change_a_count():
    assert equity([TIGHT + ":0.3", LOOSE], threads=1) == equity([TIGHT + ":0.3", LOOSE], threads=2)


def test_tiny_weights_do_not_vanish():
    ranges = [{(4 * rank + 1, 4 * rank): 1e-300} for rank in range(10)]
    assert equity(ranges).shares == equity([next(iter(one)) for one in ranges]).shares


@pytest.mark.parametrize("name", ["nlhe", "short-deck"])
@pytest.mark.parametrize("board_size", [3, 4, 5])
def test_known_hands_have_the_odds_of_ranges_of_one_hand(name, board_size):
    rng = random.Random(board_size)
    for _ in range(300):
        pack = [card for card in range(52 - game(name).pack, 52) if card % 4 or rng.random() < 0.5]
        rng.shuffle(pack)
        board = [pack.pop() for _ in range(board_size)]
        hands = [(pack.pop(), pack.pop()) for _ in range(rng.choice([2, 2, 3, 6, 10]))]
        dead = pack[2 : rng.choice([2, 5, 52])]
        ranges = [{hand: 1} for hand in hands]
        odds, wanted = (equity(held, board, dead, game=name) for held in (hands, ranges))
        assert (odds.wins, odds.ties, odds.deals) == (wanted.wins, wanted.ties, wanted.deals)
        assert odds.shares == approx(wanted.shares, abs=1e-12)


@pytest.mark.parametrize("board", ["Ks7s2d", "Ks7s2s7d", "2h7h9hJcJd", "AsKdQhJcTc"])
def test_two_wide_ranges_have_the_same_odds_by_either_count(board, monkeypatch):
    hands = ["22+,A2s+,K2s+:0.3,A2o+,K5o+,Q2s+,JTo", "55+,A2+:0.7,K9+,AhKh:0.01,T9s-43s"]
    swept = equity(hands, board, "3c")
    monkeypatch.setattr(solving, "LIGHTEST_IN_A_SWEEP", 2)
    by_ranks = equity(hands, board, "3c")
    assert swept.wins + swept.ties == approx(by_ranks.wins + by_ranks.ties, abs=1e-12)
    assert swept.deals == approx(by_ranks.deals, abs=1)


def test_a_range_that_is_nearly_all_blocked_is_still_exact():
    hands, board = ["A2+:1e-15,AhAs", "AhAs,KK:1e-12"], "2c7d9hJs3c"
    *_, shares = brute_force([parse_range(text) for text in hands], cards(board), [])
    assert equity(hands, board).shares == approx(shares, abs=1e-12)
