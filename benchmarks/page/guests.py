"""The other people at a table, who are programs in a thread of their own."""

import asyncio
import random
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

import aiohttp

from homegame.events import commands as c
from homegame.server.client import Client
from tests.server.players import my_turn, play_hands, seat_players

HANDS_A_SOCKET = 30  # the room closes one that sends more messages at once


class Guests:
    def __init__(self, url: str) -> None:
        self.url, self._loop = url, asyncio.new_event_loop()
        self._may_move = asyncio.Event()
        self._playing: list[asyncio.Task] = []
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self.session = self.run(self._open())

    def run(self, work: Coroutine) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def seat(self, count: int, hands: int, **settings: object) -> Client:
        """Plays so many hands, and returns the host, whose seat is left for the phone."""
        return self.run(self._seat(count, hands, settings))

    def let_move(self, may: bool) -> None:
        self._loop.call_soon_threadsafe(self._may_move.set if may else self._may_move.clear)

    def close(self) -> None:
        for task in self._playing:
            self._loop.call_soon_threadsafe(task.cancel)
        self.run(self.session.close())

    async def _open(self) -> aiohttp.ClientSession:
        return aiohttp.ClientSession()

    async def _seat(self, count: int, hands: int, settings: dict) -> Client:
        unhurried = {"turn_seconds": 300, "buy_in": 10**6}
        host, *others = players = await seat_players(
            self.session, self.url, count, **unhurried | settings
        )
        for player in players * 8:
            await player.do(c.Chat("I had the flush draw, so I could hardly fold."))
        for played in range(HANDS_A_SOCKET, hands + 1, HANDS_A_SOCKET):
            await play_hands(players, random.Random(played), played, folding=0.7)
            for player in players:
                await player.socket.close()
                await player.connect(self.session)
        await host.socket.close()
        self._playing = [asyncio.create_task(self._play(each)) for each in others]
        return host

    async def _play(self, guest: Client) -> None:
        """Nobody folds, and there is always a bet to call."""
        with suppress(ConnectionError):
            while True:
                if not (turn := my_turn(guest)):
                    await guest.receive()
                    continue
                await self._may_move.wait()
                if turn.phase == "drawing":
                    move = c.Act(turn.id, "discard", cards=tuple(guest.table.you.holding.hole[:2]))
                elif turn.to_call or not turn.street:
                    move = c.Act(turn.id, "call")
                else:
                    move = c.Act(turn.id, "raise", turn.min_raise_to)
                await guest.do(move)
