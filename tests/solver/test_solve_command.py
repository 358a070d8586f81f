"""`homegame solve`."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from homegame.cli.solve import command
from homegame.solver import solve

# Aces or nothing against a pair that beats only the bluffs.
RANGES = "AA,65s", "KK"
RIVER = *RANGES, "--board", "Qs7h2d2cJh", "--pot", 100, "--stack", 100, "--target", "0.01%"


def run(*arguments):
    app = typer.Typer()
    app.command()(command)
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def report(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_the_grid_reads_without_colour_and_has_the_answer_on_paper(cli):
    out = cli("solve", *RIVER, "--bets", "100%;none", "--hand", "6s5s,KK").stdout
    lines = out.splitlines()
    assert "\x1b" not in out
    assert max(map(len, lines)) <= 80
    assert re.search(r"X +check +10.0%\n A +all-in 100 +90.0%", out)
    top = lines.index(next(line for line in lines if line.startswith("AA ")))
    assert lines[top + 1] == "A"
    assert (lines[top + 16][54:57], lines[top + 17][54:]) == ("65s", "A 75")
    assert re.search(r"Overpair +60% +100% +0% +100%", out)
    assert re.search(r"6s5s +100% +0.0%", out)
    assert "The first range takes 90.0" in out


def test_json_is_the_librarys_answer_at_the_line():
    given = report(*RIVER, "--line", "bet 50", "--bets", "0.5", "--raises", "none")
    solution = solve(RANGES, "Qs7h2d2cJh", 100, 100, [0.5], [], target=0.0001)
    assert (given["values"], given["stopped"]) == (list(solution.values), "target")
    assert [move["label"] for move in given["node"]["moves"]] == ["fold", "call"]
    assert given["node"]["ranges"][1]["strategy"] == pytest.approx([1 / 3, 2 / 3], abs=0.01)


def test_limit_played_sizes_and_other_views():
    limit = report(*RIVER, "--game", "lhe", "--big-blind", 10)
    assert [move["label"] for move in limit["node"]["moves"]] == ["check", "bet 20"]
    assert report(*RIVER, "--played", "bet 37")["node"]["to_call"] == 37
    assert "KK    .  " in (out := run(*RIVER, "--player", "second", "--show", "equity").stdout)
    assert "\n      40\n" in out
    assert "The hand is over" in run(*RIVER, "--line", "all-in, fold", "--show", "value").stdout


def test_a_saved_solution_is_looked_at_and_locked(tmp_path):
    saved = report(*RIVER, "--bets", "1;none", "--save", tmp_path / "spot")
    assert report("--load", tmp_path / "spot") == saved
    locked = report("--load", tmp_path / "spot", "--lock", "all-in 100, fold = 100%")
    assert locked["values"] == pytest.approx([100, 0], abs=0.1)


def test_a_line_that_nobody_takes_still_has_a_grid_and_says_so():
    out = run(*RIVER, "--lock", "check=0", "--line", "check", "--player", "first").stdout
    assert "First player almost never plays this way" in out
    assert "\nAA " in out


def test_a_missed_target_is_said():
    assert "time ran out before it reached the target" in run(*RIVER, "--time-limit", 0).stdout
    assert "target" not in run(*RIVER).stdout
    boards = (*RIVER, "--board", "Qc9d7s2h3c")
    assert "not reached on Qs7h2d2cJh, Qc9d7s2h3c." in run(*boards, "--time-limit", 0).stdout
    assert "target" not in run(*boards).stdout


def test_a_card_that_empties_a_range_is_named_as_the_cause():
    spot = "AsAh", "KK", "--board", "Qs7h2d2c", "--pot", 100, "--stack", 100
    out = run(*spot, "--line", "check, check, As").stdout
    assert "First player has no hand that this board leaves" in out


def test_a_file_of_boards_gives_a_row_each(tmp_path):
    file = tmp_path / "boards.txt"
    file.write_bytes('\ufeff# dry\r\nQs 7h 2d 2c Jh\r\n\r\n"10s,9h,8d,2c,3h"  # wet\r\n'.encode())
    rows = run(*RIVER[:2], *RIVER[4:], "--boards", file).stdout.splitlines()
    assert [row.split()[0] for row in rows[:3]] == ["board", "Qs7h2d2cJh", "Ts9h8d2c3h"]


@pytest.mark.parametrize(
    "saved", ["Qs7h2d2cJh:0.83", '"Qs","7h","2d","2c","Jh"\n,,,,', "Qs;7h;2d;2c;Jh\n;;;;"]
)
def test_boards_are_read_as_other_solvers_and_spreadsheets_save_them(tmp_path, saved):
    (file := tmp_path / "boards.csv").write_text(saved)
    (row,) = report(*RANGES, "--pot", "1,000", "--stack", 100, "--boards", file)["boards"]
    assert (row["board"], sum(row["values"])) == ("Qs7h2d2cJh", pytest.approx(1000))


def test_the_average_goes_by_the_boards_weights(tmp_path):
    (file := tmp_path / "boards.txt").write_text("Qs7h2d2cJh: 3\nKd7h2d2cJh\n")
    arguments = *RANGES, *RIVER[4:], "--bets", "1;none", "--boards", file
    average = report(*arguments)["average"]
    assert average["values"] == pytest.approx([0.75 * 90, 100 - 0.75 * 90], abs=0.1)
    assert re.search(r"\naverage +67\.\d+ +32\.\d+ +45\.0%", run(*arguments).stdout)
    for weight in "0", "0,8", "-1":
        file.write_text(f"Qs7h2d2cJh:{weight}")
        assert "weight" in run(*arguments).stderr


def test_a_line_that_is_only_roughly_solved_says_by_how_much():
    ranges = "66+,ATs+,KQs,87s,65s,AQo+", "22+,A9s+,KTs+,JTs,98s,AJo+"
    spot = *ranges, "--board", "KdTc5s4s2h", "--pot", 100, "--stack", 900
    assert "roughly" not in run(*spot, "--line", "check").stdout
    assert re.search(r"roughly solved.* \d\.\d%", run(*spot, "--line", "bet 100").stdout)


def test_finished_boards_outlast_one_that_fails():
    ended = run("KK", "KhKs", *RIVER[2:], "--board", "Kh7h2d2cJh")
    assert "Qs7h2d2cJh" in ended.stdout
    assert "1 of 2 boards" in ended.stderr
    assert "average" not in ended.stdout
    assert "Kh7h2d2cJh: the second range holds no hand" in ended.stderr


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (RANGES, "give --board and --pot and --stack"),
        (RIVER[1:], "give two ranges, as in"),
        ((*RANGES, "--board", "Qs", "7h", "2d", *RIVER[4:]), "'7h' would be a third range"),
        ((*RIVER, "--pot", 5.5), "--pot is a whole number of chips.* write 55"),
        ((*RIVER, "--line", "bet 7"), "the moves are check, bet 50, all-in 100"),
        ((*RIVER, "--target", 0.5), "such as 0.3%"),
        ((*RIVER, "--game", "lhe"), "needs the big blind"),
        ((*RIVER, "--game", "plo"), "nlhe and lhe"),
        ((*RIVER, "--lock", "check=ZZ"), "not a hand or a range"),
        ((*RIVER, "--save", "nowhere/spot"), "a folder that exists"),
        ((*RIVER, "--load", "spot"), "leave them out"),
        (("--load", __file__), "not a saved solution"),
        ((*RIVER, "--boards", "missing.txt"), "missing.txt"),
        ((*RIVER, "--board", "2h3h4h", "--save", "spot"), "for a single board"),
        (
            ("*", "*", "--board", "Qs7h4d", "--pot", 10, "--stack", 9000, "--bets", ".2,.5,1,2"),
            r"needs about [\d.,]+ [GT]B",
        ),
    ],
)
def test_a_slip_is_named(arguments, said):
    ended = run(*arguments)
    assert (ended.exit_code, ended.stdout) == (2, "")
    assert re.search(said, ended.stderr)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize("first", [(), ("--board", "Qs7h2d2cJh")], ids=["a spot", "a list"])
def test_progress_shows_and_ctrl_c_gives_what_there_is(first):
    spot = "22+,AT+", "22+,KT+", "--board", "Qs7h4d9c", "--pot", "100", "--stack", "900"
    command = [sys.executable, "-m", "homegame", "solve", *first, *spot, "--target", "0"]
    screen, terminal = os.openpty()
    environment = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*command, "--json"], stdout=subprocess.PIPE, stderr=terminal, env=environment
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb"Solving.* [5-9]\d%" if first else rb"Solving", shown):
            shown += os.read(screen, 1000)
        process.send_signal(signal.SIGINT)
        given = json.loads(process.communicate(timeout=60)[0])
    os.close(screen)
    if first:
        assert (process.returncode, len(given["boards"])) == (130, 1)
    else:
        assert (process.returncode, given["stopped"]) == (0, "interrupt")
        assert sum(given["values"]) == pytest.approx(100)
