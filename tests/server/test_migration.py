"""From format 1: what a night gains, and that a kill at any step loses nothing."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from homegame.events import commands as c
from homegame.server import store
from homegame.server.store import FILE_NAME, Store
from tests.server.club import Club, unsettled
from tests.server.stored_night import notes_on, open_whole, put_in_place

# Opens the store, and stops for good at the first statement that starts with the given words.
STOPPING = """
import pathlib, sys
from homegame.server import store

def stop(statement):
    if statement.strip().startswith(sys.argv[2]):
        print("stopped", flush=True)
        sys.stdin.read()

def connect(path, connect=store.connect):
    database = connect(path)
    # With so little cache, what is not yet committed is already in the files.
    database.execute("PRAGMA cache_size = 1")
    database.set_trace_callback(stop)
    return database

store.connect = connect
store.Store(pathlib.Path(sys.argv[1]))
"""
STEPS = [
    "VACUUM INTO",
    "CREATE TABLE nights",
    "INSERT INTO entries",
    "DROP",
    "COMMIT",
    "PRAGMA wal_check",
]


def rows(file, *tables):
    with closing(sqlite3.connect(file)) as db:
        return [db.execute(f"SELECT * FROM {table} ORDER BY 1, 2").fetchall() for table in tables]


def all_of_format_1(file):
    return rows(file, "tables", "moves", "hands", "notes")


def kill_at(step, folder):
    command, pipe = [sys.executable, "-c", STOPPING, folder, step], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        line = process.stdout.readline()
        process.kill()
    assert line == "stopped\n"


@pytest.mark.parametrize("step", STEPS)
async def test_a_kill_midway_loses_nothing(open_inside, session, tmp_path, step):
    file = put_in_place("format-1", tmp_path)
    before, copy = all_of_format_1(file), file.with_name("room.before-2.sqlite3")
    kill_at(step, file.parent)
    assert step == STEPS[0] or all_of_format_1(copy) == before

    Store(file.parent).close()
    assert {each.name for each in file.parent.iterdir()} == {FILE_NAME, "room.lock"}
    assert rows(file, "hands", "notes") == before[2:]
    assert [len(found) for found in rows(file, "parts", "moves")] == [4, 4]
    assert [len(found) for found in rows(file, "nights", "entries", "people")] == [2, 5, 5]
    await open_whole(session, (await open_inside()).url, "format-1")


@pytest.mark.parametrize("spare_pages", [0, 45])
async def test_a_full_disk_midway_loses_nothing(open_inside, session, tmp_path, spare_pages):
    file = put_in_place("format-1", tmp_path)
    before = all_of_format_1(file)
    with closing(store.connect(file)) as db:
        (pages,) = db.execute("PRAGMA page_count").fetchone()
        db.execute(f"PRAGMA max_page_count = {pages + spare_pages}")
        with pytest.raises(sqlite3.OperationalError, match="full"):
            store.prepare(db, file)
    assert all_of_format_1(file) == before
    await open_whole(session, (await open_inside()).url, "format-1")


def test_the_copy_has_what_was_played_between_two_tries(tmp_path):
    file = put_in_place("format-1", tmp_path)
    kill_at("COMMIT", file.parent)
    with closing(sqlite3.connect(file)) as older_release, older_release:
        older_release.execute("INSERT INTO notes SELECT id, 999, '{}' FROM tables")
    kill_at("COMMIT", file.parent)
    assert all_of_format_1(file.with_name("room.before-2.sqlite3")) == all_of_format_1(file)


async def test_a_damaged_table_does_not_keep_the_others_shut(open_inside, session, tmp_path):
    with closing(sqlite3.connect(put_in_place("format-1", tmp_path))) as db, db:
        db.execute("INSERT INTO tables VALUES ('damaged', '{')")
        db.execute("INSERT INTO hands SELECT id, 999, '{', '{' FROM tables")
    await open_whole(session, (await open_inside()).url, "format-1")
    (nights,) = rows(tmp_path / "data" / FILE_NAME, "nights")
    assert "damaged" in [night[0] for night in nights]


async def test_a_night_is_listed_for_its_players_under_its_own_date(open_inside, session, tmp_path):
    (notes,) = rows(put_in_place("format-1", tmp_path), "notes")
    dates = {table: json.loads(note)["time"] for table, _, note in reversed(notes)}
    url = (await open_inside()).url
    for reader in notes_on("format-1"):
        (night,) = (await Club(session, url, keys={"Ann": reader["secret"]}).call("/api/me"))[
            "nights"
        ]
        assert (night["id"], night["started"]) == (reader["table"], dates[reader["table"]])
        assert not night["ended"]


@pytest.mark.parametrize("stored", notes_on("ended-in-format-1"), ids=["cash", "tournament"])
async def test_a_night_that_had_ended_can_join_a_club(open_inside, session, tmp_path, stored):
    put_in_place("ended-in-format-1", tmp_path)
    club = Club(session, (await open_inside()).url, keys={"Ann": stored["secret"]})
    club.id = (await club.call("/api/clubs", {"title": "Thursdays", "name": "A"}))["club"]
    await club.call(f"nights/{stored['table']}", {})
    standings, (night,) = await club.standings(), (await club.page())["nights"]
    assert {own["name"]: own["place"] for own in night["outcomes"]} == stored["places"]
    assert await club.balances("£") == unsettled(stored["nets"])
    for name, net in stored["nets"].items():
        assert night["tournament"] or standings[name]["biggest_pot"]["£"] >= net

    # Its table is stored again when someone comes back to it.
    await (await club.join(stored["table"], "Ann")).do(c.Chat("Again next week?"))
    assert (await club.standings(), (await club.page())["nights"]) == (standings, [night])
