"""`homegame join`, as a newcomer uses it."""

import asyncio
import os
import random
import subprocess
import sys

import aiohttp
import pytest

from homegame import Move
from homegame.events import commands as c
from homegame.server import guest_bot
from homegame.server.client import Client
from homegame.table.stages import CHOICE_SECONDS
from tests.server.players import new_table, play_on
from tests.server.process import RoomProcess


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with RoomProcess(tmp_path_factory.mktemp("room")) as room:
        yield room


async def play_beside(room, cli, *arguments, settings, **options):
    """The host checks and calls, and picks hold'em, until the bot has left."""
    async with aiohttp.ClientSession() as session:
        host = await new_table(session, room.url, **settings)
        joining = asyncio.create_task(
            asyncio.to_thread(cli, "join", host.url, *arguments, timeout=60, **options)
        )
        await host.until(lambda table: len(table.lobby.seated()) == 2)
        await host.do(c.Start())

        def has_left(table):
            return len(table.lobby.seated()) == 1

        def must_choose(table):
            return table.lobby.chooser == table.you.player and not table.lobby.choice

        async with asyncio.timeout(CHOICE_SECONDS):
            while not has_left(host.table):
                if must_choose(host.table):
                    await host.do(c.Choose("nlhe"))
                await play_on(host, random.Random(1), lambda t: has_left(t) or must_choose(t), 0)
        return await joining


async def test_it_keeps_nobody_waiting_in_dealers_choice_and_counts_in_money(room, cli):
    settings = {"rotation": "dealer", "currency": "€", "game": "lhe", "buy_in": 100_050}
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    ended = await play_beside(room, cli, "caller", "--hands", 7, settings=settings, env=ascii_only)
    assert (ended.returncode, ended.stderr) == (0, "")
    first = ended.stdout.splitlines()[1]
    assert first.startswith("After 1 hand caller has ?")
    assert first.endswith("having bought ?1,000.50.")


async def test_an_answer_that_is_no_move_is_named(room, cli, tmp_path):
    (tmp_path / "mine.py").write_text("class Word:\n    def act(self, view): return 'call'")
    ended = await play_beside(room, cli, "mine:Word", settings={"game": "lhe"}, cwd=tmp_path)
    assert "'call' is not a Move" in ended.stderr


async def test_a_guest_is_told_the_prizes_and_the_stacks_at_other_tables(room):
    class Listener:
        def play_for(self, prizes):
            heard.put_nowait(prizes)

        def act(self, view):
            return Move("call")

    heard = asyncio.Queue()
    async with aiohttp.ClientSession() as session, asyncio.timeout(30):
        host = await new_table(session, room.url, tournament=True, seats=3, prizes=[70, 30])
        people = [host, Client(host.url), Client(host.url)]
        for name, guest in zip("BC", people[1:], strict=True):
            await guest.connect(session)
            await guest.do(c.Sit(name))
        tasks = [asyncio.create_task(guest_bot.play(host.url, Listener(), "D", None, print))]
        await host.until(lambda table: table.tournament.entrants == 4)
        await host.do(c.Start())
        chips = host.table.tournament.average
        for each in people:
            tasks.append(asyncio.create_task(play_on(each, random.Random(1), lambda t: False, 0)))
        prizes = await heard.get()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    assert prizes.places == (5600, 2400)
    assert (len(prizes.elsewhere), sum(prizes.elsewhere)) == (2, 2 * chips)


async def test_it_ends_quietly_when_nobody_reads_its_output(room):
    async with aiohttp.ClientSession() as session:
        host = await new_table(session, room.url)
        reader, writer = os.pipe()
        os.close(reader)
        command = [sys.executable, "-m", "homegame", "join", host.url, "easy"]
        ended = await asyncio.to_thread(
            subprocess.run, command, stdout=writer, stderr=subprocess.PIPE, timeout=60
        )
        os.close(writer)
        assert (ended.returncode, ended.stderr) == (1, b"")
        assert [player.name for player in await seated_once_it_has_left(host)] == ["A"]


async def seated_once_it_has_left(host):
    async with asyncio.timeout(30):
        await host.until(lambda table: len(table.lobby.seated()) == 2)
        await host.until(lambda table: len(table.lobby.seated()) == 1)
    return host.table.lobby.seated()


def test_a_link_without_its_scheme_is_explained(cli):
    assert "looks like http://" in cli("join", "127.0.0.1:1/t/abc", "easy").stderr


@pytest.mark.parametrize("game", ["stud8", "crazy-pineapple", "badugi"])
async def test_it_plays_any_game(room, cli, game):
    ran = await play_beside(room, cli, "medium", "--hands", "4", settings={"game": game})
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "After 4 hands" in ran.stdout
