"""Whether reviews and solves delay a table or a bot. Prints its table in docs/performance.md."""

import argparse
import asyncio
import gc
import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

import aiohttp
import uvloop

from benchmarks.room.__main__ import clients
from benchmarks.room.load import SEATS, Load, Table, decode, help_to_shuffle, home, open_table, play
from benchmarks.room.process_use import children_of, cpu_seconds, is_idle_priority
from homegame.server.serving import allow_many_sockets
from tests.server.browsers import Browser
from tests.server.process import RoomProcess
from tests.server.reviewed_hands import HOPELESS_CALL

ANN, BOT_TABLES, ROUNDS, SETTLING_SECONDS = 1, 15, 4, 1.0
# More than the room runs at once, so that each of its queues is full.
ASKERS = ["flop"] * 2 + ["night"] + ["turn and river"] * 3


async def play_bots(socket: aiohttp.ClientWebSocketResponse, load: Load) -> None:
    """Times the move of the bot on his left, from his own call. These bots leave no pause."""
    seat, seed, called, bots_turn = None, b"", 0.0, None
    async for message in socket:
        update = decode(message.data)
        if update.you:
            seat = update.you.holding and update.you.holding.seat
        if update.shuffle:
            seed = await help_to_shuffle(socket, update.shuffle, seed)
        if not update.play:
            continue
        turn = update.play.turn
        if bots_turn and not (turn and turn.id == bots_turn):
            load.delays.append(time.perf_counter() - called)
            called, bots_turn = 0.0, None
        if not turn:
            called = 0.0
        elif turn.seat == seat:
            await asyncio.sleep(load.interval * random.uniform(0.5, 1.5))
            called = time.perf_counter()
            await socket.send_json({"type": "act", "turn": turn.id, "move": "call"})
        elif called:
            bots_turn = turn.id


async def keep_asking(browser: Browser, kind: str, sealed: str, finished: Counter[str]) -> None:
    path, body = "/api/review/hand", {"hand": sealed, "seat": ANN, "flops": kind == "flop"}
    if kind == "night":
        path, body = "/api/review/night", {"hands": 100 * [(sealed, ANN)]}
    try:
        while True:
            name = str(random.getrandbits(64))
            await browser.answer_of(f"{path}?job={name}", **body)
            finished[kind] += 1
    finally:
        await browser.post(f"/api/jobs/{name}/cancel")


def solvers_seconds(room: int) -> float:
    return sum(cpu_seconds(child) for child in children_of(room) if is_idle_priority(child))


def spread(delays: list[float]) -> str:
    marks = statistics.quantiles(delays, n=100)
    return f"median {1000 * marks[49]:.1f} ms, 99th percentile {1000 * marks[98]:.1f} ms"


async def main(folder: Path, count: int, seconds: float) -> None:
    actions, turns = Load(interval=1), Load(interval=1)
    delays = {(load, busy): [] for load in ("actions", "turns") for busy in (False, True)}
    finished, solving = Counter[str](), 0.0
    with RoomProcess(folder) as room:
        async with clients() as (session, tasks):
            for number in range(count):
                sockets, table = await open_table(session, room.url, number), Table(actions)
                table.next_action = time.perf_counter() + random.uniform(1, 4)
                tasks += [asyncio.create_task(play(socket, table)) for socket in sockets]
                await asyncio.sleep(0.05)
                await sockets[0].send_json({"type": "start"})
            for number in range(count, count + BOT_TABLES):
                (host,) = await open_table(session, room.url, number, bots=SEATS - 1)
                await host.send_json({"type": "start"})
                tasks.append(asyncio.create_task(play_bots(host, turns)))
            async with session.post(f"{room.url}/api/history", data=HOPELESS_CALL) as response:
                sealed = (await response.json())["stories"][0]["account"]["sealed"]
            browsers = [
                Browser(session, room.url, **home(count + BOT_TABLES + n))
                for n in range(len(ASKERS))
            ]
            await asyncio.sleep(5)

            # By turns, so that anything else on the machine weighs on both alike.
            for busy in ROUNDS * (False, True):
                askers = [
                    asyncio.create_task(keep_asking(browser, kind, sealed, finished))
                    for browser, kind in zip(browsers, ASKERS * busy, strict=False)
                ]
                await asyncio.sleep(SETTLING_SECONDS)
                actions.delays, turns.delays, before = [], [], solvers_seconds(room.process.pid)
                await asyncio.sleep(seconds / ROUNDS)
                delays["actions", busy] += actions.delays
                delays["turns", busy] += turns.delays
                solving += busy * (solvers_seconds(room.process.pid) - before)
                for asker in askers:
                    assert not asker.done(), asker.exception()
                    asker.cancel()
                await asyncio.gather(*askers, return_exceptions=True)

    print("| | No jobs | Every queue full |\n|---|---|---|")
    for what, load in (
        (f"{count:,} tables, action to last update", "actions"),
        ("Action to a hard bot's answer", "turns"),
    ):
        print(f"| {what} | {spread(delays[load, False])} | {spread(delays[load, True])} |")
    done = finished["turn and river"]
    print(f"| The jobs' work | | {solving / seconds:.2f} cores; {done} turns and rivers reviewed |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=24, help="with jobs, and again without")
    options = parser.parse_args()
    allow_many_sockets()
    gc.disable()  # The clients' own pauses would count as the room's.
    with tempfile.TemporaryDirectory() as scratch:
        uvloop.run(main(Path(scratch), options.tables, options.seconds))
