import json
import tomllib

import pytest

from homegame.cli import progress
from tests.commands import homegame
from tests.history.samples import CASH, DRAW, PHH, changed


@pytest.fixture
def night(tmp_path):
    file = tmp_path / "night.txt"
    file.write_text(CASH + DRAW, "utf-8")
    return file


def reports(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_replay_prints_a_line_of_json_for_each_hand(cli, night):
    unfinished = PHH[: PHH.index("  'p1 cc'")] + "]"
    result = cli("replay", night.parent, "-", "--json", input=unfinished)
    first, _, last = reports(result)
    assert result.returncode == 0
    assert (first["file"], first["hand"], first["net"]) == (str(night), "1001", [-10.5, 41, -30.5])
    assert (last["file"], last["status"], last["actor"]) == ("-", "unfinished", 0)
    assert (last["to_call"], last["min_raise_to"], last["max_raise_to"]) == (5, 10, 100)


def test_replay_sums_up_each_player_and_names_each_bad_hand():
    bad = changed(CASH, "#1001", "#1003", "Ann: bets $10", "Ann: bets \x1b[2J")
    result = homegame("replay", input=CASH + bad + changed(CASH, "#1001", "#1004") + DRAW)
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.returncode == 1
    assert rows[0].startswith("- hand 1003: unreadable: line 53: ")
    assert {"Ann 2 -$23.00", "Ann 1 +€3.75", "Bo: [x] (2) 2 +$78.00"} <= set(rows)
    assert rows[-1] == "4 hands: 3 ok, 1 unreadable"
    assert "\x1b" not in result.stdout


def test_replay_keeps_apart_the_units_that_statistics_do():
    facts = "", "_tournament = '7'", "venue = 'PokerStars'\n_decimals = 2", "currency = 'CHF'"
    hands = "".join(f"[{nth}]\n{PHH}{fact}\n" for nth, fact in enumerate(facts))
    rows = [" ".join(line.split()) for line in homegame("replay", input=hands).stdout.splitlines()]
    assert sorted(row for row in rows if row.startswith("Ann")) == [
        *("Ann 1 +8 chips", "Ann 1 +8 tournament chips", "Ann 1 +8.00 money", "Ann 1 +CHF8"),
    ]


def test_a_missing_file_is_named(tmp_path):
    result = homegame("replay", tmp_path / "gone.phh")
    assert result.returncode == 2
    assert "gone.phh" in result.stderr


def test_convert_there_and_back(night):
    phh = night.with_suffix(".phhs")
    assert homegame("convert", night, "--to", "phh", "-o", phh).returncode == 0
    back = homegame("convert", phh, "--to", "pokerstars").stdout
    before = reports(homegame("replay", "--json", input=CASH + DRAW))
    assert reports(homegame("replay", "--json", input=back)) == before
    assert back.splitlines()[0] == CASH.splitlines()[0].replace("$1.00", "$1")


def test_a_phh_file_holds_one_hand_with_no_section(tmp_path):
    homegame("convert", "--to", "phh", "-o", tmp_path / "one.phh", input=CASH)
    assert tomllib.loads((tmp_path / "one.phh").read_text("utf-8"))["hand"] == 1001


def test_convert_reports_what_it_leaves_out():
    result = homegame("convert", "--to", "phh", input=changed(CASH, "[As Ah]", "[4s 5h]") + DRAW)
    assert result.returncode == 1
    assert list(tomllib.loads(result.stdout)) == ["1002"]
    assert "hand 1001: mismatch" in result.stderr


def test_convert_never_destroys_a_file(night):
    assert homegame("convert", night, "--to", "phh", "-o", night).returncode == 2
    assert homegame("convert", "--to", "phh", "-o", night, input="nothing").returncode == 1
    assert night.read_text("utf-8") == CASH + DRAW
    assert list(night.parent.iterdir()) == [night]


def test_a_file_that_is_replaced_stays_private_and_keeps_its_links(night):
    private, link = night.with_name("private.phhs"), night.with_name("link.phhs")
    private.touch(0o600)
    link.symlink_to(private)
    assert homegame("convert", night, "--to", "phh", "-o", link).returncode == 0
    assert (link.is_symlink(), private.stat().st_mode & 0o777) == (True, 0o600)
    assert list(tomllib.loads(private.read_text("utf-8"))) == ["1001", "1002"]


def test_what_is_printed_under_a_progress_bar_still_reaches_a_file(capsys, monkeypatch):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_BAR", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    with progress.progress_bar("Replaying") as show:
        show(0.5)
        print("a bad hand")
    printed = capsys.readouterr()
    assert (printed.out, "Replaying" in printed.err) == ("a bad hand\n", True)
