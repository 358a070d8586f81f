"""PokerNow's files as people save them, damaged ones, the results in them, and real ones."""

import random
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise

import pytest

from homegame import read_hands
from homegame.history import FORMATS, read_bytes, read_nights, write_hands
from tests.history.pokernow import (
    FRIDAY,
    IDS,
    as_csv,
    in_cents,
    ledger,
    ledger_of_steals,
    log,
    results,
    rows,
    steals,
)
from tests.history.pokernow_hands import HANDS
from tests.history.samples import CASH

HEADER = ["entry", "at", "order"]
NIGHT = [HANDS[name][0].replace("#1 ", f"#{n} ", 1) for n, name in enumerate(HANDS, 1)]
NIGHT = [text.replace("ending hand #1 ", f"ending hand #{n} ") for n, text in enumerate(NIGHT, 1)]
OLDEST_FIRST = rows(*NIGHT)
NEWEST_FIRST = OLDEST_FIRST[::-1]
CLEAN = log(*NIGHT)
ROUNDED = [[entry, at, f"{int(order):.5E}"] for entry, at, order in NEWEST_FIRST]
SAVED = {
    "UTF-16 with tabs": as_csv([HEADER, *NEWEST_FIRST], delimiter="\t").encode("utf-16"),
    "semicolons": as_csv([HEADER, *NEWEST_FIRST], delimiter=";", lineterminator="\r\n"),
    "a title and empty rows": "Friday,,\n\n" + CLEAN.replace("00\n", "00\n,,\n"),
    "rounded orders": as_csv([HEADER, *ROUNDED]),
    "rounded orders, oldest first": as_csv([HEADER, *ROUNDED[::-1]]),
    "sorted by entry": as_csv([HEADER, *sorted(NEWEST_FIRST)]),
    "other columns": as_csv(
        [[*row[::-1], ""] for row in [["Entry", "AT", "order"], *NEWEST_FIRST]]
    ),
    "no header": as_csv(NEWEST_FIRST),
    "local times": as_csv([HEADER, *[[e, "28/02/2025 21:00", o] for e, _, o in NEWEST_FIRST]]),
    "two downloads that overlap": as_csv([HEADER, *NEWEST_FIRST[50:], *NEWEST_FIRST[:90]]),
    "taken for Windows text": CLEAN.encode().decode("cp1252"),
}


def reports(data):
    played = read_bytes(data if isinstance(data, bytes) else data.encode())
    return [(each.report(), each.record.holes, each.record.time.second) for each in played]


@pytest.mark.parametrize("how", SAVED)
def test_a_log_reads_the_same_however_it_was_saved(how):
    assert reports(SAVED[how]) == reports(CLEAN)


def test_downloads_that_are_joined_come_apart():
    text = log(*steals(2)) + ledger_of_steals(2) + log(*steals(1), start=FRIDAY + 9999)
    played = list(read_bytes(text.encode()))
    assert [each.status for each in played] == ["ok", "ok", "unsupported", "ok"]
    assert "PokerNow ledger" in played[2].reason


def test_a_folder_gives_its_logs_and_no_other_spreadsheet(tmp_path):
    files = {"a.csv": log(*steals(2)), "b.csv": ledger_of_steals(2), "c.csv": "name,net\nAnn,5\n"}
    for name, text in (files | {"d.txt": CASH}).items():
        (tmp_path / name).write_text(text, "utf-8")
    assert [each.status for each in read_hands(tmp_path)] == ["ok"] * 3


def test_a_log_past_its_limits_is_refused():
    endless = b"entry,at,order\n" + b'"x",2025-02-28T20:15:00.000Z,174077370000000\n' * 1_000_001
    assert "at most 1,000,000 rows" in next(read_bytes(endless)).reason
    unclosed = log(*steals(1)) + '"' + "x" * 200_000
    assert [each.status for each in read_bytes(unclosed.encode())] == ["unreadable", "ok"]


def damaged(text, rng):
    lines = text.split("\n")
    for _ in range(rng.randint(1, 6)):
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        line, cut = lines[at], rng.randrange(len(lines[at]) + 1)
        number = rng.choice(["0", "1", "7", "0.5", "1e9", "9" * 14, "9" * 30, "٣", "-1", ""])
        lines[at] = rng.choice(
            [
                *("", other, f"{line}\n{line}", line[:cut], line[cut:]),
                line[:cut] + rng.choice('"(),|#@.[] \0♠') + line[cut + rng.randrange(2) :],
                other.rpartition(",20")[0] + ",20" + line.rpartition(",20")[2],
                re.sub(r"(?<=[ (#,])\d+", number, line, count=rng.randint(1, 2)),
            ]
        )
    return "\n".join(lines).encode()


@pytest.mark.parametrize("seed", range(3))
def test_no_damage_is_a_crash_or_makes_chips(seed):
    rng = random.Random(seed)
    for _ in range(150):
        data = damaged(log(*rng.sample(NIGHT, 2)), rng)
        for played in read_bytes(data):
            assert played.report()["status"] == "ok" or played.reason.startswith("line ")
            if played.status == "ok":
                assert sum(played.record.results) == -played.record.rake
                assert all("".join(write_hands([played.record], to)) for to in FORMATS)
        for file in data, damaged(ledger_of_steals(3), rng):
            with suppress(ValueError):
                read_nights(file)


def nets(text):
    return [
        {night.nicknames[key]: net for key, net in night.nets.items()}
        for night in read_nights(text.encode())
    ]


def test_a_log_and_its_ledger_give_the_same_night():
    wanted = [{"Ann": 12, "Bo": -4, "Cy": -8}]
    assert nets(log(*steals(4))) == nets(in_cents(log(*steals(4)))) == wanted
    assert nets(ledger_of_steals(4)) == wanted
    texts = log(*steals(1)), in_cents(log(*steals(1))), ledger_of_steals(1)
    assert [read_nights(text.encode())[0].in_cents for text in texts] == [False, True, None]


def test_a_night_follows_a_player_to_his_new_id_and_has_every_side_bet():
    login = 'The player "Annie @ new" changed the ID from a-1_aaaaaa to new because login.'
    before = rows(*steals(1), "Di paid 5 each to Ann, Bo as the Nit penalty.", login)
    after = rows(steals(2)[2], start=FRIDAY + 60, labels={"Ann": "Annie @ new"})
    text = as_csv([HEADER, *reversed(before + after)])
    assert nets(text) == [{"Annie": 11, "Bo": 3, "Cy": -4, "Di": -10}]


def test_one_link_that_is_used_each_week_is_a_night_a_week():
    week = 7 * 24 * 3600
    both = rows(*steals(2)) + rows(steals(3)[3], start=FRIDAY + week)
    assert [night["Ann"] for night in nets(as_csv([HEADER, *reversed(both)]))] == [6, 3]
    sittings = [("Ann", 1, 99, 5), ("Bo", 1, 99, -5), ("Ann", week, 0, -1), ("Bo", week, 0, 1)]
    assert [night["Ann"] for night in nets(ledger(*sittings))] == [5, -1]


@pytest.mark.parametrize("written", ["-1260", '"-1,260"', "-1.260", "-1260.00", "(1260)", "−1 260"])
def test_a_ledger_takes_amounts_as_a_spreadsheet_writes_them(written):
    text = ledger(("Ann", 1, 0, 1260), ("Bo", 2, 50, -1260)).replace("-1260", written)
    assert nets(text + f"Bo,{IDS['Bo']},,,100,100,0,0\nTotal,,,,200,,,0\n") == [
        {"Ann": 1260, "Bo": -1260}
    ]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (CASH, "neither a PokerNow log nor"),
        (log("The player Ann requested a seat."), "no hand was played"),
        (log("The player Ann is in the tournament with a stack of 9.", *steals(1)), "tournament"),
        (ledger_of_steals(1).replace(",-2\n", ",two\n"), "line 2: 'two' is not an amount"),
        (ledger_of_steals(1).replace("2025-02-28T", "02/03/25 "), "line 2: .* is not a time"),
        (ledger_of_steals(1).replace(",net", ",gain"), "no column net"),
    ],
    ids=range(6),
)
def test_a_file_without_results_says_why(text, reason):
    with pytest.raises(ValueError, match=reason):
        read_nights(text.encode())


def test_real_hands_pass_and_lead_to_the_next_hands_stacks(corpus):
    statuses, compared = Counter(), 0
    for file in sorted(corpus.glob("pokernow/*.csv")):
        played, lines = list(read_hands(file)), file.read_text("utf-8").split("\n")
        statuses.update(each.status for each in played)
        for first, second in pairwise(played):
            assert not first.notice
            record, between = first.record, lines[second.line - 3 : first.line + 20]
            later = dict(zip(second.record.names, second.record.stacks, strict=True))
            for name, stack, gain in zip(record.names, record.stacks, record.results, strict=True):
                topped_up = f'(updated|approved) the player ""{re.escape(name)} @'
                if name in later and not re.search(topped_up, "\n".join(between)):
                    assert later[name] == stack + gain, (file.name, first.number, name)
                    compared += 1
    assert statuses == {"ok": 2760, "unfinished": 1, "unsupported": 1}
    assert compared > 13_000


def test_real_hands_go_through_both_formats(corpus):
    for played in list(read_hands(corpus / "pokernow"))[::5]:
        assert played.status == "unfinished" or results(played)


def test_a_real_log_gives_the_results_of_its_ledger(corpus):
    (played,), (listed,) = (
        read_nights((corpus / "pokernow" / name).read_bytes())
        for name in ("cents.csv", "cents-ledger.csv")
    )
    assert (played.nets, len(played.nets)) == (listed.nets, 10)
