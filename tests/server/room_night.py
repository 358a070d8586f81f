"""A `Night` played in the running room: over real sockets, through SQLite, on the test's clock."""

import asyncio
import time
from contextlib import suppress
from types import SimpleNamespace

import aiohttp
import msgspec
from aiohttp.test_utils import TestServer

from homegame.events import commands as c
from homegame.events.settings import Settings
from homegame.server import hosted, limits, room
from homegame.server.app import make_app
from homegame.server.client import Client
from homegame.server.context import ROOM, Options
from homegame.server.store import Store
from homegame.table.old_hands import decode_hand
from homegame.table.text import Refused
from tests.server.players import new_table
from tests.table.night import Night


class Seedless(Client):
    """These tests stack the pack, so nobody helps to shuffle it."""

    async def _answer_shuffle(self):
        pass


class OpenRoom:
    """Its tables share one clock, so a test finishes with one before it begins the next."""

    def __init__(self, runner, folder, monkeypatch):
        self.run, self.now = runner.run, 1e9
        clock = SimpleNamespace(time=lambda: self.now, monotonic=time.monotonic)
        for module in hosted, room:
            monkeypatch.setattr(module, "time", clock)
        monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**9, 1))
        self.server = TestServer(make_app(Store(folder), Options()))
        self.run(self._open())

    async def _open(self):
        await self.server.start_server()
        self.session, self.room = aiohttp.ClientSession(), self.server.app[ROOM]
        self.url = str(self.server.make_url("")).rstrip("/")

    def close(self):
        self.run(self.session.close())
        self.run(self.server.close())


class RoomNight(Night):
    def __init__(self, open_room, *arguments, **settings):
        self.at, self.run = open_room, open_room.run
        super().__init__(*arguments, **settings)

    event = property(lambda self: self.hosted.event)
    now = property(lambda self: self.at.now, lambda self, now: setattr(self.at, "now", now))

    def create(self, settings):
        chosen = {"pause_seconds": Settings().pause_seconds} | settings
        opening = new_table(self.at.session, self.at.url, kind=Seedless, **chosen)
        self.clients = {"A": self.run(opening)}
        self.hosted = self.at.room.tables[self.clients["A"].url.rpartition("/")[2]]
        self.state.rng = self.rng

    def arrive(self, name):
        self.present.add(name)
        if name not in self.clients:
            self.clients[name] = Seedless(self.clients["A"].url)
            self.run(self.clients[name].connect(self.at.session))

    def do(self, name, command):
        if name not in self.clients:
            self.arrive(name)
        self.run(self.clients[name].do(command))
        self.collect()

    def pass_time(self):
        async def tick():
            self.hosted._tick()

        self.run(tick())

    def collect(self):
        """What a test then reads of the hand is also what the host's socket was sent."""
        while counting := list(self.hosted.asides.counting.values()):
            self.run(asyncio.wait(counting))
        store, table_id = self.at.room.store, self.hosted.id
        assert self.sent_to("A").play == (self.live and self.shown)
        notes = self.run(store.latest_notes(table_id, 100))
        self.notes = [msgspec.json.decode(note)["text"] for note in notes]
        hands = self.run(store.hands(table_id, 1, self.lobby.hands))
        self.hands = dict(enumerate((decode_hand(h) for h in hands), 1))

    def sent_to(self, name):
        """A seed for no pack changes nothing, and its answer comes after every earlier update."""
        self.run(self.at.room.stored())
        with suppress(Refused):
            self.run(self.clients[name].do(c.Seed("none", bytes(32))))
        return self.clients[name].table

    def you(self, name):
        return self.sent_to(name).you
