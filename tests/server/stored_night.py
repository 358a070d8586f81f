"""Makes the stored night for the current format: `python -m tests.server.stored_night`.

It is a cash game and a tournament, both in mid-hand, with all that each player could read of them.
"""

import asyncio
import json
import random
import tempfile
from pathlib import Path

import aiohttp
import msgspec

from homegame.server.client import Client
from homegame.server.migrations import MIGRATIONS
from homegame.server.store import back_up
from homegame.table import commands as c
from tests.server.players import api, everyone, my_turn, play_hands, seat_players
from tests.server.process import RoomProcess

FOLDER = Path(__file__).with_name("stored")
CASH = {"currency": "€", "rotation": "orbit", "red_black": 10, "straddles": 1}


async def all_that_is_read(session, url, table, secret):
    client = Client(f"{url}/t/{table}", secret)
    await client.connect(session)
    seen = msgspec.json.decode(msgspec.json.encode(client.table))
    # Who is connected, and the clocks, are not part of what was stored.
    for player in seen["lobby"]["players"].values():
        del player["present"]
    del seen["clock"], seen["play"]["turn"]["starts"], seen["play"]["turn"]["ends"]
    for path in "ledger", "hands", "hands/1/receipt":
        headers = {"Authorization": f"Bearer {secret}"}
        async with session.get(api(client, f"/{path}"), headers=headers) as response:
            seen[path] = await response.json()
    return client, seen


async def make(scratch):
    name, readers = f"format-{len(MIGRATIONS)}", []
    with RoomProcess(scratch) as room:
        async with aiohttp.ClientSession() as session:
            for seats, hands, settings in (3, 6, CASH), (2, 1, {"tournament": True}):
                players = await seat_players(session, room.url, seats, **settings)
                for player, colour in zip(players, ["red", "black", "red"], strict=False):
                    await player.do(c.Prefer(straddle=True, colour=colour))
                await players[0].do(c.Chat("Bonne soirée ♠"))
                await play_hands(players, random.Random(1), hands)
                actor = next(filter(my_turn, players))
                turn = my_turn(actor).id
                await actor.do(c.Act(turn, "call"))
                await everyone(players, lambda table, turn=turn: table.play.turn.id > turn)
                for player in players[:2]:
                    table = player.url.rpartition("/")[2]
                    _, seen = await all_that_is_read(session, room.url, table, player.secret)
                    readers.append({"table": table, "secret": player.secret, "seen": seen})
            back_up(room.data, FOLDER / f"{name}.sqlite3")
    (FOLDER / f"{name}.json").write_text(json.dumps(readers) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(make(Path(scratch)))
