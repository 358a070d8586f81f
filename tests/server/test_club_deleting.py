"""What is deleted is in no byte of the data folder."""

import asyncio
import random
import sqlite3
from contextlib import closing

import pytest
from aiohttp import WSMsgType

from homegame.club import nights
from homegame.events import commands as c
from homegame.server import room as rooms
from homegame.server import scrubbing
from homegame.server.context import ROOM
from homegame.server.outgoing import NO_SUCH_TABLE
from homegame.server.store import FILE_NAME, Store, back_up
from homegame.table.text import Refused
from tests.server.club import new_club
from tests.server.players import everyone


def on_disk(folder, *words):
    files = [file.read_bytes() for file in folder.rglob("*") if file.is_file()]
    return {word for word in words if any(word.encode() in file for file in files)}


async def until_gone(folder, word):
    async with asyncio.timeout(20):
        while on_disk(folder, word):
            await asyncio.sleep(0.05)


async def test_a_deleted_night_leaves_the_disk_and_the_sums(room, session):
    club = await new_club(session, room.url)
    kept = await club.enter({"Ann": 5, "Bob": -5})
    table, players, _ = await club.play("Ann", "Bob", title="Birthday game")
    await players[1].do(c.Chat("An indiscretion"))
    await club.correct((await club.page())["nights"][0], {"Ann": 1, "Bob": -1}, reason="Misdealt")
    words = {table, "Birthday game", "An indiscretion", "Misdealt"}
    assert on_disk(room.data, *words) == words

    await club.ask("deletenight", night=table)
    assert on_disk(room.data, *words) == set()
    assert ((await club.page())["nights"], await club.balances()) == ([kept], {"Ann": 5, "Bob": -5})
    with pytest.raises(Refused, match="no table"):
        await club.call(f"/api/tables/{table}/hands")
    assert room.log == ""


async def test_a_deleted_club_leaves_the_disk_even_in_mid_hand(room, session):
    club, other = (
        await new_club(session, room.url, "Secret Seven"),
        await new_club(session, room.url),
    )
    await other.enter({"Ann": 5, "Bob": -5})
    before = await other.page()
    await club.enter({"Ann": 5, "Bartholomew": -2, "Philippa": -3}, title="At the lake")
    await club.ask("markpaid", debt=(await club.page())["debts"][0])
    await club.ask("newseason", title="Midsummer", after=1)
    table, players = await club.seat("Ann", "Bartholomew")
    await players[0].do(c.Start())
    await everyone(players, lambda table: table.play)
    words = {club.id, table, "Secret Seven", "Bartholomew", "Philippa", "At the lake", "Midsummer"}
    words |= set((await club.ids()).values())
    assert on_disk(room.data, *words) == words

    await club.ask("deleteclub")
    while (message := await players[1].socket.receive()).type == WSMsgType.TEXT:
        pass
    assert message.data == NO_SUCH_TABLE
    assert await other.page() == before
    assert (on_disk(room.data, *words), room.log) == (set(), "")


async def test_hands_go_a_few_to_a_commit_and_only_on_an_organisers_word(
    inside, session, monkeypatch
):
    monkeypatch.setattr(nights, "HANDS_AT_ONCE", 4)
    club, room, left = await new_club(session, inside.url), inside.app[ROOM], []
    (ours, _), (other, _) = await club.seat("Ann"), await club.seat("Ann", clubless=True)
    hands = [(table, number) for table in (ours, other) for number in range(10)]
    await room.write(lambda db: db.executemany("INSERT INTO hands VALUES (?, ?, '', '')", hands))
    commit = room.store.commit

    async def counting(batch):
        await commit(batch)
        left.append(len(await room.store.hands(ours, 0, 10)))

    monkeypatch.setattr(room.store, "commit", counting)
    with pytest.raises(Refused, match="Only an organiser"):
        await club.ask("deleteclub", by="Bob")
    with pytest.raises(Refused, match="no longer in the club"):
        await club.ask("deletenight", night=other)
    assert set(left) <= {10}
    await club.ask("deleteclub")
    assert (set(left) - {10}, len(await room.store.hands(other, 0, 10))) == ({6, 2, 0}, 10)


@pytest.mark.parametrize("asked", ["deleteclub", "deletenight", "deletetable"])
async def test_a_crash_at_any_commit_leaves_a_night_whole_or_gone(
    inside, session, tmp_path, monkeypatch, asked
):
    monkeypatch.setattr(nights, "HANDS_AT_ONCE", 4)
    club, room, crashes = await new_club(session, inside.url), inside.app[ROOM], []
    (ours, _), (other, _) = await club.seat("Ann"), await club.seat("Ann", clubless=True)
    hands = [(table, number) for table in (ours, other) for number in range(10)]
    await room.write(lambda db: db.executemany("INSERT INTO hands VALUES (?, ?, '', '')", hands))
    await room.write(lambda db: db.execute("UPDATE devices SET is_owner = 1"))
    commit = room.store.commit

    async def copying(batch):
        await commit(batch)
        crashes.append(folder := tmp_path / f"crash {len(crashes)}")
        folder.mkdir()
        back_up(tmp_path / "data", folder / FILE_NAME)

    monkeypatch.setattr(room.store, "commit", copying)
    if asked == "deletetable":
        await club.call(f"/api/owner/tables/{ours}", {"type": asked})
    else:
        await club.ask(asked, **{"night": ours} if asked == "deletenight" else {})

    assert len(crashes) > 3
    for folder in crashes:
        reopened = rooms.Room(store := Store(folder))
        await reopened.stored()
        left = [len(await store.hands(table, 0, 10)) for table in (ours, other)]
        is_there = bool(await store.event(ours))
        await reopened.close()
        assert (left, bool(on_disk(folder, ours))) == ([10 * is_there, 10], is_there)


async def test_deleting_a_club_takes_nobodys_pin(inside, session):
    club = await new_club(session, inside.url)
    await club.call("/api/me/pin", {"name": "Ann", "pin": "2719"})
    await club.ask("deleteclub")
    await club.call("/api/sign-in", {"name": "Ann", "pin": "2719"}, "Her laptop")
    assert (await club.call("/api/me", by="Her laptop"))["name"] == "Ann"


async def test_no_copy_stays_in_a_page_that_a_row_was_moved_from(inside, session, tmp_path):
    club, rng = await new_club(session, inside.url), random.Random(1)
    tables = [(await club.seat("Ann"))[0] for _ in range(40)]
    chat = [(t, n, f'"{t}{"!" * rng.randint(10, 90)}"') for n in range(10, 70) for t in tables]
    await inside.app[ROOM].write(
        lambda db: db.executemany("INSERT INTO notes VALUES (?,?,?)", chat)
    )
    for table in tables:
        await club.ask("deletenight", night=table)
        assert not on_disk(tmp_path, table)


async def test_a_backups_read_only_delays_it(open_inside, session, tmp_path, monkeypatch):
    monkeypatch.setattr(rooms, "IDLE_SECONDS", 0.1)
    club = await new_club(session, (await open_inside()).url, "Secret Seven")
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as backup:
        backup.executescript("BEGIN; SELECT * FROM clubs;")
        await club.ask("deleteclub")
    await until_gone(tmp_path, "Secret Seven")


async def test_a_large_store_is_not_rewritten_during_play(open_inside, session, monkeypatch):
    monkeypatch.setattr(scrubbing, "QUICK_BYTES", 0)
    server = await open_inside()
    club = await new_club(session, server.url)
    _, (host, _) = await club.seat("Ann", "Bob", clubless=True)
    await host.do(c.Start())
    await club.ask("deleteclub")
    assert not server.app[ROOM].store.is_scrubbed()
    await server.close()

    room = (await open_inside()).app[ROOM]
    await room.stored()
    assert room.store.is_scrubbed()
