"""All the tables, and the one loop that stores their changes and then tells of them."""

import asyncio
import secrets
import sqlite3
import time

from msgspec.json import encode

from homegame.server.faults import log
from homegame.server.hosted import RECENT_NOTES, Hosted, Stored, restored
from homegame.server.limits import Clients
from homegame.server.outgoing import Socket, close_sockets
from homegame.server.store import Batch, Store
from homegame.server.workers import Worker
from homegame.table.settings import Settings
from homegame.table.table import Table
from homegame.table.text import Refused
from homegame.table.views import Update

IDLE_SECONDS = 60.0
RETRY_SECONDS = 1.0
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
DISK_ERRORS = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR")


def trouble_with(error: Exception) -> str:
    """The disk is blamed only when SQLite blames it."""
    is_disk = getattr(error, "sqlite_errorname", "").startswith(DISK_ERRORS)
    cause = "its disk is full or read-only" if is_disk else "whoever runs it can see why in its log"
    return (
        f"The room cannot save: {cause}. Play is paused and nothing is lost. "
        "It goes on by itself once saving works."
    )


class Room:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.tables: dict[str, Hosted] = {}
        self.clients = Clients()
        self.bots, self.chores = Worker(), Worker()
        self.trouble = ""
        self._with_news: dict[Hosted, None] = {}
        self._waiting_for_commit: list[asyncio.Future[None]] = []
        self._woken = asyncio.Event()
        self._tasks = [asyncio.create_task(job()) for job in (self._store_and_tell, self._tidy)]

    async def create(self, settings: Settings, key: str, name: str) -> str:
        if self.trouble:
            raise Refused(self.trouble)
        table_id = "".join(secrets.choice(ID_LETTERS) for _ in range(14))
        table = Table.create(settings, key, name, secrets.SystemRandom(), time.time())
        self._has_news(self._host(table_id, table, (table.dump(), b"[]"), []))
        await self.stored()
        return table_id

    async def find(self, table_id: str) -> Hosted | None:
        """Tables are read from the store only when someone comes to them."""
        if table_id not in self.tables and (stored := await self.store.table(table_id)):
            notes = await self.store.latest_notes(table_id, RECENT_NOTES)
            if table_id not in self.tables:
                self._host(table_id, restored(stored), stored, notes).hold(bool(self.trouble))
        if hosted := self.tables.get(table_id):
            hosted.last_used = time.monotonic()
        return hosted

    async def as_stored(self, table_id: str) -> Table | None:
        """A copy of a table that has only what is on the disk, and so may be told to anyone."""
        stored = await self.store.table(table_id)
        return restored(stored) if stored else None

    async def stored(self) -> None:
        """Wait until every change so far is on the disk."""
        self._waiting_for_commit.append(done := asyncio.get_running_loop().create_future())
        self._woken.set()
        await done

    async def send_everyone_away(self) -> None:
        await close_sockets(self._sockets())

    async def close(self) -> None:
        for hosted in self.tables.values():
            hosted.stop()
        # What cannot be stored now was never acknowledged.
        await asyncio.wait([last := asyncio.create_task(self.stored())], timeout=2 * RETRY_SECONDS)
        for task in last, *self._tasks:
            task.cancel()
        self.bots.close()
        self.chores.close()
        self.store.close()

    def _host(self, table_id: str, table: Table, stored: Stored, notes: list[bytes]) -> Hosted:
        hosted = Hosted(table_id, table, stored, notes, self._has_news, self.bots)
        self.tables[table_id] = hosted
        return hosted

    def _sockets(self) -> list[Socket]:
        return [socket for hosted in self.tables.values() for socket in hosted.sockets]

    def _has_news(self, hosted: Hosted) -> None:
        self._with_news[hosted] = None
        self._woken.set()

    async def _store_and_tell(self) -> None:
        """Whatever changes during one commit shares the next."""
        while True:
            await self._woken.wait()
            self._woken.clear()
            changed, self._with_news = self._with_news, {}
            waiting, self._waiting_for_commit = self._waiting_for_commit, []
            batch = Batch()
            messages = [message for hosted in changed for message in hosted.pack_up(batch)]
            # No earlier commit is under way now, so the store has all that it ever will of these.
            for hosted in changed:
                if hosted.broken and self.tables.get(hosted.id) is hosted:
                    del self.tables[hosted.id]
            if batch.moves:
                await self._commit(batch)
            for socket, message in messages:
                await socket.send(message)
            for future in waiting:
                if not future.done():
                    future.set_result(None)

    async def _commit(self, batch: Batch) -> None:
        while True:
            try:
                await self.store.commit(batch)
            except Exception as error:
                if not self.trouble:
                    cause = error if isinstance(error, sqlite3.Error) else type(error).__name__
                    log.error("Cannot save (%s). Play is paused until saving works.", cause)
                    await self._announce(trouble_with(error))
                await asyncio.sleep(RETRY_SECONDS)
            else:
                if self.trouble:
                    log.warning("Saving works again. Play goes on.")
                    await self._announce("")
                return

    async def _announce(self, trouble: str) -> None:
        self.trouble = trouble
        for hosted in self.tables.values():
            hosted.hold(bool(trouble))
        for socket in self._sockets():
            await socket.send(encode(Update(trouble=trouble)))

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 2)
            await self.stored()
            self.clients.forget_the_quiet()
            for hosted in list(self.tables.values()):
                idle = time.monotonic() - hosted.last_used > IDLE_SECONDS
                if idle and not hosted.sockets and hosted not in self._with_news:
                    hosted.stop()
                    del self.tables[hosted.id]
