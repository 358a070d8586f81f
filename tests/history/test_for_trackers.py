"""Our PokerStars text, where trackers are stricter than our own reader."""

import re
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from homegame import Draw, Hand, Holdem, game, read_hands
from homegame.history import read_bytes, record_of, write_hands
from homegame.history.statistics.stakes import unit_of
from tests.history.samples import CASH, PHH, changed, read
from tests.history.test_duplicates import walk
from tests.history.test_round_trip import read_back, written
from tests.rules.random_hands import play


def lines(record):
    return written(record, "pokerstars").splitlines()


@pytest.mark.parametrize(
    ("facts", "text"),
    [
        (
            {"time": datetime(2025, 1, 9, 2, 5, 7, tzinfo=UTC)},
            "2:05:07 UTC [2025/01/08 21:05:07 ET]",
        ),
        ({"time": datetime(2025, 7, 9, 2, 5, 7)}, "2:05:07 UTC [2025/07/08 22:05:07 ET]"),
        ({"time": datetime(2025, 3, 20, 9), "zone": "CET"}, "CET [2025/03/20 4:00:00 ET]"),
        ({"time": datetime(2025, 7, 9, 9), "zone": "ET"}, "- 2025/07/09 9:00:00 ET"),
        ({"time": datetime(2025, 7, 9, 9), "zone": "XYZ"}, "- 2025/07/09 9:00:00 XYZ"),
        (
            {"time": datetime(2025, 7, 9, 9), "fields": {"time_zone": "Asia/Dubai"}},
            "9:00:00 [2025/07/09 1:00:00 ET]",
        ),
        ({"time": datetime(1, 1, 1), "fields": {"time_zone": "../x"}}, "0:00:00 UTC"),
        ({}, "- 1970/01/01 0:00:00 ET"),
    ],
)
def test_the_last_time_in_a_header_is_new_yorks(facts, text):
    assert lines(walk(**facts))[0].endswith(text)


def test_a_zone_that_a_player_made_up_gives_way_to_the_sites_time():
    record = read(changed(CASH, "20:15:09 ET", "20:15:09 CUST [2024/05/03 8:15:09 ET]")).record
    assert lines(record)[0].endswith("- 2024/05/03 8:15:09 ET")


def test_real_hands_keep_the_sites_time_and_finishing_lines_by_way_of_phh(corpus):
    told = re.compile(r"[\d/]+ [\d:]+ ET(?=\]?\s*$)|.* the tournament (?:in|and).*[^\s]")
    for file in (corpus / "pokerstars/tournament").iterdir():
        records = [read_back(replay.record, "phh").record for replay in read_hands(file)]
        ours = "".join(write_hands(records, "pokerstars")).splitlines()
        theirs = re.sub(r"\s(?=\.\d)", "", file.read_text("utf-8-sig", "replace")).splitlines()
        ours, theirs = (
            sorted(found[0].replace(" 0", " ") for line in text if (found := told.search(line)))
            for text in (ours, theirs)
        )
        assert ours == theirs, file


def test_files_that_each_count_from_one_get_numbers_of_their_own():
    def number(text):
        return re.search(r"#(\d+)", lines(read(text).record)[0])[1]

    first, other = f"[1]\n{PHH}", "[1]\n" + changed(PHH, "QsQh", "QsQd")
    assert number(first) == number(first) != number(other)
    assert len(number(first)) == 15
    assert number(f"[1]\n{PHH}hand = 123456789012") == "123456789012"
    assert lines(walk(1))[0] != lines(walk(2))[0]


@pytest.mark.parametrize(
    ("tournament", "table", "title", "name"),
    [
        ("17, $5.00+$0.50 USD", "17 3", "#17, $5.00+$0.50 USD Hold'em", "17 3"),
        ("17, $52.50", "28", "#17, $52.50+$0 Hold'em", "17 28"),
        ("17, 500+0", "Friday night", "#17, 500+0 Hold'em", "17 1"),
        ("17, 5.50+0.50", "", "#17, Hold'em", "17 1"),
        ("17, kr5+kr0", "", "#17, Hold'em", "17 1"),
    ],
)
def test_a_tournament_has_the_sites_heading(tournament, table, title, name):
    header, table_line, *_ = lines(walk(tournament=tournament, table=table))
    assert f": Tournament {title} No Limit - Level I (1/2) - " in header
    assert table_line.startswith(f"Table '{name}' ")


def test_finishing_lines_come_before_the_summary_and_are_read_again():
    finishes = [(2, 1, "$70.00"), (0, 2, "$30.00"), (1, 113, "")]
    record = walk(tournament="17, $5+$0", finishes=finishes, names=["A", "B", "C"])
    text = lines(read_back(record, "phh").record)
    assert text[: text.index("*** SUMMARY ***")][-3:] == [
        "B finished the tournament in 113th place",
        "A finished the tournament in 2nd place and received $30.00.",
        "C wins the tournament and receives $70.00 - congratulations!",
    ]
    assert read_back(record, "pokerstars").record.finishes == finishes[::-1]


@pytest.mark.parametrize("name", ["nlhe", "plo"])
def test_a_bomb_pot_is_headed_with_its_tables_blinds(name):
    hand = Hand(game(name, blinds=(10, 30), bomb_pot=60), [900] * 3, 1)
    record = record_of(play(hand, "30 f f"), decimals=2, currency="$")
    for _ in range(2):
        for to in "phh", "pokerstars":
            assert "($0.10/$0.30 USD)" in lines(record)[0]
            record = read_back(record, to).record


def test_no_other_hand_is_headed_with_a_blind_of_nothing():
    antes_only = record_of(play(Hand(Draw(ante=1, min_bet=4), [40] * 2, 1), "4 f"))
    no_small = read(changed(PHH, "[1, 2, 0]", "[0, 2, 0]")).record
    assert "(2/4)" in lines(antes_only)[0]
    assert "(1/2)" in lines(no_small)[0]


def test_a_currency_that_trackers_refuse_is_left_out():
    assert "(0.01/0.02)" in lines(walk(currency="R$", decimals=2))[0]


def test_two_names_never_become_one_and_one_never_becomes_two():
    names = ["X:", "X_", "X꞉", "A B", "A  B", "A\tB", "A B ", "y" * 100, "y" * 101, "y" * 102]  # noqa: RUF001
    names += ["variant = 'NT'", "GAME #1", '{"ohh":', "Hand cancelled", "A wins the tournament"]
    hand = play(Hand(Holdem(), [9, 9]), "f")
    tables = [[name, "Bo"] for name in names] + [["Bo", name] for name in reversed(names)]
    text = "".join(write_hands([replace(record_of(hand), names=t) for t in tables], "pokerstars"))
    found = [{*back.record.names} - {"Bo"} for back in read_bytes(text.encode())]
    assert found == found[::-1]
    assert len(set().union(*found)) == len(names)
    assert found[1] == {"X_"}
    assert "Hand cancelled" not in text


@pytest.mark.parametrize(
    ("facts", "stakes", "unit"),
    [
        ({"currency": "kr"}, "(0.01/0.02)", "kr"),
        ({"currency": "CHF"}, "(0.01/0.02)", "CHF"),
        ({"currency": "R$"}, "(0.01/0.02)", "R$"),
        ({"currency": "$", "fields": {"currency": "AUD"}}, "(0.01/0.02)", "AUD"),
        ({"fields": {"currency": "EUR"}}, "(€0.01/€0.02 EUR)", "€"),
        ({"currency": "¤"}, "(0.01/0.02)", "money"),
        ({"currency": "x; cap=1"}, "(0.01/0.02)", "money"),
    ],
)
def test_a_currency_is_kept_and_the_header_has_only_one_that_trackers_know(facts, stakes, unit):
    record = walk(decimals=2, **facts)
    assert stakes in lines(record)[0]
    back = read_back(record, "pokerstars").record
    assert (unit_of(back), back.results) == (unit, record.results)
