"""A hand counts once, however often and in whatever format it is given."""

import json
import os
import random
import subprocess
import sys
from datetime import datetime, timedelta, timezone

import pytest
from msgspec.structs import replace

from homegame import Hand, Holdem, read_hands
from homegame.history import FORMATS, identity, read_bytes, record_of, write_hands
from tests.commands import homegame
from tests.history.samples import CASH, DRAW, PHH, changed, read
from tests.history.test_round_trip import random_hand, read_back, written
from tests.rules.random_hands import play

EVENING = datetime(2025, 3, 9, 21, 5, 7, 123000, tzinfo=timezone(timedelta(hours=2)))


def walk(seed=1, **facts):
    return record_of(play(Hand(Holdem(), [200] * 3, seed), "f f"), **facts)


def duplicates(*texts):
    return [replay.duplicate for replay in read_bytes("".join(texts).encode())]


def test_a_hand_keeps_its_identity_through_any_conversions():
    for seed in range(600):
        hand, rng = random_hand(seed), random.Random(seed)
        record = record_of(
            rng.choice([hand, hand.view(None), hand.view(0)]),
            number=rng.choice(["", "7", "x 7", "RC3792551316", "252000000001"]),
            names=rng.choice([[], [f"X{seat}: folds" for seat in range(hand.players)]]),
            time=rng.choice([None, EVENING]),
            venue=rng.choice(["", "", "Ann's kitchen"]),
            decimals=rng.choice([0, 2]),
        )
        expected = identity(record)
        for _ in range(3):
            back = read_back(record, rng.choice(FORMATS))
            record = back.record
            assert back.identity == identity(record) == expected, seed


def test_an_identity_is_the_same_in_another_process():
    code = f"from homegame.history import *; print(next(read_bytes({PHH.encode()})).identity)"
    env = os.environ | {"PYTHONHASHSEED": "5"}
    assert int(subprocess.check_output([sys.executable, "-c", code], env=env)) == read(PHH).identity


@pytest.mark.parametrize("facts", [{"number": "252000000001"}, {"number": "3", "time": EVENING}])
@pytest.mark.parametrize("to", FORMATS)
def test_two_players_copies_are_one_hand(facts, to):
    record = walk(**facts)
    assert len({read_back(record.seen_by(seat), to).identity for seat in (0, 1, None)}) == 1


def test_a_sites_number_holds_across_clocks_and_made_up_names():
    mine = changed(CASH, "#1001", "#252000000001")
    yours = changed(mine, "05/03 20:15:09 ET", "05/04 2:15:09 CET", "Ann", "Hero")
    assert duplicates(mine, yours) == [False, True]


def test_hands_that_only_look_alike_are_different():
    first = walk(number="1", names=["A", "B", "C"])
    dated = replace(first, time=EVENING)
    day = replace(first, time=datetime(2025, 3, 9))
    other_cards = walk(2).holes
    records = [
        *(first, replace(first, number="2"), replace(first, names=["B", "C", "A"])),
        *(replace(first, holes=other_cards), replace(first, stacks=[200, 200, 201])),
        *(first.seen_by(0), replace(first, holes=other_cards).seen_by(0)),
        *(day, replace(day, holes=other_cards), replace(first, decimals=2)),
        *(dated, replace(dated, time=EVENING + timedelta(days=7)), replace(dated, names=[])),
        *(replace(first, number="252000000001"), replace(first, number="252000000002")),
    ]
    assert len(set(map(identity, records))) == len(records)
    assert duplicates(CASH, CASH.replace("7d", "8d")) == [False, False]
    numbered = replace(first, number="252000000001")
    with_antes = record_of(play(Hand(Holdem(ante=1), [200] * 3, 1), "f f"), number="252000000001")
    assert identity(numbered) != identity(with_antes)
    assert identity(dated) != identity(replace(dated, cash_outs=[(1, 2)]))


def test_a_section_that_has_to_be_renamed_is_still_the_same_hand():
    given = [read(f"[1]\n{PHH}"), read(f"[1]\n{changed(PHH, 'QsQh', 'QsQd')}"), read(PHH + "#")]
    joined = "".join(write_hands([replay.record for replay in given], "phh"))
    assert [back.identity for back in read_bytes(joined.encode())] == [r.identity for r in given]


def test_a_damaged_copy_does_not_stand_in_for_a_whole_one():
    wrong, cut = changed(CASH, "Rake $3", "Rake $4"), CASH[: CASH.index("*** SUMMARY")]
    assert duplicates(wrong, cut, cut, CASH, CASH) == [False, False, True, False, True]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.txt").write_text(CASH + DRAW + CASH, "utf-8")
    (tmp_path / "b.phhs").write_text(written(read(CASH).record, "phh"), "utf-8")
    return tmp_path


def test_the_library_and_json_mark_each_later_copy(folder):
    assert [replay.duplicate for replay in read_hands(folder)] == [False, False, True, True]
    lines = homegame("replay", folder, "--json").stdout.splitlines()
    reports = [(report["status"], "net" in report) for report in map(json.loads, lines)]
    assert reports == [("ok", True)] * 2 + [("duplicate", False)] * 2


def test_replay_counts_a_hand_once_and_says_so(folder):
    result = homegame("replay", folder, folder / "a.txt")
    rows = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert result.returncode == 0
    assert "Ann 1 -$11.50" in rows
    assert rows[-2] == "2 hands: 2 ok"
    assert rows[-1].startswith("5 duplicates were skipped")


def test_convert_writes_a_hand_once_and_says_so(folder):
    result = homegame("convert", folder, "--to", "pokerstars")
    assert (result.returncode, result.stdout.count("PokerStars Hand")) == (0, 2)
    assert "2 duplicates were skipped" in result.stderr


@pytest.mark.parametrize("collection", ["phh", "pokerstars", "ggpoker", "pokernow"])
def test_real_hands_keep_their_identity_in_either_format(corpus, collection):
    replays = [replay for replay in read_hands(corpus / collection) if replay.status == "ok"]
    for replay in replays[:: 1 + len(replays) // 500]:
        for to in FORMATS:
            assert read_back(replay.record, to).identity == replay.identity, replay.report()
    if collection in ("phh", "pokernow"):
        assert not any(replay.duplicate for replay in replays)
