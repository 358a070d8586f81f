"""Tables of six light clients, which take part in each shuffle as browsers do."""

import asyncio
import base64
import hashlib
import os
import random
import time
from dataclasses import dataclass, field

import aiohttp
import msgspec

SEATS = 6


class Turn(msgspec.Struct):
    id: int
    seat: int
    to_call: int
    min_raise_to: int | None
    max_raise_to: int | None = None


class Play(msgspec.Struct):
    turn: Turn | None


class Shuffle(msgspec.Struct):
    id: str
    contributions: list[msgspec.Raw] | None


class Holding(msgspec.Struct):
    seat: int


class You(msgspec.Struct):
    holding: Holding | None


class Update(msgspec.Struct):
    """Only what a light client reads."""

    play: Play | None = None
    shuffle: Shuffle | None = None
    you: You | None = None
    refused: dict | None = None
    done: list[int] | None = None


decode = msgspec.json.Decoder(Update).decode


@dataclass
class Load:
    """What the tables are to do, and what they have done."""

    interval: float  # between a table's actions
    actions: int = 0
    delays: list[float] = field(default_factory=list)  # from an action to its last update


@dataclass
class Table:
    load: Load
    next_action: float = 0
    sent: float = 0
    untold: int = 0

    def told(self) -> None:
        self.untold -= 1
        if self.untold == 0:
            self.load.actions += 1
            self.load.delays.append(time.perf_counter() - self.sent)

    async def act(self, socket: aiohttp.ClientWebSocketResponse, message: str) -> None:
        if (wait := self.next_action - time.perf_counter()) > 0:
            await asyncio.sleep(wait)
        self.sent, self.untold = time.perf_counter(), SEATS
        self.next_action = max(self.next_action + self.load.interval, self.sent)
        await socket.send_str(message)


def choose(turn: Turn) -> str:
    """Fold to half of all bets and raise a tenth of the time: about 15 actions a hand."""
    roll, move = random.random(), '"call"'
    if roll < 0.5 and turn.to_call:
        move = '"fold"'
    elif roll > 0.9 and turn.min_raise_to:
        move = f'"raise","amount":{turn.min_raise_to}'
    return f'{{"type":"act","turn":{turn.id},"move":{move}}}'


async def help_to_shuffle(
    socket: aiohttp.ClientWebSocketResponse, pack: Shuffle, seed: bytes
) -> bytes:
    """Return the seed that is promised."""
    if pack.contributions is None:
        seed = os.urandom(32)
        digest = base64.b64encode(hashlib.sha256(seed).digest()).decode()
        await socket.send_str(f'{{"type":"promise","pack":"{pack.id}","digest":"{digest}"}}')
    elif seed:
        text = base64.b64encode(seed).decode()
        await socket.send_str(f'{{"type":"seed","pack":"{pack.id}","seed":"{text}"}}')
    return seed


async def play(socket: aiohttp.ClientWebSocketResponse, table: Table) -> None:
    seat, seed, seen = None, b"", None
    async for message in socket:
        update = decode(message.data)
        assert not update.refused, update.refused
        if update.you:
            seat = update.you.holding and update.you.holding.seat
        if update.shuffle:
            seed = await help_to_shuffle(socket, update.shuffle, seed)
        if update.play:
            turn = update.play.turn
            if seen is not None:
                table.told()
            seen = turn and turn.id
            if turn and turn.seat == seat:
                await act_in_turn(table, socket, choose(turn))


async def act_in_turn(table: Table, socket: aiohttp.ClientWebSocketResponse, message: str) -> None:
    # The others read the last update first, so that each action is timed by itself.
    while table.untold > 0:
        await asyncio.sleep(0)
    await table.act(socket, message)


def home(number: int) -> dict[str, str]:
    """Each table comes from its own address, as if through a proxy, so the limits stay on."""
    return {"X-Forwarded-For": f"127.1.{number // 250 % 250}.{number % 250 + 1}"}


async def create_table(
    session: aiohttp.ClientSession, url: str, number: int, secret: str, **settings
) -> str:
    """Return its link."""
    settings |= {"buy_in": 10**8, "pause_seconds": 0, "turn_seconds": 600, "seats": SEATS}
    new = {"name": "0", "secret": secret, "settings": settings}
    async with session.post(f"{url}/api/tables", json=new, headers=home(number)) as response:
        return f"{url}/t/{(await response.json())['table']}"


async def open_table(session: aiohttp.ClientSession, url: str, number: int, bots: int = 0) -> list:
    secrets = [os.urandom(16).hex() for _ in range(SEATS - bots)]
    link = f"{await create_table(session, url, number, secrets[0])}/socket"
    sockets = []
    for nth, secret in enumerate(secrets):
        sockets.append(socket := await session.ws_connect(link, headers=home(number)))
        await socket.send_json({"secret": secret})
        if nth:
            await socket.send_json({"type": "sit", "name": str(nth)})
    for _ in range(bots):
        await sockets[0].send_json({"type": "addbot", "level": "hard"})
    return sockets


async def play_bare(socket: aiohttp.ClientWebSocketResponse, table: Table, seat: int) -> None:
    turn = 0
    while True:
        if turn % SEATS == seat:
            await act_in_turn(table, socket, choose(Turn(turn, seat, 0, None)))
        await socket.receive_str()
        table.told()
        turn += 1
