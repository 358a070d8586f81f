"""The socket itself: its frames, its pings, and the protocol as the first release documents it."""

import asyncio
import base64
import gc
import json
import random
import weakref
from hashlib import sha256
from pathlib import Path
from socket import SHUT_RDWR

import aiohttp
import pytest
from aiohttp import web

from homegame.events import commands as c
from homegame.server import audiences, outgoing
from homegame.server.client import Client
from homegame.server.context import ROOM
from tests.server.players import everyone, my_turn, new_table, play_hands, seat_players

SECRETS = "a" * 22, "b" * 64
SEED = bytes(range(32))


def sockets_in(server):
    return [socket for hosted in server.app[ROOM].tables.values() for socket in hosted.sockets]


async def test_a_message_of_any_size_arrives_whole(inside, session):
    host = await new_table(session, inside.url)
    for size in 0, 125, 126, 65_535, 65_536, 200_000:
        outgoing.send(sockets_in(inside), b"x" * size)
        assert await host.socket.receive_str() == "x" * size


async def test_a_silent_socket_is_dropped_unless_it_answers_a_ping(inside, session):
    awake = await new_table(session, inside.url)
    await (asleep := Client(awake.url)).connect(session)
    for _ in range(2 * outgoing.SWEEPS_TO_DROP):
        own = sockets_in(inside)[0]
        outgoing.sweep(sockets_in(inside))
        if own.silence == outgoing.SWEEPS_TO_PING:
            reading = asyncio.create_task(awake.receive())
            async with asyncio.timeout(5):
                while own.silence:
                    await asyncio.sleep(0)
            reading.cancel()
            await asyncio.wait([reading])
    with pytest.raises(ConnectionError):
        await asleep.until(lambda _: False)
    await awake.do(c.Chat("still here"))


async def test_a_ping_is_answered_before_and_after_the_hello(inside, session):
    host = await new_table(session, inside.url)
    socket = await session.ws_connect(f"{host.url}/socket", autoping=False)
    await socket.ping(b"1")
    await socket.send_json({"secret": SECRETS[0]})
    await socket.ping(b"2")
    messages = [await socket.receive() for _ in range(3)]
    assert [m.data for m in messages if m.type == aiohttp.WSMsgType.PONG] == [b"1", b"2"]


async def test_hanging_up_in_the_handshake_leaves_nothing_in_the_log(
    inside, session, monkeypatch, caplog
):
    prepare = web.WebSocketResponse.prepare

    def hang_up_first(web_socket, request):
        request.transport.abort()
        return prepare(web_socket, request)

    monkeypatch.setattr(web.WebSocketResponse, "prepare", hang_up_first)
    with pytest.raises(aiohttp.ClientError):
        await session.ws_connect(f"{inside.url}/t/any/socket")
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("is_cut_off", [False, True])
async def test_a_table_that_everyone_has_left_is_freed_with_no_collection(
    open_inside, session, monkeypatch, is_cut_off
):
    monkeypatch.setattr("homegame.server.room.IDLE_SECONDS", 0.05)
    server = await open_inside()
    players = await seat_players(session, server.url)
    (table,) = map(weakref.ref, server.app[ROOM].tables.values())
    gc.disable()
    try:
        for player in players:
            if is_cut_off:
                player.socket.get_extra_info("socket").shutdown(SHUT_RDWR)
            await player.socket.close()
        async with asyncio.timeout(10):
            while table():
                await asyncio.sleep(0.01)
    finally:
        gc.enable()
    assert not server.app[ROOM].tables


async def test_the_back_rows_follow_every_hand_to_its_end(inside, session, monkeypatch):
    monkeypatch.setattr(audiences, "FRONT_ROW", 2)
    monkeypatch.setattr(audiences, "BACK_ROW", 2)
    players = await seat_players(session, inside.url)
    crowd = [Client(players[0].url) for _ in range(5)]
    for watcher in crowd:
        await watcher.connect(session)
    for move in "call", "call", "raise", "fold":
        actor = next(filter(my_turn, players))
        turn = my_turn(actor).id
        await actor.do(c.Act(turn, move, 20))
        await everyone(players + crowd, lambda t, turn=turn: t.play.turn and t.play.turn.id > turn)
        for watcher in crowd:
            assert (watcher.table.play, watcher.table.deal) == (actor.table.play, actor.table.deal)
            assert watcher.table.lobby.hands == watcher.table.deal.number


async def play_as_released(socket, hands):
    """A program that knows only the first release's manual."""
    table, answered = {}, None
    while table.get("lobby", {}).get("hands", 0) <= hands:
        table |= (update := await socket.receive_json())
        assert "refused" not in update
        if pack := update.get("shuffle"):
            kind, field, value = ("seed", "seed", SEED)
            if pack["contributions"] is None:
                kind, field, value = "promise", "digest", sha256(SEED).digest()
            text = base64.b64encode(value).decode()
            await socket.send_json({"type": kind, "pack": pack["id"], field: text})
        turn, holding = table.get("play", {}).get("turn"), table["you"]["holding"]
        if turn and turn["seat"] == holding["seat"] and turn["id"] != answered:
            answered = turn["id"]
            assert {len(event) for event in table["play"]["events"]} == {6}
            assert {"phase", "to_call", "max_raise_to", "can_fold", "ends"} <= turn.keys()
            move = {"move": "raise", "amount": 60} if turn["min_raise_to"] == 40 else {}
            await socket.send_json({"type": "act", "turn": answered, "move": "call"} | move)


async def test_a_program_written_for_the_first_release_plays(inside, session):
    new = {"name": "A", "secret": SECRETS[0], "settings": {"pause_seconds": 0}, "password": ""}
    async with session.post(f"{inside.url}/api/tables", json=new) as response:
        table = (await response.json())["table"]
    host, guest = [await session.ws_connect(f"{inside.url}/t/{table}/socket") for _ in SECRETS]
    await host.send_json({"secret": SECRETS[0]})
    await guest.send_json({"secret": SECRETS[1]})
    await guest.send_json({"type": "sit", "name": "B", "ref": 1})
    while (await guest.receive_json()).get("done") != [1]:
        pass
    await guest.send_str("ping")
    assert await guest.receive_str() == "{}"
    await guest.close()
    guest = await session.ws_connect(f"{inside.url}/t/{table}/socket")
    await guest.send_json({"secret": SECRETS[1]})
    await host.send_json({"type": "start"})
    await asyncio.wait_for(asyncio.gather(*(play_as_released(s, 2) for s in (host, guest))), 30)

    texts, headers = {}, {"Authorization": f"Bearer {SECRETS[0]}"}
    paths = "ledger", "ledger.csv", "hands", "hands/up-to/1", "hands/2/receipt"
    for path in *paths, "history/phh", "history/pokerstars":
        async with session.get(f"{inside.url}/api/tables/{table}/{path}", headers=headers) as reply:
            assert reply.status == 200
            texts[path] = await reply.text()
    assert [hand["deal"]["number"] for hand in json.loads(texts["hands"])] == [2, 1]
    (pack,) = json.loads(texts["hands/2/receipt"])["packs"]
    assert [base64.b64decode(part["seed"]) for part in pack["contributions"]] == [SEED, SEED]


async def test_the_manuals_program_sits_down_and_calls(inside, session):
    manual = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
    script = manual.partition("```python\n")[2].partition("asyncio.run(")[0]
    exec(script, program := {})
    host = await new_table(session, inside.url)
    caller = asyncio.create_task(program["play"](host.url))
    try:
        await everyone([host], lambda table: len(table.lobby.players) == 2)
        await host.do(c.Start())
        await play_hands([host], random.Random(1), 1, folding=0)
    finally:
        caller.cancel()
        await asyncio.gather(caller, return_exceptions=True)
    assert host.table.deal.number == 2
