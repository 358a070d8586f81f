import asyncio
import random
import threading

import pytest

from homegame import Holdem, Move
from homegame.events import commands as c
from homegame.server import guest_bot
from homegame.server import room as rooms
from homegame.server.bot_turns import Bots, decide
from homegame.server.context import ROOM
from tests.rules.random_hands import play, stacked
from tests.server.players import my_turn, new_table, play_hands, play_on

BOTS = """
from homegame import Holdem, Move

class Steady:
    def act(self, view):
        return Move("discard", cards=view.hole[:2]) if view.drawing else Move("call")

class Greedy:
    def act(self, view):
        return Move("raise", 10**6)
"""


async def test_the_rooms_bots_play_every_game(room, session):
    host = await new_table(session, room.url, rotation="orbit", buy_in=10**6)
    for level in "easy", "medium", "hard", "expert":
        await host.do(c.AddBot(level))
    await host.do(c.Start())
    await play_hands([host], random.Random(1), 15, folding=1)
    assert (host.table.lobby.orbit, room.log) == (4, "")


async def test_a_tournaments_bots_are_told_of_its_prizes(inside, session, monkeypatch):
    told, think = [], Bots.think

    def overhear(bots, level, view, *rest):
        told.extend(rest)
        return think(bots, level, view, *rest)

    monkeypatch.setattr(Bots, "think", overhear)
    host = await new_table(session, inside.url, tournament=True, buy_in=100, prizes=[70, 30])
    for _ in range(2):
        await host.do(c.AddBot("hard"))
    await host.do(c.Start())
    await play_hands([host], random.Random(1), 1, folding=1)
    assert ((210, 90), ()) in told


def test_the_rooms_bot_plays_for_prizes_only_at_the_table_that_has_them():
    hand = stacked(Holdem((50, 100)), [1000, 1000, 2000, 100], ["2c3d", "AsJd", "4c5d", "6c7d"])
    view = play(hand, "2000 f f").view(1)
    moves = [decide("hard", view, at_stake).kind for at_stake in (((50, 30, 20), ()), None)]
    assert moves == ["fold", "call"]


@pytest.mark.parametrize(
    ("bot", "code", "words"),
    [
        ("Steady", 0, "After 3 hands Steady has"),
        ("Greedy", 2, "Greedy made an illegal move in hand"),
    ],
)
async def test_a_users_bot_joins_a_live_table(room, session, cli, tmp_path, bot, code, words):
    (tmp_path / "mine.py").write_text(BOTS)
    host = await new_table(session, room.url, game="draw")
    options = {"cwd": tmp_path, "timeout": 60}
    joining = asyncio.create_task(
        asyncio.to_thread(cli, "join", host.url, f"mine:{bot}", "--hands", 3, **options)
    )
    await host.until(lambda table: len(table.lobby.seated()) == 2)
    await host.do(c.Start())
    await play_on(host, random.Random(1), lambda table: len(table.lobby.seated()) == 1, folding=0)
    ended = await joining
    assert (ended.returncode, words in ended.stdout + ended.stderr) == (code, True)


async def test_a_users_bot_sits_through_a_full_disk(inside, session, monkeypatch):
    monkeypatch.setattr(rooms, "RETRY_SECONDS", 0.05)
    host, writer = await new_table(session, inside.url), inside.app[ROOM].store._writer
    thinking, go_on = threading.Event(), threading.Event()

    class Slow:
        def act(self, view):
            thinking.set()
            go_on.wait(10)
            return Move("fold")

    playing = asyncio.create_task(guest_bot.play(host.url, Slow(), "Slow", 1, print))
    await host.until(lambda table: len(table.lobby.players) == 2)
    await host.do(c.Start())
    await host.until(lambda _: my_turn(host))
    await host.do(c.Act(my_turn(host).id, "raise", 100))
    await asyncio.to_thread(thinking.wait, 10)
    writer.execute("PRAGMA query_only = 1")
    await host.send(c.Chat("hello"))
    await host.until(lambda table: table.trouble)
    go_on.set()
    await asyncio.sleep(0.2)
    writer.execute("PRAGMA query_only = 0")
    await asyncio.wait_for(playing, 10)
    await host.until(lambda table: table.lobby.players[2].stats.hands)
