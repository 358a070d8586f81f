"""People, and the devices that are theirs.

A device is known by the hash of its cookie or its secret. One that has signed in as nobody else is
a person by itself, whose id is that same hash, so that a guest needs no row until he plays.
"""

import secrets
from hashlib import sha256
from sqlite3 import Connection

from msgspec import Struct

from homegame.table.text import Refused, checked_name, likeness

LINK_SECONDS = 600
# The id of a person who began when a device was signed out, and not with a device of his own.
SIGNED_OUT = "~"


class Device(Struct):
    id: str
    label: str
    seen: float
    is_this: bool
    is_lent: bool  # someone else is signed in on it, and it is his again afterwards


def public_id(private: str) -> str:
    """What stands for a person or a device in a page or a spreadsheet."""
    return "p" + sha256(f"public {private}".encode()).hexdigest()[:11]


def person_of(db: Connection, device: str) -> str:
    row = db.execute("SELECT person FROM devices WHERE key = ?", (device,)).fetchone()
    return str(row[0]) if row else device


def know(db: Connection, person: str, name: str, now: float) -> None:
    db.execute(
        "INSERT OR IGNORE INTO people (id, name, likeness) VALUES (?, ?, ?)",
        (person, name, likeness(name)),
    )
    if not person.startswith(SIGNED_OUT):
        query = "INSERT OR IGNORE INTO devices (key, person, seen) VALUES (?1, ?1, ?2)"
        db.execute(query, (person, now))


def name_of(db: Connection, person: str) -> str:
    row = db.execute("SELECT name FROM people WHERE id = ?", (person,)).fetchone()
    return str(row[0]) if row else ""


def rename(db: Connection, person: str, typed: str, now: float) -> str:
    name = checked_name(typed)
    know(db, person, name, now)
    query = "UPDATE people SET name = ?, likeness = ? WHERE id = ?"
    db.execute(query, (name, likeness(name), person))
    return name


def name_if_nameless(db: Connection, person: str, typed: str, now: float) -> None:
    rename(db, person, name_of(db, person) or typed, now)


def note_visit(db: Connection, device: str, label: str, now: float) -> None:
    db.execute("UPDATE devices SET label = ?, seen = ? WHERE key = ?", (label, now, device))


def devices_of(db: Connection, person: str, this: str) -> list[Device]:
    """A secret that a browser kept beside its cookie is that browser, and not a device more."""
    rows = db.execute(
        "SELECT key, label, seen, person FROM devices "
        "WHERE (person = ?1 OR former = ?1) AND browser IS NULL ORDER BY seen DESC",
        (person,),
    )
    return [
        Device(public_id(key), label, seen, key == this, whose != person)
        for key, label, seen, whose in rows
    ]


def nobody() -> str:
    return SIGNED_OUT + secrets.token_hex(16)


def has_another_way_in(db: Connection, person: str, device: str) -> bool:
    (has,) = db.execute(
        "SELECT EXISTS (SELECT 1 FROM people WHERE id = ?1 AND pin IS NOT NULL) OR EXISTS "
        "(SELECT 1 FROM devices WHERE person = ?1 AND key != ?2 AND browser IS NULL)",
        (person, device),
    ).fetchone()
    return bool(has)


def former_of(db: Connection, device: str) -> str | None:
    row = db.execute("SELECT former FROM devices WHERE key = ?", (device,)).fetchone()
    return row[0] if row else None


def would_get_it_back(db: Connection, device: str) -> bool:
    """Whether its person would, if he lent it. It waits for one, and first for who has no other."""
    former = former_of(db, device)
    is_spoken_for = former and name_of(db, former) and not has_another_way_in(db, former, device)
    return not (is_spoken_for and has_another_way_in(db, person_of(db, device), device))


def sign_in(db: Connection, device: str, person: str, now: float) -> None:
    """Whoever the device was gets it back when it is signed out."""
    was, former = person_of(db, device), former_of(db, device)
    query = "INSERT OR IGNORE INTO devices (key, person, seen) VALUES (?, ?, ?)"
    db.execute(query, (device, was, now))
    if was != person:
        if former == person and has_another_way_in(db, was, device):
            former = None  # its lender has taken it back
        elif would_get_it_back(db, device):
            former = was
        query = "UPDATE devices SET person = ?, former = ?, seen = ? WHERE key = ?"
        db.execute(query, (person, former, now, device))


def sign_out(db: Connection, person: str, device_id: str) -> list[str]:
    """Return the keys that have changed: the device's, and those of the secrets kept in it."""
    query = "SELECT key FROM devices WHERE former = ?1 AND person != ?1"
    for (lent,) in db.execute(query, (person,)).fetchall():
        # Otherwise whoever took his phone could hide it behind a sign-in, and be him again later.
        if public_id(lent) == device_id:
            db.execute("UPDATE devices SET former = NULL WHERE key = ?", (lent,))
            return []
    rows = db.execute("SELECT key, former FROM devices WHERE person = ?", (person,)).fetchall()
    device, former = next((row for row in rows if public_id(row[0]) == device_id), (None, None))
    if device is None:
        raise Refused("That device has been signed out.", "turn")
    if not has_another_way_in(db, person, device):
        raise Refused("This is your only way in. Set a PIN first, or you would lose your seats.")
    query = "UPDATE devices SET person = ?, former = NULL, is_owner = 0 WHERE key = ?"
    db.execute(query, (former if former not in (None, person) else nobody(), device))
    kept = [key for (key,) in db.execute("SELECT key FROM devices WHERE browser = ?", (device,))]
    db.executemany(query, [(nobody(), key) for key in kept])
    return [device, *kept]


def may_adopt(db: Connection, secret: str, browser: str) -> bool:
    """A browser's secret passes its seat to the cookie once, not to whoever signs in next.

    Only one that is all its person has may do so. Any other is a device that he can sign out,
    which must not be able to leave a copy of itself behind.
    """
    row = db.execute("SELECT browser FROM devices WHERE key = ?", (secret,)).fetchone()
    kept_in = row[0] if row else None
    if kept_in == browser or person_of(db, secret) != secret:
        return False
    devices = filter(None, (secret, kept_in))
    return not any(has_another_way_in(db, person_of(db, each), each) for each in devices)


def adopt(db: Connection, secret: str, browser: str, now: float) -> None:
    db.execute(
        "INSERT INTO devices (key, person, seen, browser) VALUES (?1, ?1, ?3, ?2) "
        "ON CONFLICT (key) DO UPDATE SET browser = ?2",
        (secret, browser, now),
    )


def offer_link(db: Connection, device: str, code: str, now: float) -> None:
    """Whoever opens it becomes a device of the same person, once. It replaces this one's last."""
    db.execute(
        "DELETE FROM links WHERE maker = ? OR ABS(made - ?) > ?", (device, now, LINK_SECONDS)
    )
    row = code, person_of(db, device), device, now
    if not db.execute("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)", row).rowcount:
        raise Refused("That code is in use. Make a new link.")


def linked_person(db: Connection, code: str, now: float) -> tuple[str, str]:
    """The person, and his device that made the link. It ends if that one is signed out."""
    query = "SELECT person, maker FROM links WHERE code = ? AND ABS(made - ?) <= ?"
    link = db.execute(query, (code, now, LINK_SECONDS)).fetchone()
    if link is None or person_of(db, link[1]) != link[0]:
        raise Refused("That link has been used or has expired. Make a new one.")
    return link[0], link[1]


def follow_link(db: Connection, device: str, code: str, now: float) -> list[str]:
    person, maker = linked_person(db, code, now)
    if maker == device:
        raise Refused("That link is for your other device.")
    db.execute("DELETE FROM links WHERE code = ?", (code,))
    sign_in(db, maker, person, now)
    sign_in(db, device, person, now)
    return [device]


def is_owner(db: Connection, device: str) -> bool:
    query = "SELECT 1 FROM devices WHERE key = ? AND is_owner"
    return db.execute(query, (device,)).fetchone() is not None


def make_owner(db: Connection, device: str, now: float) -> None:
    """The device's, not its person's: a guessed PIN must not give away the room."""
    sign_in(db, device, person_of(db, device), now)
    db.execute("UPDATE devices SET is_owner = 1 WHERE key = ?", (device,))


def other_owners(db: Connection, device: str) -> int:
    query = "SELECT COUNT(*) FROM devices WHERE is_owner AND key != ?"
    return int(db.execute(query, (device,)).fetchone()[0])


def make_sole_owner(db: Connection, device: str) -> None:
    db.execute("UPDATE devices SET is_owner = 0 WHERE is_owner AND key != ?", (device,))
