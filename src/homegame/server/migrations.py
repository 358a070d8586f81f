"""The store's formats, and the way from each to the next."""

import os
import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.json import decode

from homegame.club import nights
from homegame.server.faults import log
from homegame.table.lobby import Note
from homegame.table.night import Night, night_of
from homegame.table.state import State
from homegame.table.story import Dealt, PotRow

# A file's format version is the number of these that it has been through. To change a table or
# the JSON inside one, append a script; never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, state BLOB NOT NULL);
    CREATE TABLE moves (table_id TEXT PRIMARY KEY, moves BLOB NOT NULL) WITHOUT ROWID;
    CREATE TABLE hands (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, standings BLOB NOT NULL,
        hand BLOB NOT NULL, PRIMARY KEY (table_id, number)
    );
    CREATE TABLE notes (
        table_id TEXT NOT NULL, number INTEGER NOT NULL, note BLOB NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE people (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, likeness TEXT NOT NULL, pin BLOB,
        wrong_pins INTEGER NOT NULL DEFAULT 0, guessed REAL NOT NULL DEFAULT 0,
        pin_offered INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX people_with_pins ON people (likeness) WHERE pin IS NOT NULL;
    CREATE TABLE devices (
        key TEXT PRIMARY KEY, person TEXT NOT NULL, seen REAL NOT NULL,
        label TEXT NOT NULL DEFAULT '', is_owner INTEGER NOT NULL DEFAULT 0,
        former TEXT,  -- who it is again if it is signed out
        browser TEXT  -- for a secret: the cookie's device that it is kept in
    ) WITHOUT ROWID;
    CREATE INDEX devices_of_people ON devices (person);
    CREATE INDEX devices_in_browsers ON devices (browser) WHERE browser IS NOT NULL;
    CREATE INDEX lent_devices ON devices (former) WHERE former IS NOT NULL;
    CREATE TABLE links (
        code TEXT PRIMARY KEY, person TEXT NOT NULL, maker TEXT NOT NULL, made REAL NOT NULL
    );

    CREATE TABLE clubs (id TEXT PRIMARY KEY, name TEXT NOT NULL, settings BLOB NOT NULL);
    CREATE TABLE seasons (
        club TEXT NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL, starts REAL NOT NULL,
        PRIMARY KEY (club, number)
    );
    CREATE TABLE members (
        id TEXT PRIMARY KEY, club TEXT NOT NULL, name TEXT NOT NULL, likeness TEXT NOT NULL,
        is_removed INTEGER NOT NULL DEFAULT 0, UNIQUE (club, likeness)
    );
    CREATE TABLE holders (
        club TEXT NOT NULL, person TEXT NOT NULL, member TEXT NOT NULL, role TEXT NOT NULL,
        number INTEGER NOT NULL, PRIMARY KEY (club, person)
    );
    CREATE INDEX holders_of_members ON holders (member);
    CREATE INDEX holders_by_person ON holders (person);
    CREATE TABLE club_notes (
        club TEXT NOT NULL, time REAL NOT NULL, text TEXT NOT NULL, night TEXT
    );
    CREATE INDEX notes_of_nights ON club_notes (night) WHERE night IS NOT NULL;
    CREATE INDEX notes_of_clubs ON club_notes (club);
    CREATE TABLE payments (
        id INTEGER PRIMARY KEY AUTOINCREMENT, club TEXT NOT NULL, payer TEXT NOT NULL,
        payee TEXT NOT NULL, amount INTEGER NOT NULL, currency TEXT NOT NULL, time REAL NOT NULL,
        marked_by TEXT NOT NULL
    );
    CREATE INDEX payments_of_clubs ON payments (club);
    CREATE INDEX payments_made ON payments (club, currency, payer, amount);
    CREATE INDEX payments_received ON payments (club, currency, payee, amount);
    CREATE TABLE unpaid (
        club TEXT NOT NULL, currency TEXT NOT NULL, debts BLOB NOT NULL,
        PRIMARY KEY (club, currency)
    );

    CREATE TABLE nights (
        id TEXT PRIMARY KEY, club TEXT, started REAL NOT NULL, title TEXT NOT NULL,
        game TEXT NOT NULL, currency TEXT NOT NULL, tournament INTEGER NOT NULL,
        ended INTEGER NOT NULL, hands INTEGER NOT NULL DEFAULT 0,
        has_table INTEGER NOT NULL DEFAULT 1, has_bots INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX nights_of_clubs ON nights (club, ended, started);
    CREATE INDEX nights_by_date ON nights (started);
    CREATE TABLE entries (
        night TEXT NOT NULL, correction INTEGER NOT NULL DEFAULT 0, line INTEGER NOT NULL,
        person TEXT, member TEXT, name TEXT NOT NULL, bought INTEGER NOT NULL DEFAULT 0,
        net INTEGER NOT NULL, place INTEGER, biggest_pot INTEGER NOT NULL DEFAULT 0,
        played INTEGER NOT NULL DEFAULT 1,  -- adds up over corrections, as net does
        old_place INTEGER, given_place INTEGER,  -- a correction's; place is emptied by a later one
        PRIMARY KEY (night, correction, line)
    ) WITHOUT ROWID;
    CREATE INDEX entries_of_people ON entries (person) WHERE person IS NOT NULL;
    CREATE INDEX entries_of_members ON entries (member) WHERE member IS NOT NULL;
    CREATE TABLE corrections (
        night TEXT NOT NULL, number INTEGER NOT NULL, reason TEXT NOT NULL,
        marked_by TEXT NOT NULL, time REAL NOT NULL, PRIMARY KEY (night, number)
    );
    CREATE TABLE scrub_due (due INTEGER PRIMARY KEY);  -- has a row from a deletion until its scrub
    """,
)


class Seating(msgspec.Struct):
    players: list[Dealt]


class Pots(msgspec.Struct):
    pots: list[PotRow]


class Winnings(msgspec.Struct):
    """The little that is needed of a stored hand."""

    deal: Seating
    play: Pots


def biggest_pots(db: sqlite3.Connection, table: str) -> Counter[int]:
    biggest = Counter[int]()
    for (hand,) in db.execute("SELECT hand FROM hands WHERE table_id = ?", (table,)):
        with suppress(msgspec.DecodeError):
            past, won = decode(hand, type=Winnings), Counter[int]()
            for seat, amount, _ in (win for pot in past.play.pots for win in pot.wins):
                won[past.deal.players[seat].player] += amount
            biggest |= won
    return biggest


def night_and_date(db: sqlite3.Connection, table: str, stored: bytes) -> tuple[Night, float]:
    state, pots = decode(stored, type=State), biggest_pots(db, table)
    for player in state.lobby.players.values():
        player.stats.biggest_pot = pots[player.id]
    query = "SELECT note FROM notes WHERE table_id = ? ORDER BY number LIMIT 1"
    first = db.execute(query, (table,)).fetchone()
    return night_of(state), decode(first[0], type=Note).time if first else state.now


def list_every_night(db: sqlite3.Connection) -> None:
    """Format 1's tables and hands stay as they are. Each gains its date, people and results."""
    # A person is given the name that he had at his latest table.
    for table, stored in db.execute("SELECT id, state FROM tables ORDER BY rowid DESC"):
        try:
            night, started = night_and_date(db, table, stored)
        except msgspec.DecodeError:
            # One damaged table must not keep the room shut. It is listed for the owner to delete.
            log.warning("A stored table cannot be read. It is kept as it is.")
            night, started = Night("A damaged table", "", "", False, False, 0, [], []), time.time()
        nights.record(db, table, night, started)


# What a script cannot do, by the format that it leads to.
FILLS: dict[int, Callable[[sqlite3.Connection], None]] = {2: list_every_night}


def keep_a_copy(db: sqlite3.Connection, copy: Path) -> None:
    """Only a whole copy gets the name. An earlier one may lack what was played since."""
    partial = copy.with_suffix(".copying")
    for scrap in partial, partial.with_name(f"{partial.name}-journal"):
        scrap.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    db.execute("VACUUM INTO ?", (str(partial),))
    with partial.open("r+b") as file:
        os.fsync(file.fileno())
    partial.replace(copy)


def migrate(db: sqlite3.Connection, path: Path) -> None:
    """Each step is one transaction, and a copy of the old file stands until all have succeeded."""
    (version,) = db.execute("PRAGMA user_version").fetchone()
    copy = path.with_suffix(f".before-{len(MIGRATIONS)}.sqlite3")
    if 0 < version < len(MIGRATIONS):
        keep_a_copy(db, copy)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script}; PRAGMA user_version = {number};")
        if number in FILLS:
            FILLS[number](db)
        db.commit()
    if copy.exists():
        # Format 1 left scraps of old states in the file, which deleting a night would not reach.
        db.execute("VACUUM")
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        copy.unlink()
