"""A club itself: its name, its saved settings and its seasons."""

from sqlite3 import Connection

from msgspec.json import decode, encode
from msgspec.structs import replace

from homegame.club import members, nights, people
from homegame.events.settings import Settings
from homegame.table.text import Refused, checked_name, one_line

MAX_TITLE = 40
MOST_SEASONS = 500


class NoSuchClub(Refused):
    def __init__(self) -> None:
        super().__init__("There is no club at this link.")


def checked_title(typed: str, what: str) -> str:
    title = one_line(typed, "title", MAX_TITLE)
    if not title:
        raise Refused(f"Give the {what} a name.", "title")
    return title


def create(db: Connection, club: str, title: str, person: str, name: str, now: float) -> None:
    row = club, checked_title(title, "club"), encode(Settings())
    db.execute("INSERT INTO clubs VALUES (?, ?, ?)", row)
    db.execute("INSERT INTO seasons VALUES (?, 1, 'First season', 0)", (club,))
    people.know(db, person, name := checked_name(name), now)
    members.hold(db, club, person, members.add(db, club, name), "organiser")


def name_and_settings(db: Connection, club: str) -> tuple[str, Settings]:
    row = db.execute("SELECT name, settings FROM clubs WHERE id = ?", (club,)).fetchone()
    if row is None:
        raise NoSuchClub
    return row[0], decode(row[1], type=Settings)


def save_settings(db: Connection, club: str, settings: Settings) -> None:
    """A start time is for one night only."""
    saved = encode(replace(settings, starts_at=0))
    db.execute("UPDATE clubs SET settings = ? WHERE id = ?", (saved, club))


def rename(db: Connection, club: str, title: str) -> None:
    db.execute("UPDATE clubs SET name = ? WHERE id = ?", (checked_title(title, "club"), club))


def new_season(db: Connection, club: str, by: str, title: str, after: int, now: float) -> None:
    """`after` is the season that the organiser saw, so that a repeat is refused."""
    query = "SELECT MAX(number), MAX(starts) FROM seasons WHERE club = ?"
    last, started = db.execute(query, (club,)).fetchone()
    if after != last:
        raise Refused("A new season has just begun.", "turn")
    if last >= MOST_SEASONS:
        raise Refused(f"A club has at most {MOST_SEASONS} seasons.")
    name = checked_title(title, "season")
    db.execute("INSERT INTO seasons VALUES (?, ?, ?, ?)", (club, last + 1, name, max(now, started)))
    members.say(db, club, f"{by} starts a new season: {name}.", now)


def delete(db: Connection, club: str) -> list[str]:
    """Return the nights that went with it."""
    db.execute("DELETE FROM clubs WHERE id = ?", (club,))
    for night in (gone := nights.of_club(db, club)):
        nights.delete(db, night)
    held = [who for (who,) in db.execute("SELECT person FROM holders WHERE club = ?", (club,))]
    for table in "seasons", "members", "holders", "payments", "unpaid", "club_notes", "nicknames":
        db.execute(f"DELETE FROM {table} WHERE club = ?", (club,))
    nights.forget_strangers(db, held)
    return gone
