"""The equity of each hand in a range, against what `equity` gives for that hand alone."""

import json
import random

import pytest

from homegame import card_text, cards, equity, equity_by_hand, game, parse_range
from tests.commands import homegame

RANGES = [
    *("QQ+,AK", "AA", "AhKh", "7c7d", "A2s+:0.3,KQ", "76s,65s,Ah*:AK", "JJ-99,AsKs:0.2,AdQd"),
    *("T9s-76s,TT", "Ks??", "AK,AQ:0.01"),
]


def alone(hands, player, hand, board, **options):
    return equity([*hands[:player], hand, *hands[player + 1 :]], board, exact=True, **options)


@pytest.mark.parametrize("name", ["nlhe", "short-deck", "pineapple"])
def test_each_hand_has_the_share_that_it_has_alone(name):
    rng, checked = random.Random(name), 0
    while checked < 40:
        size = rng.choice([0, 3, 3, 4, 4, 5, 5, 5])
        hands = rng.choices(RANGES if size else RANGES[:4], k=rng.randint(2, max(size - 1, 2)))
        *board, dead = rng.sample(range(52 - game(name).pack, 52), size + 1)
        options, player = {"game": name, "dead": [dead][: checked % 2]}, rng.randrange(len(hands))
        try:
            whole = equity(hands, board, exact=True, **options)
        except ValueError:
            continue
        odds = equity_by_hand(hands, board, player=player, exact=True, **options)
        assert (odds.exact, odds.stderr) == (True, 0)
        assert odds.share == pytest.approx(whole.shares[player]), (hands, board)
        for hand, share in odds.shares.items():
            assert share == pytest.approx(
                alone(hands, player, hand, board, **options).shares[player]
            )
        checked += 1


def test_wide_ranges_are_counted_by_default_after_the_flop():
    hands = ["random", "[30]60%[/30],10%"]
    odds = equity_by_hand(hands, "Ks7d2d")
    assert (odds.exact, len(odds.shares)) == (True, 1176)
    for hand in list(odds.shares)[::37]:
        assert odds.shares[hand] == pytest.approx(alone(hands, 0, hand, "Ks7d2d").shares[0])


def test_a_hand_is_held_as_often_as_its_weight_and_the_other_ranges_allow():
    odds = equity_by_hand(["AsAh,KsKh:0.5,AdAc:0.25,2c2d", "AsQs,AsJs,AhTh,9h9c"], "2c3d8hTsJd")
    chances = {card_text(hand): chance for hand, chance in odds.chances.items()}
    assert chances == pytest.approx({"AsAh": 1 / 4, "KsKh": 2 / 4, "AdAc": 1 / 4})
    assert list(equity_by_hand(["AA", "AsKs,AsQs"]).shares) == [(50, 49), (50, 48), (49, 48)]


def test_a_starting_hand_is_the_mean_of_its_combinations():
    shares = equity_by_hand(["AKs,QQ", "JJ+,AK"], "Jh7h2c").by_starting_hand()
    expected = {name: equity([name, "JJ+,AK"], "Jh7h2c").shares[0] for name in ("AKs", "QQ")}
    assert shares == pytest.approx(expected)


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        (["TT+,AK,76s", "99+,AQ+:0.5"], ""),
        (["TT+,AK", "AhQh", "JJ+,AK", "TT+,AQs+"], "Kh7h2c"),
        (["AK,QQ", "random", "random"], "Kh7h2c9d"),
    ],
)
def test_a_sample_is_within_its_error_and_can_be_repeated(hands, board):
    exact = equity_by_hand(hands, board, exact=True)
    odds = equity_by_hand(hands, board, stderr=0.004, seed=3, threads=1)
    assert not odds.exact
    assert 0.002 < odds.stderr <= 0.004
    assert odds.shares == pytest.approx(exact.shares, abs=4 * odds.stderr)
    assert odds.chances == pytest.approx(exact.chances, rel=0.1)
    assert equity_by_hand(hands, board, stderr=0.004, seed=3, threads=2) == odds


def test_the_limits_hold():
    crowd, done = ["random"] * 10, []
    odds = equity_by_hand(crowd, time_limit=0.05, progress=done.append)
    assert (len(odds.shares), odds.exact, done[-1]) == (1326, False, 1)
    assert odds.share == pytest.approx(0.1, abs=0.01)
    with pytest.raises(ValueError, match="many hours"):
        equity_by_hand(crowd, exact=True)
    with pytest.raises(TimeoutError):
        equity_by_hand(crowd[:4], "Kh7h2c9d", exact=True, time_limit=0.05)


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        (["AhAsKdQd", "random"], {"game": "plo"}, "for hold'em"),
        (["AA", "KK"], {"player": 2}, "from 0 to 1"),
        (["AA", "AA", "AA"], {}, "cannot be dealt together"),
        (["AA"], {}, "2 to 10 players"),
    ],
)
def test_a_bad_question_is_refused(hands, options, cause):
    with pytest.raises(ValueError, match=cause):
        equity_by_hand(hands, **options)


def test_the_command_splits_only_the_hands_whose_suits_matter():
    result = homegame("equity", "AKs,[50]QQ[/50]", "JsJd", "--board", "Jh7h2h3c9c", "--by-hand")
    assert [row.split() for row in result.stdout.splitlines()] == [
        ["Equity", "Held", "Combinations"],
        ["AhKh", "100.00%", "14.29%", "1"],
        *[[hand, "0.00%", "14.29%", "1"] for hand in ("AsKs", "AdKd", "AcKc")],
        ["QQ", "0.00%", "42.86%", "6"],
        ["All", "14.29%", "100.00%", "10"],
        ["Exact."],
    ]


def test_the_command_gives_any_players_hands_as_json():
    answer = json.loads(homegame("equity", "AhKh", "3%", "--player", "2", "--json").stdout)
    found = {tuple(cards(hand["cards"])): hand["share"] for hand in answer["hands"]}
    assert found.keys() == {hand for hand in parse_range("3%") if not {50, 46} & set(hand)}
    assert found[43, 41] == pytest.approx(equity(["AhKh", "QsQd"]).shares[1])
    assert "--player is from 1 to 2" in homegame("equity", "AA", "KK", "--player", "0").stderr


@pytest.mark.parametrize("name", ["nlhe", "short-deck"])
def test_a_sample_has_every_hand_that_can_be_dealt_however_seldom(name):
    hands = ["AsAh,7c6d:0.000001", "AA,KK,QcQs", "KsKh,KsKd,KsKc"]
    question = {"board": "Jc9d8h", "dead": "Ts", "player": 1, "game": name}
    exact = equity_by_hand(hands, exact=True, **question)
    sampled = equity_by_hand(hands, exact=False, seed=1, **question)
    assert list(sampled.shares) == list(exact.shares)
    assert len(sampled.shares) == 10
    assert sampled.shares == pytest.approx(exact.shares, abs=4 * sampled.stderr)
    assert sampled.chances == pytest.approx(exact.chances, abs=0.02)
