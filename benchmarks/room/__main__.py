"""Prints the room's table in docs/performance.md."""

import argparse
import asyncio
import gc
import random
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path

import aiohttp
import uvloop

from benchmarks.room.load import SEATS, Load, Table, home, open_table, play, play_bare
from benchmarks.room.process_use import cpu_seconds, megabytes
from homegame.server.serving import allow_many_sockets
from homegame.server.store import FILE_NAME
from tests.server.players import api, play_hands, seat_players
from tests.server.process import RoomProcess


def report(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


@asynccontextmanager
async def clients():
    """A session, and a list of tasks that are ended with it."""
    tasks: list[asyncio.Task] = []
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        try:
            yield session, tasks
            for task in tasks:
                assert not task.done(), task.exception()
        finally:
            for task in tasks:
                task.cancel()


async def measure(load: Load, pid: int, seconds: float) -> float:
    """Return the server's actions per CPU-second."""
    load.actions, load.delays, before = 0, [], cpu_seconds(pid)
    await asyncio.sleep(seconds)
    return load.actions / (cpu_seconds(pid) - before)


def delays(load: Load, seconds: float) -> str:
    marks = statistics.quantiles(load.delays, n=100)
    rate = f"{load.actions / seconds:,.0f} actions/s"
    return f"median {1000 * marks[49]:.1f} ms, 99th percentile {1000 * marks[98]:.1f} ms, at {rate}"


async def under_load(folder: Path, count: int, seconds: float) -> float:
    with RoomProcess(folder) as room:
        async with clients() as (session, tasks):
            load, pid, hosts = Load(interval=1), room.process.pid, []
            for number in range(count):
                sockets, table = await open_table(session, room.url, number), Table(load)
                tasks += [asyncio.create_task(play(socket, table)) for socket in sockets]
                hosts.append((sockets[0], table))
            await asyncio.sleep(1)
            for host, table in hosts:
                # Tables are spread over the second, and over the course of a hand.
                table.next_action = time.perf_counter() + 1 + random.uniform(0, 15)
                await host.send_json({"type": "start"})
            await asyncio.sleep(20)

            await measure(load, pid, seconds)
            report(f"{count:,} tables, action to last update", delays(load, seconds))
            report("Memory", f"{megabytes(pid)} MB")

            thinking = Load(interval=0)
            bots = []
            for number in range(count, count + 10):
                (host,) = await open_table(session, room.url, number, bots=SEATS - 1)
                await host.send_json({"type": "start"})
                await host.send_json({"type": "sitout", "out": True})
                bots.append((host, asyncio.create_task(play(host, Table(thinking)))))
            await asyncio.sleep(3)
            await measure(load, pid, seconds / 2)
            report("The same, with hard bots playing flat out", delays(load, seconds / 2))
            for host, task in bots:
                task.cancel()
                await host.close()

            load.interval = 0
            await asyncio.sleep(3)
            rate = await measure(load, pid, seconds / 2)
            report("Flat out", f"{rate:,.0f} actions per CPU-second")
    return rate


async def bare_rate(folder: Path, count: int, seconds: float, synchronous: str) -> float:
    command = [sys.executable, "-m", "benchmarks.room.bare", folder / synchronous, synchronous]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        async with clients() as (session, tasks):
            try:
                url = server.stdout.readline().strip()
                load, seats = Load(interval=0), []
                for number in range(count):
                    table = Table(load)
                    for seat in range(SEATS):
                        seats.append((await session.ws_connect(f"{url}/{number}"), table, seat))
                tasks += [asyncio.create_task(play_bare(*seat)) for seat in seats]
                await asyncio.sleep(2)
                return await measure(load, server.pid, seconds)
            finally:
                server.kill()


async def with_stored_hands(folder: Path, count: int) -> None:
    """One table holds them all. They are copies of twenty hands that were really played."""
    folder.mkdir()
    async with clients() as (session, _):
        with RoomProcess(folder) as room:
            players = await seat_players(session, room.url, SEATS, buy_in=10**8)
            await play_hands(players, random.Random(), 20)
        with closing(sqlite3.connect(room.data / FILE_NAME)) as database, database:
            database.execute("PRAGMA journal_mode = OFF")
            database.execute(
                "WITH RECURSIVE n(i) AS (SELECT 21 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
                "INSERT INTO hands SELECT table_id, i, standings, hand FROM n CROSS JOIN hands "
                "WHERE table_id = (SELECT night FROM parts) AND number = i % 20 + 1",
                (count,),
            )
            database.execute(
                "UPDATE moves SET moves = CAST(json_set(CAST(moves AS TEXT), '$[1]', ?) AS BLOB)",
                (count + 1,),
            )

        began = time.perf_counter()
        room.start()
        with room:
            await players[0].connect(session)
            figures = [f"opens in {time.perf_counter() - began:.2f} s"]
            for name, path in ("ledger", "/ledger"), ("latest hands", "/hands"):
                times = []
                for number in range(30):
                    began = time.perf_counter()
                    async with session.get(api(players[0], path), headers=home(number)) as response:
                        assert len(await response.read()) > 5000
                    times.append(time.perf_counter() - began)
                figures.append(f"{name} in {1000 * statistics.median(times):.1f} ms")
    report(f"With {count:,} stored hands", ", ".join(figures))


async def main(folder: Path, options: argparse.Namespace) -> None:
    print("| The room | |\n|---|---|")
    ours = await under_load(folder, options.tables, options.seconds)
    for synchronous, kind in (
        ("FULL", "as durable as ours"),
        ("OFF", "that never waits for the disk"),
    ):
        bare = await bare_rate(folder, options.tables, options.seconds / 4, synchronous)
        report(
            f"A bare loop {kind}", f"{bare:,.0f} per CPU-second; we reach {ours / bare:.0%} of it"
        )
    for count in options.stored:
        await with_stored_hands(folder / str(count), count)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--stored", type=int, nargs="*", default=[1000, 1_000_000])
    allow_many_sockets()
    gc.disable()  # The clients' own pauses would count as the room's.
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(main(Path(scratch), parser.parse_args()))
