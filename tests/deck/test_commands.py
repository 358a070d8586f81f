import json
import os
import signal
import subprocess
import sys

import pytest

from tests.commands import homegame


def test_rank_names_hands_and_the_winner():
    assert homegame("rank", "7c 7d Kh Ks 2c", "A♠ K♠ Q♠ J♠ 10♠").stdout.splitlines() == [
        "7c7dKhKs2c  Two pair, kings and sevens  Kh Ks 7c 7d 2c",
        "AsKsQsJsTs  Royal flush                 As Ks Qs Js Ts  wins",
    ]


def test_rank_reads_one_hand_typed_without_quotes():
    (hand,) = json.loads(homegame("rank", "as", "ks", "qs", "js", "10s", "--json").stdout)["hands"]
    assert (hand["name"], hand["strength"]) == ("Royal flush", 7462)


def test_rank_finds_a_tie_on_a_shared_board():
    result = homegame("rank", "AhKd", "2c2d", "AcKs", "--board", "As7d7h9c3s", "--json")
    assert json.loads(result.stdout)["winners"] == [0, 2]


def test_rank_plays_exactly_two_cards_in_omaha():
    result = homegame("rank", "AhKhQhJh", "9c9d2s3s", "--board", "Th9h4c", "--game", "plo")
    assert result.stdout.splitlines() == [
        "AhKhQhJh  High card, ace          Ah Kh Th 9h 4c",
        "9c9d2s3s  Three of a kind, nines  9c 9d 9h Th 4c  wins",
    ]


def test_rank_shows_both_halves():
    question = ["rank", "Ah2hKcKd", "9c9dQsJs", "--board", "9h4c5d8sTs", "--game", "plo8"]
    assert homegame(*question).stdout.splitlines() == [
        "Ah2hKcKd  Pair of kings         Kc Kd Ts 9h 8s",
        "          8-5-4-2-A low         8s 5d 4c 2h Ah  wins low",
        "9c9dQsJs  Straight, queen high  Qs Js Ts 9h 8s  wins high",
        "          No low",
    ]
    answer = json.loads(homegame(*question, "--json").stdout)
    assert (answer["winners"], answer["low_winners"]) == ([1], [0])
    assert [hand["low"] and hand["low"]["best_five"] for hand in answer["hands"]] == [
        "8s5d4c2hAh",
        None,
    ]


def test_rank_gives_a_game_for_low_to_the_lowest():
    answer = json.loads(
        homegame("rank", "Ah2c3d3s", "KhQcJdTs", "--game", "badugi", "--json").stdout
    )
    assert answer["winners"] == [1]
    assert answer["hands"][0]["description"] == "Three cards, 3-2-A"


def test_equity_shows_both_halves():
    question = ["equity", "Ah2hKcKd", "9c9dQsJs", "--board", "9h4c5d8sTs", "--game", "plo8"]
    assert homegame(*question).stdout.splitlines() == [
        "            Equity      High       Low     Scoop",
        "Ah2hKcKd    50.00%     0.00%    50.00%     0.00%",
        "9c9dQsJs    50.00%    50.00%     0.00%     0.00%",
        "Exact, over 1 showdown.",
    ]
    answer = json.loads(homegame(*question, "--json").stdout)
    assert (answer["high"], answer["low"], answer["scoop"]) == ([0, 0.5], [0.5, 0], [0, 0])


def test_equity_prints_json():
    result = homegame("equity", "QQ+,AK", "22+,A2s+,KTs+,QJs,ATo+", "--board", "ks 7d 2c", "--json")
    answer = json.loads(result.stdout)
    assert answer["shares"][0] == pytest.approx(0.828965552146, abs=1e-12)
    assert (answer["exact"], answer["board"]) == (True, "Ks7d2c")
    assert (
        " ".join(answer) == "ranges board dead shares wins ties exact stderr deals high low scoop"
    )


def test_equity_says_when_it_sampled():
    result = homegame("equity", "AA", "KK", "--stderr", "0.001", "--seed", "1")
    assert "Sampled from" in result.stdout
    assert result.stderr == ""


def test_equity_gives_the_odds_of_a_draw():
    answer = json.loads(
        homegame("equity", "Ah", "Jh", "8h", "3h", "2c", "--discard", "2c", "--json").stdout
    )
    assert (answer["hand"], answer["chances"]["Flush"]) == ("AhJh8h3h2c", 9 / 47)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["rank", "AsKsQsJsXs"], "'Xs' is not a card"),
        (["rank", "AsKs"], "'AsKs' has 2"),
        (["rank", "AsKs", "AsQd", "--board", "2c3c4c"], "As appears twice"),
        (["rank", "AhKhQhJh", "9c9d2s3s", "--board", "Th9h4c"], "add --game plo"),
        (["rank", "AhKh", "--board", "Th9h4c", "--game", "plo"], "holds 4 cards"),
        (["rank", "AhKhQhJh", "--game", "plo"], "too few cards"),
        (["rank", "AhKh", "--game", "omaha"], "the game is one of"),
        (["equity", "AhKh", "random", "--game", "plo"], "has 4 cards, not 2"),
        (["equity", "Ah2c3d4s", "--game", "badugi", "--discard", "Ah"], "the cards each keeps"),
        (["equity", "AA", "AA", "AA"], "AA, AA and AA cannot be dealt together"),
        (["equity", "AhJh8h3h2c"], "--discard"),
    ],
)
def test_bad_input_gets_one_line(arguments, reason):
    result = homegame(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert reason in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_long_work_shows_a_bar_and_answers_ctrl_c():
    screen, terminal = os.openpty()
    arguments = ["equity", "22+,A2+,K9+", "random", "55+,AT+", "--exact", "--threads", "1"]
    with subprocess.Popen(
        [sys.executable, "-m", "homegame", *arguments],
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        # A test run in the background would pass on its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"Dealing" not in shown:
                shown += os.read(screen, 4096)
            process.send_signal(signal.SIGINT)
            assert process.wait() == 130
        finally:
            process.kill()
            os.close(screen)
