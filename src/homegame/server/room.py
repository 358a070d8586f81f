"""All the events, and the one loop that stores their changes and then tells of them."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Callable
from sqlite3 import Connection
from typing import Any

from msgspec import Raw
from msgspec.json import decode, encode

from homegame.club import nights
from homegame.events.changes import Stored
from homegame.events.commands import Sit
from homegame.events.event import Event
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.events.views import Update
from homegame.server import outgoing, scrubbing
from homegame.server.audiences import FIRST_NOTES, Said
from homegame.server.bot_turns import Bots
from homegame.server.faults import log, log_fault
from homegame.server.hosted import Hosted, restored
from homegame.server.jobs import Jobs
from homegame.server.limits import Clients
from homegame.server.outgoing import NO_SUCH_TABLE, SOMEONE_ELSE, Socket, close_sockets
from homegame.server.store import Arguments, Batch, Outcome, Store, Write
from homegame.server.workers import SideProcess
from homegame.table.floor import Note
from homegame.table.text import NO_TABLE, Refused

IDLE_SECONDS = 60.0
RETRY_SECONDS = 1.0
# A commit costs as much as several actions, so in a busy room the next one waits for more.
BUSY_TABLES, GATHER_SECONDS = 10, 0.005
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
DISK_ERRORS = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR")


def new_id(letters: int) -> str:
    """A link that nobody can guess."""
    return "".join(secrets.choice(ID_LETTERS) for _ in range(letters))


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
        self.bots, self.chores = Bots(), SideProcess()
        self.jobs = Jobs()
        self.trouble = ""
        self.sign_ins = 0  # how often a device has become someone else
        self._deleted: set[str] = set()
        self._writes: list[Write] = []
        self._is_scrubbed = store.is_scrubbed()
        self._must_scrub = not self._is_scrubbed
        self._with_news: dict[Hosted, None] = {}
        self._waiting_for_commit: list[asyncio.Future[None]] = []
        self._woken = asyncio.Event()
        self._woken.set()
        jobs = self._keep_up, self._tidy, self._sweep
        self._tasks = [asyncio.create_task(job()) for job in jobs]

    async def create(
        self, settings: Settings, key: str, name: str, also: Callable[[Connection, str], None]
    ) -> str:
        """`also` is given the new table's id, in the commit that first stores it."""
        if self.trouble:
            raise Refused(self.trouble)
        table_id = new_id(14)
        event = Event.open(settings, secrets.SystemRandom(), time.time())
        event.apply(key, Sit(name), time.time())
        self._has_news(self._host(table_id, event, event.dump(), []))
        await self.write(also, table_id)
        return table_id

    async def write(
        self, change: Callable[[Connection, *Arguments], Outcome], *arguments: *Arguments
    ) -> Outcome:
        """Make a change in the next commit, and return once it is on the disk."""
        outcome: Outcome = await self._run(Write(lambda db: change(db, *arguments)))
        return outcome

    def write_later(
        self, change: Callable[[Connection, *Arguments], object], *arguments: *Arguments
    ) -> None:
        """For a change that nobody is told of."""
        self._writes.append(Write(lambda db: change(db, *arguments)))
        self._woken.set()

    async def change_devices(
        self, change: Callable[[Connection, *Arguments], list[str]], *arguments: *Arguments
    ) -> list[str]:
        """`change` returns the devices that are someone else after it. Their pages start again."""

        def send_away(devices: list[str]) -> None:
            self.sign_ins += 1
            self.jobs.cancel_those_of(devices)
            for socket in self._sockets():
                if socket.device in devices:
                    socket.dismiss(SOMEONE_ELSE, "This device has signed in or out.")

        devices: list[str] = await self._run(Write(lambda db: change(db, *arguments), send_away))
        return devices

    async def delete(self, change: Callable[[Connection], list[str]]) -> None:
        """`change` returns the tables that it has deleted. Its one commit decides the deletion."""

        def delete(db: Connection) -> list[str]:
            scrubbing.note_due(db)
            return change(db)

        def forget(tables: list[str]) -> None:
            self._deleted.update(tables)
            self._is_scrubbed = False
            for hosted in filter(None, (self.tables.pop(table, None) for table in tables)):
                hosted.broken = True
                hosted.stop()
                for socket in hosted.sockets:
                    socket.dismiss(NO_SUCH_TABLE, "This table has been deleted.")

        tables = await self._run(Write(delete, forget))
        while not self.trouble and await self.write(nights.shed, tables):
            pass
        self._must_scrub = True
        await self.stored()

    async def decree(self, table_id: str, change: Callable[[State], object]) -> None:
        hosted = await self.find(table_id)
        if self.trouble or hosted is None:
            raise Refused(self.trouble or NO_TABLE)
        hosted.decree(change)
        await self.stored()

    def people_at(self, table_id: str) -> set[str]:
        hosted = self.tables.get(table_id)
        return {socket.key for socket in hosted.sockets} if hosted else set()

    async def _run(self, write: Write) -> Any:
        if self.trouble:
            raise Refused(self.trouble)
        self._writes.append(write)
        await self.stored()
        if write.error:
            raise write.error
        return write.outcome

    async def find(self, table_id: str) -> Hosted | None:
        """Tables are read from the store only when someone comes to them."""
        if table_id not in self.tables and (stored := await self.store.event(table_id)):
            texts = await self.store.latest_notes(table_id, FIRST_NOTES * min(len(stored) - 1, 10))
            notes = [
                (n.number, n.table, Raw(text)) for text in texts for n in [decode(text, type=Note)]
            ]
            if table_id not in self.tables and table_id not in self._deleted:
                self._host(table_id, restored(stored), stored, notes).hold(bool(self.trouble))
        if hosted := self.tables.get(table_id):
            hosted.last_used = time.monotonic()
        return hosted

    async def look(self, table_id: str, question: Callable[[State], Outcome]) -> Outcome | None:
        """An answer that rests only on what is on the disk, and so may be told to anyone.

        It must hold no part of the state that can change.
        """
        hosted = self.tables.get(table_id)
        if hosted and not (self.trouble or hosted.broken) and hosted.state.settings.tournament:
            # Who is connected is not on the disk, and reading many tables back would hold them up.
            answer = question(hosted.state)
            await self.stored()
            return answer
        stored = await self.store.event(table_id)
        return question(restored(stored).state) if stored else None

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
        await self.jobs.close()
        self.store.close()

    def _host(self, table_id: str, event: Event, stored: Stored, notes: list[Said]) -> Hosted:
        hosted = Hosted(table_id, event, stored, notes, self._has_news, self.bots)
        self.tables[table_id] = hosted
        return hosted

    def _sockets(self) -> list[Socket]:
        return [socket for hosted in self.tables.values() for socket in hosted.sockets]

    def _has_news(self, hosted: Hosted) -> None:
        self._with_news[hosted] = None
        self._woken.set()

    async def _keep_up(self) -> None:
        """Whatever changes during one commit shares the next."""
        while True:
            await self._woken.wait()
            self._woken.clear()
            is_busy = len(self._with_news) >= BUSY_TABLES
            await self._store_and_tell()
            if is_busy:
                await asyncio.sleep(GATHER_SECONDS)

    async def _store_and_tell(self) -> None:
        changed, self._with_news = self._with_news, {}
        waiting, self._waiting_for_commit = self._waiting_for_commit, []
        writes, self._writes = self._writes, []
        batch = Batch()
        messages = [message for hosted in changed for message in hosted.pack_up(batch)]
        # No earlier commit is under way now, so the store has all that it ever will of these.
        for hosted in changed:
            if hosted.broken and self.tables.get(hosted.id) is hosted:
                del self.tables[hosted.id]
        batch.writes += writes
        if batch.moves or batch.writes:
            await self._commit(batch)
            for write in batch.writes:
                write.follow_up()
        if self._must_scrub:
            await self._scrub()
        for sockets, text in messages:
            outgoing.send(sockets, text)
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
                    self._announce(trouble_with(error))
                await asyncio.sleep(RETRY_SECONDS)
            else:
                if self.trouble:
                    log.warning("Saving works again. Play goes on.")
                    self._announce("")
                return

    async def _scrub(self) -> None:
        """One that fails or has to wait is tried again when the room is next tidied."""
        self._must_scrub = self._is_scrubbed = False
        is_playing = any(
            hosted.sockets and hosted.state.status in ("playing", "ending")
            for hosted in self.tables.values()
        )
        try:
            self._is_scrubbed = await self.store.scrub(may_take_long=not is_playing)
        except sqlite3.Error as fault:
            log_fault("taking deleted data off the disk", fault)

    def _announce(self, trouble: str) -> None:
        self.trouble = trouble
        for hosted in self.tables.values():
            hosted.hold(bool(trouble))
        outgoing.send(self._sockets(), encode(Update(trouble=trouble)))

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(outgoing.SWEEP_SECONDS)
            outgoing.sweep(self._sockets())

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(IDLE_SECONDS / 2)
            self._must_scrub |= not self._is_scrubbed
            await self.stored()
            self.clients.forget_the_quiet()
            self._drop_the_idle()

    def _drop_the_idle(self) -> None:
        for hosted in list(self.tables.values()):
            idle = time.monotonic() - hosted.last_used > IDLE_SECONDS
            if idle and not hosted.sockets and hosted not in self._with_news:
                hosted.stop()
                del self.tables[hosted.id]
