"""The room's SQLite file. What `commit` has returned from survives a loss of power."""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from homegame.events.changes import Entry, Stored
from homegame.files import draft_of
from homegame.server import migrations, scrubbing
from homegame.server.faults import log_fault
from homegame.table.text import Refused

FILE_NAME = "room.sqlite3"

Arguments = TypeVarTuple("Arguments")
Outcome = TypeVar("Outcome")


class StoreError(Exception):
    """The data folder cannot be used. The message is for the host."""


def is_the_stores_fault(error: Exception) -> bool:
    """Trying again may get past a full disk or a lock, but never past a faulty statement."""
    is_operational = isinstance(error, sqlite3.OperationalError)
    return is_operational and getattr(error, "sqlite_errorname", "") != "SQLITE_ERROR"


@dataclass
class Write:
    """A change to people, clubs or nights. If it raises, it alone is undone."""

    change: Callable[[sqlite3.Connection], Any]
    then: Callable[[Any], object] | None = None
    outcome: Any = None
    error: Exception | None = None

    def run(self, database: sqlite3.Connection) -> None:
        database.execute("SAVEPOINT write")
        try:
            self.outcome, self.error = self.change(database), None
        except Exception as error:
            if is_the_stores_fault(error):
                raise
            self.error = error
            database.execute("ROLLBACK TO write")
        database.execute("RELEASE write")

    def follow_up(self) -> None:
        """`then` is given the outcome as soon as it is stored, before anything more is sent."""
        if self.error is None and self.then:
            self.then(self.outcome)
        elif self.error and not isinstance(self.error, Refused):
            log_fault("a change to the nights", self.error)


@dataclass
class Batch:
    states: list[tuple[str, int, bytes]] = field(default_factory=list)
    moves: list[tuple[str, int, bytes]] = field(default_factory=list)
    entries: list[tuple[object, ...]] = field(default_factory=list)
    hands: list[tuple[str, int, bytes, bytes]] = field(default_factory=list)
    notes: list[tuple[str, int, bytes]] = field(default_factory=list)
    writes: list[Write] = field(default_factory=list)

    def statements(self) -> Iterator[tuple[str, Sequence[tuple[object, ...]]]]:
        over = "ON CONFLICT (night, part) DO UPDATE SET"
        yield f"INSERT INTO parts VALUES (?1, ?2, ?3) {over} state = ?3", self.states
        yield f"INSERT INTO moves VALUES (?1, ?2, ?3) {over} moves = ?3", self.moves
        yield "INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?)", self.entries
        yield "INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?)", self.hands
        yield "INSERT OR REPLACE INTO notes VALUES (?, ?, ?)", self.notes


def connect(path: Path) -> sqlite3.Connection:
    # SQLite gives its journal files the permissions of this one.
    path.touch(mode=0o600)
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=0.1)


def prepare(database: sqlite3.Connection, path: Path) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(migrations.MIGRATIONS):
        raise StoreError(f"{path} was written by a newer homegame; upgrade this one to open it")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    # On macOS a plain sync leaves the data in the drive's own cache.
    database.execute("PRAGMA fullfsync = ON")
    # What is deleted is written over, and not only marked as free.
    database.execute("PRAGMA secure_delete = ON")
    migrations.migrate(database, path)
    scrubbing.empty_journal(database)


class Store:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.chmod(0o700)
            # The system drops this lock when the process ends, however it ends.
            self._lock = connect(folder / "room.lock")
            self._lock.execute("BEGIN EXCLUSIVE")
            self._writer = connect(folder / FILE_NAME)
            prepare(self._writer, folder / FILE_NAME)
            self._reader = connect(folder / FILE_NAME)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", None) == "SQLITE_BUSY":
                raise StoreError(f"another room is already open on {folder}") from None
            cause = getattr(error, "strerror", None) or error
            raise StoreError(f"cannot keep data in {folder}: {cause}; see --data") from None
        self._committer = ThreadPoolExecutor(1, "commit")
        self._fetcher = ThreadPoolExecutor(1, "fetch")

    async def commit(self, batch: Batch) -> None:
        """Store all of a batch or none of it. Only the wait for the disk leaves the event loop.

        Another thread would have to win back the interpreter's lock after every row.
        """
        writer = self._writer
        try:
            writer.execute("BEGIN")
            for statement, rows in batch.statements():
                if rows:
                    writer.executemany(statement, rows)
            for write in batch.writes:
                write.run(writer)
            await asyncio.get_running_loop().run_in_executor(self._committer, writer.commit)
        except Exception:
            writer.rollback()
            raise

    def is_scrubbed(self) -> bool:
        return not scrubbing.is_due(self._writer)

    async def scrub(self, may_take_long: bool) -> bool:
        """Say whether all that was deleted is now off the disk. No commit may be under way."""
        loop, writer = asyncio.get_running_loop(), self._writer
        if not self.is_scrubbed() and (may_take_long or scrubbing.is_quick(writer)):
            await loop.run_in_executor(self._committer, scrubbing.rewrite, writer)
        # Only once a read is over can the journal be emptied, so this goes in the readers' queue.
        is_empty = await loop.run_in_executor(self._fetcher, scrubbing.empty_journal, writer)
        return is_empty and self.is_scrubbed()

    async def read(
        self, query: Callable[[sqlite3.Connection, *Arguments], Outcome], *arguments: *Arguments
    ) -> Outcome:
        """All of `query` sees the store as it was at one commit."""

        def read() -> Outcome:
            self._reader.execute("BEGIN")
            try:
                return query(self._reader, *arguments)
            finally:
                self._reader.rollback()

        return await asyncio.get_running_loop().run_in_executor(self._fetcher, read)

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        return await self.read(lambda database: database.execute(query, values).fetchall())

    async def event(self, event_id: str) -> Stored:
        """Empty if there is none."""
        query = (
            "SELECT part, state, moves FROM parts JOIN moves USING (night, part) WHERE night = ?"
        )
        return {part: (state, moves) for part, state, moves in await self._fetch(query, event_id)}

    async def ledger(self, event_id: str, count: int) -> list[Entry]:
        """Its latest lines, the newest first."""
        query = "SELECT * FROM ledger WHERE night = ? ORDER BY number DESC LIMIT ?"
        return [Entry(*row[1:]) for row in await self._fetch(query, event_id, count)]

    async def latest_notes(self, table_id: str, count: int) -> list[bytes]:
        query = "SELECT note FROM notes WHERE table_id = ? ORDER BY number DESC LIMIT ?"
        return [note for (note,) in reversed(await self._fetch(query, table_id, count))]

    async def hands(
        self, table_id: str, first: int, last: int, most: int = -1, player: int | None = None
    ) -> list[bytes]:
        """The last `most` of them, in order. With `player`, only those at his table."""
        query = (
            "SELECT hand FROM hands WHERE table_id = ?1 AND number BETWEEN ?2 AND ?3 AND "
            "(?5 IS NULL OR json_type(CAST(standings AS TEXT), '$.\"' || ?5 || '\"') IS NOT NULL) "
            "ORDER BY number DESC LIMIT ?4"
        )
        rows = await self._fetch(query, table_id, first, last, most, player)
        return [hand for (hand,) in reversed(rows)]

    async def standings(self, table_id: str, numbers: list[int]) -> list[tuple[int, bytes]]:
        marks = ",".join("?" * len(numbers))
        query = f"SELECT number, standings FROM hands WHERE table_id = ? AND number IN ({marks})"
        return await self._fetch(f"{query} ORDER BY number", table_id, *numbers)

    def close(self) -> None:
        self._committer.shutdown()
        self._fetcher.shutdown()
        for connection in self._reader, self._writer, self._lock:
            connection.close()


def back_up(folder: Path, target: Path) -> None:
    """Copy the store as it was at one moment. The room may be running.

    Only a whole copy gets the name, since half of one would be trusted until it was needed.
    """
    source = folder / FILE_NAME
    if not source.is_file():
        raise StoreError(f"there is no room in {folder}")
    if target.exists():
        raise StoreError(f"cannot write {target}: File exists")
    try:
        with draft_of(target, 0o600) as draft, closing(sqlite3.connect(source)) as database:
            database.execute("VACUUM INTO ?", (str(draft),))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise StoreError(f"cannot write {target}: {cause}") from None
    except sqlite3.Error as error:
        raise StoreError(f"cannot copy {source} to {target}: {error}") from None
