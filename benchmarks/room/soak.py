"""A long run at a human pace, with players and tables coming and going. It prints what grows."""

import argparse
import asyncio
import itertools
import os
import random
import statistics
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import uvloop

from benchmarks.room.load import SEATS, choose, create_table, decode, help_to_shuffle, home
from benchmarks.room.process_use import cpu_seconds, descriptors, megabytes
from homegame.server.serving import allow_many_sockets
from tests.server.process import RoomProcess

GAMES = ("nlhe", "nlhe", "lhe", "plo")
NIGHT_SECONDS = (60, 300)
VISIT_SECONDS = (30, 180)
THINKING_SECONDS = (0.5, 1.5)
READINGS = 10


@dataclass
class Soak:
    session: aiohttp.ClientSession
    url: str
    tables: int = 0
    visits: int = 0
    delays: list[float] = field(default_factory=list)  # from an action until it is `done`


async def play(soak: Soak, socket: aiohttp.ClientWebSocketResponse) -> None:
    seat, seed, answered, sent = None, b"", None, 0.0
    async for message in socket:
        update = decode(message.data)
        if update.done:
            soak.delays.append(time.perf_counter() - sent)
        if update.you:
            seat = update.you.holding and update.you.holding.seat
        if update.shuffle:
            seed = await help_to_shuffle(socket, update.shuffle, seed)
        turn = update.play and update.play.turn
        if turn and turn.seat == seat and turn.id != answered:
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
            answered, sent = turn.id, time.perf_counter()
            await socket.send_str(choose(turn)[:-1] + ',"ref":1}')
    raise ConnectionError(f"the room closed a socket with {socket.close_code}")


async def visit(soak: Soak, link: str, number: int, secret: str, *commands: dict) -> None:
    """Connect, send these, and play for a while."""
    async with soak.session.ws_connect(f"{link}/socket", headers=home(number)) as socket:
        soak.visits += 1
        for message in {"secret": secret}, *commands:
            await socket.send_json(message)
        try:
            await asyncio.wait_for(play(soak, socket), random.uniform(*VISIT_SECONDS))
        except TimeoutError:
            return


async def say(soak: Soak, link: str, number: int, secret: str, command: dict) -> None:
    """From another tab, which waits for the answer."""
    async with soak.session.ws_connect(f"{link}/socket", headers=home(number)) as socket:
        await socket.send_json({"secret": secret})
        await socket.send_json(command | {"ref": 1})
        async for message in socket:
            if (update := decode(message.data)).done or update.refused:
                return


async def keep_a_seat(soak: Soak, link: str, number: int, host: str | None) -> None:
    """After each visit its player reconnects; or half the time, he leaves it to someone new."""
    while True:
        secret = host or os.urandom(16).hex()
        sit = {"type": "sit", "name": secret[:12]}
        while True:
            await visit(soak, link, number, secret, sit, {"type": "chat", "text": "Evening, all"})
            if not host and random.random() < 0.5:
                break
        await say(soak, link, number, secret, {"type": "leave"})
        await asyncio.sleep(10)


async def night(soak: Soak) -> None:
    """Half are ended by their hosts, and half are abandoned in mid-hand."""
    number, host = soak.tables, os.urandom(16).hex()
    soak.tables += 1
    link = await create_table(soak.session, soak.url, number, host, game=random.choice(GAMES))
    async with asyncio.TaskGroup() as group:
        holders = [host] + [None] * (SEATS - 1)
        seats = [group.create_task(keep_a_seat(soak, link, number, each)) for each in holders]
        await asyncio.sleep(3)
        await say(soak, link, number, host, {"type": "start"})
        await asyncio.sleep(random.uniform(*NIGHT_SECONDS))
        if random.random() < 0.5:
            await say(soak, link, number, host, {"type": "end"})
            await asyncio.sleep(20)
        for seat in seats:
            seat.cancel()
    for path in "ledger", "hands":
        address = f"{link.replace('/t/', '/api/tables/')}/{path}"
        async with soak.session.get(address, headers=home(number)) as response:
            assert response.status == 200, await response.text()


async def night_after_night(soak: Soak) -> None:
    await asyncio.sleep(random.uniform(0, 30))
    while True:
        await night(soak)


async def take_readings(soak: Soak, room: RoomProcess, minutes: float) -> None:
    print("| Minute | Tables | Visits | Actions | Memory | File | Descriptors | Median | 99th |")
    print("|---" * 9 + "|")
    pid, actions = room.process.pid, 0
    for nth in range(1, READINGS + 1):
        await asyncio.sleep(60 * minutes / READINGS)
        delays, soak.delays = soak.delays, []
        actions, marks = actions + len(delays), statistics.quantiles(delays, n=100)
        stored = sum(file.stat().st_size for file in room.data.iterdir()) >> 20
        counts = (f"{count:,}" for count in (soak.tables, soak.visits, actions))
        used = f"{megabytes(pid)} MB", f"{stored} MB", f"{descriptors(pid):,}"
        waits = (f"{1000 * marks[mark]:.1f} ms" for mark in (49, 98))
        cells = itertools.chain([f"{minutes * nth / READINGS:g}"], counts, used, waits)
        print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\nCPU: the room {cpu_seconds(pid):.0f} s, the clients {time.process_time():.0f} s")


async def main(folder: Path, tables: int, minutes: float) -> None:
    with RoomProcess(folder) as room:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            soak, at_first = Soak(session, room.url), descriptors(room.process.pid)
            async with asyncio.TaskGroup() as group:
                nights = [group.create_task(night_after_night(soak)) for _ in range(tables)]
                await take_readings(soak, room, minutes)
                for each in nights:
                    each.cancel()
        await asyncio.sleep(3)
        print(f"Descriptors: {at_first} before anyone came, {descriptors(room.process.pid)} after")
        assert not room.log, room.log


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200, help="at once")
    parser.add_argument("--minutes", type=float, default=30)
    options = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(main(Path(scratch), options.tables, options.minutes))
