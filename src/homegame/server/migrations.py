"""The store's formats, and the way from each to the next."""

import random
import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.json import decode

from homegame.club import nights
from homegame.events.changes import EVENT, Entry, Stored
from homegame.events.night import Night, night_of
from homegame.events.storing import unpack
from homegame.files import draft_of
from homegame.server.faults import log
from homegame.server.format_1 import as_event
from homegame.table.floor import Note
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
    ALTER TABLE moves RENAME TO first_moves;
    CREATE TABLE parts (
        night TEXT NOT NULL, part INTEGER NOT NULL, state BLOB NOT NULL, PRIMARY KEY (night, part)
    );
    CREATE TABLE moves (
        night TEXT NOT NULL, part INTEGER NOT NULL, moves BLOB NOT NULL, PRIMARY KEY (night, part)
    ) WITHOUT ROWID;
    CREATE TABLE ledger (
        night TEXT NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL, player INTEGER NOT NULL,
        name TEXT NOT NULL, kind TEXT NOT NULL, amount INTEGER NOT NULL, PRIMARY KEY (night, number)
    ) WITHOUT ROWID;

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
        has_table INTEGER NOT NULL DEFAULT 1, has_bots INTEGER NOT NULL DEFAULT 0,
        is_paid INTEGER NOT NULL DEFAULT 0  -- before it was imported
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
    CREATE TABLE imports (night TEXT PRIMARY KEY, scale INTEGER NOT NULL, source BLOB NOT NULL);
    CREATE TABLE nicknames (
        club TEXT NOT NULL, key TEXT NOT NULL, member TEXT NOT NULL, PRIMARY KEY (club, key)
    ) WITHOUT ROWID;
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


def night_and_date(
    db: sqlite3.Connection, table: str, stored: Stored, last_seen: float
) -> tuple[Night, float]:
    state, pots = unpack(stored, random.Random(), last_seen), biggest_pots(db, table)
    for player in state.players.values():
        player.stats.biggest_pot = pots[player.id]
    query = "SELECT note FROM notes WHERE table_id = ? ORDER BY number LIMIT 1"
    first = db.execute(query, (table,)).fetchone()
    return night_of(state), decode(first[0], type=Note).time if first else last_seen


def make_every_table_an_event(db: sqlite3.Connection) -> None:
    """Format 1's hands stay as they are. Each night gains its date, people and results."""
    # A person is given the name that he had at his latest table.
    query = "SELECT id, state, moves FROM tables LEFT JOIN first_moves ON table_id = id"
    for table, whole, moves in db.execute(f"{query} ORDER BY tables.rowid DESC"):
        entries: list[Entry]
        try:
            stored, entries = as_event(whole, moves)
            last_seen = entries[0].time if entries else time.time()
            night, started = night_and_date(db, table, stored, last_seen)
        except (msgspec.DecodeError, LookupError, TypeError):
            # One damaged table must not keep the room shut. It is listed for the owner to delete.
            log.warning("A stored table cannot be read. It is kept as it is.")
            night, started = Night("A damaged table", "", "", False, False, 0, [], []), time.time()
            stored, entries = {EVENT: (whole, moves or b"")}, []
        for part, (state, made) in stored.items():
            db.execute("INSERT INTO parts VALUES (?, ?, ?)", (table, part, state))
            db.execute("INSERT INTO moves VALUES (?, ?, ?)", (table, part, made))
        lines = [(table, *msgspec.structs.astuple(entry)) for entry in entries]
        db.executemany("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?)", lines)
        nights.record(db, table, night, started)
    db.execute("DROP TABLE tables")
    db.execute("DROP TABLE first_moves")


# What a script cannot do, by the format that it leads to.
FILLS: dict[int, Callable[[sqlite3.Connection], None]] = {2: make_every_table_an_event}


def keep_a_copy(db: sqlite3.Connection, copy: Path) -> None:
    """Only a whole copy gets the name. An earlier one may lack what was played since."""
    with draft_of(copy, 0o600) as draft:
        draft.with_name(f"{draft.name}-journal").unlink(missing_ok=True)
        db.execute("VACUUM INTO ?", (str(draft),))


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
