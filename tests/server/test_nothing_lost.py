import asyncio
import random
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from homegame.events import commands as c
from homegame.server import migrations, store
from homegame.server import room as rooms
from homegame.server.client import Closed
from homegame.server.context import ROOM
from homegame.table.text import Refused
from tests.server.kills import kill_and_check
from tests.server.players import api, everyone, my_turn, new_table, play_hands, seat_players
from tests.server.process import RoomProcess

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals or modes")


async def test_kills_at_random_moments_lose_and_repeat_nothing(tmp_path):
    assert await kill_and_check(tmp_path, kills=6) > 20


async def test_nobody_is_told_of_an_action_before_it_is_stored(inside, session, monkeypatch):
    host, guest = await seat_players(session, inside.url)
    disk, commit = asyncio.Event(), store.Store.commit

    async def slow_commit(self, batch):
        await disk.wait()
        await commit(self, batch)

    monkeypatch.setattr(store.Store, "commit", slow_commit)
    await host.send(c.Act(my_turn(host).id, "call"))
    told = asyncio.create_task(guest.until(lambda _: my_turn(guest)))
    await asyncio.sleep(0.3)
    assert not told.done()
    disk.set()
    await told


async def test_the_ledger_shows_only_what_is_stored(inside, session, monkeypatch):
    monkeypatch.setattr(rooms, "RETRY_SECONDS", 0.05)
    host = await new_table(session, inside.url)
    inside.app[ROOM].store._writer.execute("PRAGMA query_only = 1")
    await host.send(c.Rebuy(2000, 777))
    await everyone([host], lambda table: table.trouble)
    for path in "/ledger", "/ledger.csv":
        async with session.get(api(host, path)) as response:
            assert (response.status, "2777" in await response.text()) == (200, False)


async def test_no_clock_runs_while_the_room_cannot_save(inside, session, monkeypatch):
    monkeypatch.setattr(rooms, "RETRY_SECONDS", 0.05)
    host, _ = await seat_players(session, inside.url)
    inside.app[ROOM].store._writer.execute("PRAGMA query_only = 1")
    await host.send(c.Chat("hello"))
    await everyone([host], lambda table: table.trouble)
    (hosted,) = inside.app[ROOM].tables.values()
    assert hosted.event.seconds_to_tick() is None


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_disk_that_takes_no_more_pauses_play_and_loses_nothing(room, session):
    import resource

    host, guest = await seat_players(session, room.url)
    turn, cards = my_turn(host), host.table.you.holding.hole
    resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE, (4096, resource.RLIM_INFINITY))
    await host.send(c.Act(turn.id, "call"))
    await everyone([host, guest], lambda table: table.trouble)
    assert "disk is full or read-only" in guest.table.trouble
    assert my_turn(host) == turn
    with pytest.raises(Refused, match="nothing is lost"):
        await guest.do(c.Chat("hello"))
    async with session.get(f"{room.url}/health") as response:
        assert response.status == 503

    resource.prlimit(room.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    await guest.until(lambda table: my_turn(guest) and table.trouble == "")
    room.kill()
    room.start()
    await host.connect(session)
    assert (host.table.play.events[-1][0], host.table.you.holding.hole) == ("call", cards)


@pytest.mark.parametrize(
    ("broken", "mended"),
    [("query_only = 1", "query_only = 0"), ("max_page_count = 1", "max_page_count = 1000000")],
)
async def test_a_read_only_or_full_store_pauses_play(inside, session, monkeypatch, broken, mended):
    monkeypatch.setattr(rooms, "RETRY_SECONDS", 0.05)
    host = await new_table(session, inside.url)
    writer = inside.app[ROOM].store._writer
    writer.execute(f"PRAGMA {broken}")
    for _ in range(10):
        await host.send(c.Chat("字" * 500))
    await everyone([host], lambda table: table.trouble)
    assert "disk is full or read-only" in host.table.trouble
    writer.execute(f"PRAGMA {mended}")
    await everyone([host], lambda table: table.trouble == "")
    await host.do(c.AddBot())


def fail(*arguments):
    raise MemoryError


async def test_any_fault_in_saving_pauses_play_until_it_passes(inside, session, monkeypatch):
    monkeypatch.setattr(rooms, "RETRY_SECONDS", 0.05)
    host = await new_table(session, inside.url)
    with monkeypatch.context() as patch:
        patch.setattr(inside.app[ROOM].store._committer, "submit", fail)
        await host.send(c.Chat("hello"))
        await asyncio.wait_for(host.until(lambda table: table.trouble), 5)
        assert "disk" not in host.table.trouble
    await everyone([host], lambda table: table.notes and table.notes[-1].text == "hello")


async def test_a_faulty_statement_is_undone_and_does_not_stop_the_room(inside, session):
    host, room = await new_table(session, inside.url), inside.app[ROOM]

    def change(db):
        db.execute("DELETE FROM parts")
        db.execute("SELECT nonsense")

    with pytest.raises(sqlite3.OperationalError):
        await asyncio.wait_for(room.write(change), 20)
    assert await room.look(host.url.rpartition("/")[2], bool)


async def test_a_fault_in_sending_drops_only_that_socket(inside, session, monkeypatch):
    host, guest = await seat_players(session, inside.url)
    (hosted,) = inside.app[ROOM].tables.values()
    monkeypatch.setattr(hosted.sockets[0].transport, "write", fail)
    await asyncio.wait_for(guest.do(c.Chat("hello")), 5)
    with pytest.raises(Closed):
        await host.until(lambda _: False)


async def test_an_idle_table_leaves_memory_and_comes_back(open_inside, session, monkeypatch):
    monkeypatch.setattr(rooms, "IDLE_SECONDS", 0.1)
    server = await open_inside()
    host, guest = await seat_players(session, server.url)
    cards = host.table.you.holding.hole
    await asyncio.sleep(0.3)
    assert server.app[ROOM].tables
    await asyncio.gather(host.socket.close(), guest.socket.close())
    async with asyncio.timeout(5):
        while server.app[ROOM].tables:
            await asyncio.sleep(0.05)
    await host.connect(session)
    assert host.table.you.holding.hole == cards


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_closes_the_room_cleanly(room, session, stop):
    host = await new_table(session, room.url)
    await host.do(c.AddBot("easy"))
    await host.do(c.Start())
    await play_hands([host], random.Random(1), 1)
    room.process.send_signal(stop)
    with pytest.raises(Closed) as closed:
        await host.until(lambda _: False)
    assert closed.value.code == 1001
    assert (await asyncio.to_thread(room.process.wait, 10), room.log) == (0, "")


def refusal(cli, *options):
    ended = cli("serve", "--port", 0, *options, timeout=60)
    assert (ended.returncode, ended.stderr.count("\n")) == (2, 1)
    return ended.stderr


def test_a_second_server_on_the_folder_or_the_port_is_refused(room, cli, tmp_path):
    assert "another room is already open" in refusal(cli, "--data", room.data)
    assert "already in use" in refusal(cli, "--data", tmp_path / "other", "--port", room.port)


def test_a_folder_that_cannot_be_written_gets_one_line(cli, tmp_path):
    (tmp_path / "file").touch()
    assert "cannot keep data in" in refusal(cli, "--data", tmp_path / "file" / "data")


def test_data_from_a_newer_version_is_refused_untouched(cli, tmp_path):
    file = tmp_path / store.FILE_NAME
    with closing(sqlite3.connect(file)) as database:
        database.execute(f"PRAGMA user_version = {len(migrations.MIGRATIONS) + 1}")
    before = file.read_bytes()
    assert "newer homegame" in refusal(cli, "--data", tmp_path)
    assert file.read_bytes() == before


def test_a_commit_waits_for_the_disk(tmp_path):
    with closing(store.Store(tmp_path)) as opened:
        assert opened._writer.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
        assert opened._writer.execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_every_upsert_names_its_conflict_as_sqlite_before_3_35_demands(inside, session):
    statements = []
    inside.app[ROOM].store._writer.set_trace_callback(statements.append)
    await new_table(session, inside.url)
    upserts = [statement for statement in statements if "ON CONFLICT" in statement]
    assert upserts
    assert all("ON CONFLICT (" in statement for statement in upserts)


def test_migrations_run_once_each_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    store.Store(tmp_path).close()
    current, step = migrations.MIGRATIONS, "ALTER TABLE parts ADD COLUMN extra"
    with closing(sqlite3.connect(tmp_path / store.FILE_NAME, isolation_level=None)) as database:
        monkeypatch.setattr(migrations, "MIGRATIONS", (*current, f"{step}; nonsense"))
        with pytest.raises(sqlite3.Error):
            migrations.migrate(database, tmp_path / store.FILE_NAME)
        database.rollback()
        monkeypatch.setattr(migrations, "MIGRATIONS", (*current, step))
        for _ in range(2):
            migrations.migrate(database, tmp_path / store.FILE_NAME)
        assert database.execute("PRAGMA user_version").fetchone() == (len(current) + 1,)


async def test_a_backup_is_made_while_the_room_runs(room, session, cli, tmp_path):
    players = await seat_players(session, room.url)
    await play_hands(players, random.Random(1), 3)
    (restored := tmp_path / "restored" / "data").mkdir(parents=True)
    backup = "backup", restored / store.FILE_NAME, "--data", room.data
    assert cli(*backup).returncode == 0
    assert "File exists" in cli(*backup).stderr

    with RoomProcess(restored.parent) as other:
        host, before = players[0], players[0].table
        host.url = host.url.replace(room.url, other.url)
        await host.connect(session)
        assert (host.table.deal, host.table.you) == (before.deal, before.you)
        async with session.get(api(host, "/hands")) as response:
            assert len(await response.json()) == 3


def test_an_interrupted_backup_leaves_no_file_to_be_trusted(tmp_path, monkeypatch):
    store.Store(tmp_path / "data").close()
    monkeypatch.setattr(sqlite3, "connect", fail)
    with pytest.raises(MemoryError):
        store.back_up(tmp_path / "data", tmp_path / "copy.sqlite3")
    assert [each.name for each in tmp_path.iterdir()] == ["data"]


def test_the_room_listens_on_loopback_unless_shared(room):
    assert room.url.startswith("http://127.0.0.1:")
    with socket.socket() as other:
        assert other.connect_ex(("127.0.0.2", room.port)) != 0
