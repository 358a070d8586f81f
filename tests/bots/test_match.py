import json
import math
import os
import random
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest

from homegame import Draw, Hand, Holdem, equity
from homegame import game as named
from homegame.bots import BotError, match
from homegame.bots.matches.luck import fair_payoffs
from homegame.bots.matches.results import interval, t_quantile
from homegame.history import read_hands
from tests.bots import own_bots
from tests.rules.random_hands import (
    any_game,
    make,
    play,
    random_deal,
    random_move,
    random_variant,
    stacked,
)

OWN = "tests.bots.own_bots"


@pytest.mark.parametrize("game", ["nlhe", "lhe", "draw", "plo8", "razz", "badugi"])
@pytest.mark.parametrize("seats", [2, 6])
def test_duplicate_deals_cancel_the_cards_exactly(game, seats):
    result = match(["caller"] * seats, game, 120, seed=1)
    assert np.abs(result.won).max() < 1e-9


def test_a_known_rate_in_big_blinds():
    """It gives up its small blind and its big blind in turn."""
    folder, raiser = match([own_bots.Folder, "raiser"], "nlhe", 100, seed=1).players
    assert (folder.name, folder.bb_per_100, folder.ci95) == ("Folder", -75, 0)
    assert raiser.bb_per_100 == 75


def test_in_draw_the_unit_is_the_least_bet():
    result = match([own_bots.Folder(), "raiser"], Draw(ante=1, min_bet=4), 100, seed=1)
    assert result.players[0].bb_per_100 == -25


@pytest.mark.parametrize(("bot", "game"), [("random", "nlhe"), (own_bots.Coin, "lhe")])
def test_the_interval_holds_the_true_rate_95_times_in_100(bot, game):
    """A bot against itself truly wins nothing. Too wide an interval fails as too narrow does."""
    scores = [match([bot, bot], game, 100, seed=seed).players[0] for seed in range(400)]
    covered = sum(abs(score.bb_per_100) <= score.ci95 for score in scores) / len(scores)
    assert 0.92 <= covered <= 0.98


def test_few_deals_widen_the_interval():
    assert [round(t_quantile(n), 2) for n in (1, 5, 10, 30, 10**6)] == [
        12.71,
        2.57,
        2.23,
        2.04,
        1.96,
    ]
    assert interval(np.array([3.0])) is None


def test_an_all_in_is_paid_by_equity_pot_by_pot():
    holes, flop = ["AsAh", "KsKh", "9c8c"], "7c6d2c"
    hand = play(stacked(Holdem(), [20, 100, 100], holes, flop + "KdKc"), "c c c 18 98 c")
    main, side = equity(holes, flop).shares, [0, *equity(holes[1:], flop, holes[0]).shares]
    expected = [
        60 * main[seat] + 160 * side[seat] - hand.starting_stacks[seat] for seat in range(3)
    ]
    assert fair_payoffs(hand, 1) == pytest.approx(expected)


def test_an_all_in_before_the_draw_is_paid_by_the_cards_kept():
    hand = stacked(Draw(), [50, 50], ["KcAh9h5h2h", "QcQdQs4c3d"])
    play(hand, "49 c d1 d0")
    mean = np.mean([fair_payoffs(hand, seed)[0] for seed in range(100)])
    assert mean == pytest.approx(100 * 9 / 42 - 50, abs=1.5)


def test_a_bet_on_the_river_stands_as_it_fell():
    hand = play(Hand(Holdem(), [20, 20], seed=1), "c c c c c c 18 c")
    assert fair_payoffs(hand, 1) == hand.payoffs


def test_fair_payoffs_keep_every_chip_and_change_no_average():
    rng, luck = random.Random(1), []
    for seed in range(1500):
        hand = Hand(**{**random_deal(rng), "carried": 0}, seed=seed)
        while hand.actor is not None:
            make(hand, random_move(hand, rng))
        fair = fair_payoffs(hand, seed)
        assert math.isclose(sum(fair), 0, abs_tol=1e-6)
        luck.append(0 if hand.carried else hand.payoffs[0] - fair[0])
    assert abs(np.mean(luck)) < 1.5 * interval(np.array(luck))


def test_luck_is_taken_out_of_any_game_and_changes_no_average():
    rng, luck = random.Random(1), []
    for seed in range(900):
        variant = any_game(rng) if seed % 4 else random_variant(rng)
        hand = Hand(**{**random_deal(rng, variant), "carried": 0}, seed=seed)
        while hand.actor is not None:
            make(hand, random_move(hand, rng))
        fair = fair_payoffs(hand, seed)
        assert math.isclose(sum(fair), 0, abs_tol=1e-6)
        luck.append(0 if hand.carried else hand.payoffs[0] - fair[0])
    assert np.count_nonzero(luck) > 150
    assert abs(np.mean(luck)) < 1.5 * interval(np.array(luck))


@pytest.mark.parametrize("name", ["plo8", "stud8", "short-deck"])
def test_an_all_in_in_another_game_is_paid_by_its_equity(name):
    variant = named(name, betting="no-limit")
    hand = Hand(variant, [50, 50], seed=3)
    holes = [hand.hole(0), hand.hole(1)]
    play(hand, f"{hand.max_raise_to} c")
    share = equity(holes, game=variant, trials=20_000, seed=1, threads=1).shares[0]
    mean = np.mean([fair_payoffs(hand, seed)[0] for seed in range(100)])
    assert mean == pytest.approx(100 * share - 50, abs=2)


def test_cards_that_a_later_discard_depended_on_stand():
    """Nobody knows what would have been thrown after another flop, or another first draw."""
    hand = stacked(named("crazy-pineapple"), [50, 50], ["AsAh2c", "KsKh3d"], "KcKd7h8h9h")
    play(hand, "50 c")
    hand.discard("2c")
    hand.discard("3d")
    assert fair_payoffs(hand, 1) == pytest.approx([-50, 50], abs=1)

    for seed in range(20):
        hand = play(Hand(named("27-triple"), [2, 2], seed), "c d3 d3 d2 d2 d0 d0")
        assert fair_payoffs(hand, 1) == hand.payoffs


def test_the_command_plays_any_game_alike_on_any_number_of_cores(cli):
    options = ("--game", "stud8", "--hands", 1100, "--seed", 1, "--json")
    one, two = (cli("match", "easy", "random", *options, "--cores", n).stdout for n in (1, 2))
    assert one == two
    assert json.loads(one)["game"] == "stud8"


@pytest.mark.parametrize(
    ("bot", "problem"),
    [
        ("Crashes", "raised ZeroDivisionError"),
        ("Underbets", "which is illegal: the least"),
        ("Mute", "None is not a Move"),
    ],
)
def test_a_faulty_bot_is_named_with_its_hand(bot, problem):
    with pytest.raises(BotError, match=f"{OWN}:{bot}, in hand 1, holding .*{problem}"):
        match(["caller", f"{OWN}:{bot}"], seed=1)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"bots": ["hard"]}, "2 to 10 players"),
        ({"bots": "hard"}, "list of bots"),
        ({"bots": ["easy"] * 10, "game": "draw"}, "2 to 9 players"),
        ({"bots": ["easy", 7]}, "no method act"),
        ({"game": "omaha"}, "nlhe, lhe"),
        ({"hands": 0}, "hands"),
        ({"hands": 10**12}, "hands"),
        ({"stack": 0}, "stack"),
        ({"stack": 2.5}, "whole number"),
        ({"hands": 2.5}, "hands"),
        ({"bots": ["easy"] * 9, "game": "stud"}, "2 to 8 players"),
        ({"stack": 10**20}, "stack"),
    ],
)
def test_a_match_that_cannot_start_says_why(arguments, reason):
    with pytest.raises(ValueError, match=reason):
        match(**{"bots": ["easy", "easy"], **arguments})


def test_a_match_leaves_the_global_generator_as_it_was():
    before = random.getstate()
    match([own_bots.Coin, "easy"], hands=10)
    assert random.getstate() == before


def test_the_same_seed_gives_the_same_result_on_any_number_of_cores(cli, tmp_path):
    def run(cores, seed):
        phh = tmp_path / f"{cores}-{seed}.phhs"
        options = ("--hands", 2100, "--seed", seed, "--cores", cores, "--phh", phh, "--json")
        return cli(
            "match", "hard", f"{OWN}:Coin", "--game", "lhe", *options
        ).stdout, phh.read_text()

    one = run(1, 5)
    assert one == run(2, 5)
    players = json.loads(one[0])["players"]
    assert [player["name"] for player in players] == ["hard", f"{OWN}:Coin"]
    assert players[0]["bb_per_100"] == pytest.approx(-players[1]["bb_per_100"])
    assert one[1] != run(1, 6)[1]


@pytest.mark.parametrize("game", ["nlhe", "draw"])
def test_the_history_replays(game, tmp_path):
    path = tmp_path / "match.phhs"
    with path.open("w") as history:
        result = match(["medium", "medium", "random"], game, 100, seed=1, history=history)
    replays = list(read_hands(path))
    assert [replay.status for replay in replays] == ["ok"] * result.hands == ["ok"] * 102
    assert replays[1].record.names == ["medium 2", "random", "medium 1"]


def test_the_command_prints_a_table_and_draws_a_plot(cli, tmp_path):
    done = cli("match", "medium", "easy", "--hands", 200, "--plot", tmp_path / "plot.svg")
    assert re.search(r"medium +[+-][\d.]+ +± [\d.]+\n.*\n200 hands, seed \d+", done.stdout)
    assert "Big blinds won" in (tmp_path / "plot.svg").read_text()


def test_the_command_shows_where_a_bot_crashed_and_keeps_the_old_history(cli, tmp_path):
    old = tmp_path / "old.phhs"
    old.write_text("kept")
    done = cli("match", "easy", f"{OWN}:Crashes", "--cores", 2, "--phh", old)
    assert done.returncode == 2
    assert re.search(r"own_bots.py.*1 / 0.*Crashes, in hand 1,", done.stderr, re.DOTALL)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_the_ten_lines_in_the_manual_run(capsys):
    manual = (Path(__file__).parents[2] / "docs/bots.md").read_text(encoding="utf-8")
    code = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    exec(code, {"__name__": "__main__"})
    assert len([line for line in code.splitlines() if line]) <= 10
    assert re.search(r"easy: [+-][\d.]+ ± [\d.]+ bb/100", capsys.readouterr().out)


@pytest.mark.parametrize("name", ["pairs.py:Pairs", "./pairs.py:Pairs", "bots/pairs:Pairs"])
def test_a_bot_named_by_its_file_is_told_the_right_name(name):
    with pytest.raises(ValueError, match="not a file: pairs:Pairs,"):
        match([name, "easy"])


@pytest.mark.skipif(os.cpu_count() == 1 or os.name == "nt", reason="needs workers and signals")
def test_pressing_ctrl_c_again_ends_a_match_whose_bot_is_stuck():
    arguments = ["match", f"{OWN}:Stuck", "easy", "--hands", "10", "--cores", "2"]
    with subprocess.Popen(
        [sys.executable, "-m", "homegame", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        try:
            assert running.stdout.readline() == "stuck\n"
            running.send_signal(signal.SIGINT)
            with pytest.raises(subprocess.TimeoutExpired):
                running.wait(1)
            running.send_signal(signal.SIGINT)
            assert running.communicate(timeout=30) == ("", "")
            assert running.returncode == 130
        finally:
            with suppress(ProcessLookupError):
                os.killpg(running.pid, signal.SIGKILL)
