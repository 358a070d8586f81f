"""`homegame stats`."""

import csv
import json
import os

import duckdb
import pandas as pd
import polars as pl
import pytest
from msgspec.structs import replace

from homegame import hand_tables, stats
from homegame.history import write_hands
from tests.commands import homegame
from tests.statistics.hands import an_evening

EVENING = list(an_evening(40, currency="$", decimals=2))
NAMES = ["=1+1", "a;@b", '[red]"x", y', "\t=2", "Zoë\x1b", "F"]


def saved(path, records, form="phh"):
    path.write_text("".join(write_hands(records, form)), "utf-8")
    return path


@pytest.fixture
def night(tmp_path):
    return saved(tmp_path / "night.phhs", EVENING)


def test_json(night):
    text = "".join(write_hands(EVENING[:5], "pokerstars"))
    result = homegame("stats", night, "-", "--json", "--by", "position,game", input=text)
    report, wanted = json.loads(result.stdout), stats(EVENING).players
    assert (result.returncode, report["hands"], report["duplicates"]) == (0, 40, 5)
    assert [player["name"] for player in report["players"]] == list(wanted)
    first = report["players"][0]
    assert first["vpip"] == {"times": wanted["A"].vpip.times, "chances": wanted["A"].vpip.chances}
    assert (first["hands"], first["unit"], first["net"]) == (40, "$", wanted["A"].net)
    assert list(first["splits"][0].items())[:2] == [("position", "SB"), ("game", "nlhe")]


def test_for_people_it_gives_chances_and_says_what_it_did_not_count(night):
    (night.parent / "notes.txt").write_text("Milk")
    (night.parent / "torn.phh").write_text("Milk")
    result, ann = (
        homegame("stats", night.parent, night, "--player", "A"),
        stats(EVENING).players["A"],
    )
    assert f"{ann.vpip.share:.0%} ({ann.vpip.chances})" in result.stdout
    assert f"{ann.net:+,.2f}" in result.stdout
    assert "40 hands counted. Left out: 1 unreadable.\n40 duplicates were skipped" in result.stdout
    assert ("torn.phh: unreadable" in result.stderr, result.returncode) == (True, 1)


def test_parquet_and_csv_hold_the_tables_and_names_stay_text(tmp_path):
    night = saved(tmp_path / "night.phhs", [replace(hand, names=NAMES) for hand in EVENING])
    out = tmp_path / "new" / "out"
    result = homegame("stats", night, "--parquet", out, "--csv", out)
    assert (result.returncode, len(os.listdir(out))) == (0, 6)
    assert ('[red]"x", y' in result.stdout, "\x1b" in result.stdout) == (True, False)
    for name, table in hand_tables(night)._asdict().items():
        assert pl.read_parquet(out / f"{name}.parquet").equals(pl.DataFrame(table))
        path = str(out / f"{name}.csv")
        for frame in pd.read_csv(path), pl.read_csv(path), duckdb.read_csv(path):
            assert (list(frame.columns), len(frame)) == (table.column_names, len(table))
    with open(out / "players.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["name"] for row in rows[:5]] == ["'=1+1", "a;'@b", NAMES[2], "'\t=2", NAMES[4]]
    assert [float(row["net"]) for row in rows[:6]] == [gain / 100 for gain in EVENING[0].results]


def test_without_pyarrow_it_says_so_and_still_writes_csv(cli, night, tmp_path):
    (tmp_path / "pyarrow.py").write_text("raise ImportError")
    refused = cli("stats", night, "--parquet", "out", cwd=tmp_path)
    assert (refused.returncode, "`tables` extra" in refused.stderr) == (2, True)
    assert cli("stats", night, "--csv", "out", cwd=tmp_path).returncode == 0


def test_tables_are_never_replaced_by_nothing_or_written_over_a_history(night, tmp_path):
    kept = saved(tmp_path / "hands.csv", EVENING[:1])
    before = kept.read_bytes()
    assert homegame("stats", night, "--game", "razz", "--csv", tmp_path).returncode == 1
    assert "one of the files to read" in homegame("stats", kept, "--csv", tmp_path).stderr
    assert (kept.read_bytes(), len(os.listdir(tmp_path))) == (before, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--by", "seat"], "split by position"),
        (["--alias", "Ann"], "OTHER=NAME"),
        (["--player", "Zed"], "player called Zed"),
        (["--csv", "night.phhs"], "cannot use night.phhs"),
    ],
)
def test_a_wrong_option_is_named(night, arguments, cause):
    result = homegame("stats", night, *arguments, cwd=night.parent)
    assert (result.returncode, cause in result.stderr) == (2, True)
