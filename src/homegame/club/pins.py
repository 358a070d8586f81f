"""A PIN brings a person back on any device, with nobody's help."""

import hashlib
import hmac
import secrets
from itertools import pairwise
from sqlite3 import Connection

from homegame.table.text import Refused, counted, likeness

LENGTHS = range(4, 13)
FREE_GUESSES = 5
FIRST_WAIT_SECONDS = 60
LONGEST_WAIT_SECONDS = 24 * 3600
MOST_OF_ONE_NAME = 5
SALT = 16


def digits(typed: str) -> str:
    pin = "".join(typed.split())
    if not (pin.isdecimal() and len(pin) in LENGTHS):
        raise Refused(f"A PIN is {LENGTHS[0]} to {LENGTHS[-1]} digits.", "pin")
    return "".join(str(int(digit)) for digit in pin)


def slow_hash(pin: str, salt: bytes) -> bytes:
    return salt + hashlib.scrypt(pin.encode(), salt=salt, n=2**14, r=8, p=2, dklen=32)


def new_hash(typed: str) -> bytes:
    pin = digits(typed)
    steps = {int(second) - int(first) for first, second in pairwise(pin)}
    if steps in ({0}, {1}, {-1}):
        raise Refused("That would be anyone's first guess. Choose another.", "pin")
    return slow_hash(pin, secrets.token_bytes(SALT))


def first_match(pin: str, hashes: dict[str, bytes]) -> str | None:
    matches = (
        who
        for who, kept in hashes.items()
        if hmac.compare_digest(slow_hash(pin, kept[:SALT]), kept)
    )
    return next(matches, None)


def set_pin(db: Connection, person: str, hashed: bytes | None) -> None:
    query = "UPDATE people SET pin = ?, wrong_pins = 0, pin_offered = 1 WHERE id = ?"
    db.execute(query, (hashed, person))


def note_offered(db: Connection, person: str) -> None:
    db.execute("UPDATE people SET pin_offered = 1 WHERE id = ?", (person,))


def with_pins(db: Connection, people: list[str]) -> list[str]:
    query = "SELECT 1 FROM people WHERE id = ? AND pin IS NOT NULL"
    return [person for person in dict.fromkeys(people) if db.execute(query, (person,)).fetchone()]


def called(db: Connection, name: str) -> list[str]:
    """Those of this name who have a PIN. The earliest come first, so that none is crowded out."""
    query = "SELECT id FROM people WHERE likeness = ? AND pin IS NOT NULL ORDER BY rowid LIMIT ?"
    return [
        who for (who,) in db.execute(query, (likeness(" ".join(name.split())), MOST_OF_ONE_NAME))
    ]


def wait_after(wrong: int) -> float:
    if wrong < FREE_GUESSES:
        return 0
    return float(min(LONGEST_WAIT_SECONDS, FIRST_WAIT_SECONDS << min(wrong - FREE_GUESSES, 20)))


def count_a_guess(db: Connection, people: list[str], now: float) -> dict[str, bytes]:
    """Return the hashes that it may be tried against.

    It counts as wrong before it is tried, so that neither haste nor a crash gives a free one.
    """
    hashes, waits = {}, []
    for person in with_pins(db, people):
        query = "SELECT pin, wrong_pins, guessed FROM people WHERE id = ?"
        pin, wrong, guessed = db.execute(query, (person,)).fetchone()
        if (left := wait_after(wrong) - abs(now - guessed)) > 0:
            waits.append(left)
        else:
            hashes[person] = pin
            query = "UPDATE people SET wrong_pins = wrong_pins + 1, guessed = ? WHERE id = ?"
            db.execute(query, (now, person))
    if hashes:
        return hashes
    if not waits:
        raise Refused("Nobody of that name has a PIN.", "name")
    minutes = counted(int(min(waits) // 60) + 1, "minute")
    raise Refused(f"Too many wrong PINs. Try again in {minutes}, or ask to be vouched for.", "pin")


def note_right(db: Connection, person: str, hashes: dict[str, bytes]) -> None:
    """Those after him in `hashes` were never tried, so the guess is not held against them."""
    query = "UPDATE people SET wrong_pins = 0 WHERE id = ? AND pin = ?"
    if not db.execute(query, (person, hashes[person])).rowcount:
        raise Refused("That PIN has just been changed.", "pin")
    untried = list(hashes)[list(hashes).index(person) + 1 :]
    query = "UPDATE people SET wrong_pins = MAX(0, wrong_pins - 1) WHERE id = ?"
    db.executemany(query, [(other,) for other in untried])
