"""A club's members, and who may speak for each.

A member is a name with results. The people who hold one each have a role of their own, so that
neither a merge nor a vouch hands anyone an organiser's powers.
"""

import secrets
from sqlite3 import Connection
from typing import Literal

from msgspec import Struct

from homegame.table.text import MAX_NAME, Refused, checked_name, likeness

MOST_MEMBERS = 1000

# The first two are the member himself. The rest are the stages of a device that is vouched for.
Role = Literal["organiser", "member", "claiming", "declined", "vouched", "dropped", "kept"]
HIMSELF: tuple[Role, Role] = ("organiser", "member")
STANDS_IN = ("vouched", "kept")
PLAYS_AS_HIM = HIMSELF + STANDS_IN


class Holder(Struct, frozen=True):
    member: str
    name: str
    role: Role
    is_removed: bool
    number: int  # of his claim


def holder(db: Connection, club: str, person: str) -> Holder | None:
    row = db.execute(
        "SELECT member, name, role, is_removed, number FROM holders "
        "JOIN members ON members.id = member WHERE holders.club = ? AND person = ?",
        (club, person),
    ).fetchone()
    return Holder(row[0], row[1], row[2], bool(row[3]), row[4]) if row else None


def hold(db: Connection, club: str, person: str, member: str, role: Role) -> None:
    row = club, person, member, role, 100 + secrets.randbelow(900)
    db.execute("INSERT OR REPLACE INTO holders VALUES (?, ?, ?, ?, ?)", row)


def people_of(db: Connection, member: str, roles: tuple[str, ...] = HIMSELF) -> list[str]:
    rows = db.execute("SELECT person, role FROM holders WHERE member = ? ORDER BY rowid", (member,))
    return [person for person, role in rows if role in roles]


def named(db: Connection, club: str, name: str) -> str | None:
    query = "SELECT id FROM members WHERE club = ? AND likeness = ?"
    row = db.execute(query, (club, likeness(" ".join(name.split())))).fetchone()
    return str(row[0]) if row else None


def name_of(db: Connection, club: str, member: str) -> str:
    row = db.execute(
        "SELECT name FROM members WHERE club = ? AND id = ?", (club, member)
    ).fetchone()
    if row is None:
        raise Refused("That member is no longer in the club.")
    return str(row[0])


def say(db: Connection, club: str, text: str, now: float, night: str | None = None) -> None:
    """A note that names a night is deleted with it."""
    db.execute("INSERT INTO club_notes VALUES (?, ?, ?, ?)", (club, now, text, night))


def check_room(db: Connection, club: str) -> None:
    (count,) = db.execute("SELECT COUNT(*) FROM members WHERE club = ?", (club,)).fetchone()
    if count >= MOST_MEMBERS:
        raise Refused(f"A club has at most {MOST_MEMBERS:,} members.", "name")


def add(db: Connection, club: str, name: str) -> str:
    """A second member of one name is numbered, until an organiser merges the two."""
    member, unique, nth = "m" + secrets.token_hex(6), name, 1
    while named(db, club, unique):
        nth += 1
        unique = f"{name[: MAX_NAME - len(f' ({nth})')].rstrip()} ({nth})"
    query = "INSERT INTO members (id, club, name, likeness) VALUES (?, ?, ?, ?)"
    db.execute(query, (member, club, unique, likeness(unique)))
    return member


def member_for(db: Connection, club: str, person: str, name: str, was: str | None) -> str:
    """Whose results this person's are. `was` is whose they were before his seat changed hands."""
    own = holder(db, club, person)
    if own and own.role in PLAYS_AS_HIM:
        return own.member
    member = was or named(db, club, name)
    # One whom an organiser only typed in is the first person to sit down under his name.
    if member is None or (not was and people_of(db, member)):
        member = add(db, club, name)
    hold(db, club, person, member, "member")
    return member


def rename_everywhere(db: Connection, person: str, typed: str) -> None:
    name = checked_name(typed)
    query = "SELECT club, member, role, name FROM holders JOIN clubs ON id = club WHERE person = ?"
    for club, member, role, title in db.execute(query, (person,)).fetchall():
        if role not in HIMSELF:
            continue
        if named(db, club, name) not in (None, member):
            raise Refused(f"Someone in {title} has that name.", "name")
        query = "UPDATE members SET name = ?, likeness = ? WHERE id = ?"
        db.execute(query, (name, likeness(name), member))


def merge(db: Connection, club: str, by: str, source: str, target: str, now: float) -> None:
    """Results and payments move. Cards belong to people and tables, which this does not touch."""
    names = name_of(db, club, source), name_of(db, club, target)
    if source == target:
        raise Refused("Choose two different members.")
    for table, column in ("entries", "member"), ("payments", "payer"), ("payments", "payee"):
        db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (target, source))
    query = "UPDATE nicknames SET member = ? WHERE club = ? AND member = ?"
    db.execute(query, (target, club, source))
    # A device that stood in for one of them was never vouched for as the other.
    db.execute("DELETE FROM holders WHERE member = ? AND role NOT IN (?, ?)", (source, *HIMSELF))
    db.execute("UPDATE holders SET member = ? WHERE member = ?", (target, source))
    if not is_removed(db, source):
        db.execute("UPDATE members SET is_removed = 0 WHERE id = ?", (target,))
    db.execute("DELETE FROM members WHERE id = ?", (source,))
    say(db, club, f"{by} merges {names[0]} into {names[1]}.", now)


def free_name(db: Connection, club: str, by: str, member: str, now: float) -> None:
    """For when the wrong person sat down under it. He keeps only the nights that he played here."""
    name = name_of(db, club, member)
    if not people_of(db, member):
        raise Refused(f"Nobody has sat down as {name}.", "turn")
    check_room(db, club)
    other = add(db, club, name)
    db.execute(
        "UPDATE entries SET member = ?1 WHERE member = ?2 "
        "AND night IN (SELECT night FROM entries WHERE member = ?2 AND person IS NOT NULL)",
        (other, member),
    )
    db.execute("UPDATE holders SET member = ? WHERE member = ?", (other, member))
    db.execute("UPDATE members SET is_removed = ? WHERE id = ?", (is_removed(db, member), other))
    db.execute("UPDATE members SET is_removed = 0 WHERE id = ?", (member,))
    say(db, club, f"{by} frees the name {name}. Its holder is {name_of(db, club, other)}.", now)


def is_removed(db: Connection, member: str) -> bool:
    return bool(db.execute("SELECT is_removed FROM members WHERE id = ?", (member,)).fetchone()[0])


def set_removed(db: Connection, club: str, by: str, member: str, removed: bool, now: float) -> None:
    """His results stay, since the others' are made of them."""
    name = name_of(db, club, member)
    if is_removed(db, member) == removed:
        return
    db.execute("UPDATE members SET is_removed = ? WHERE id = ?", (removed, member))
    if removed:
        set_role(db, member, "organiser", "member")
        check_organised(db, club)
    say(db, club, f"{by} removes {name}." if removed else f"{by} lets {name} back.", now)


def set_organiser(
    db: Connection, club: str, by: str, member: str, wanted: bool, now: float
) -> None:
    name = name_of(db, club, member)
    if wanted and not people_of(db, member):
        raise Refused(f"{name} has not yet sat down at one of the club's tables.")
    if wanted and is_removed(db, member):
        raise Refused(f"{name} has been removed from the club.")
    old, new = HIMSELF[::-1] if wanted else HIMSELF
    if not set_role(db, member, old, new):
        return
    check_organised(db, club)
    say(db, club, f"{by} makes {name} {'an organiser' if wanted else 'a plain member'}.", now)


def set_role(db: Connection, member: str, old: Role, new: Role) -> bool:
    query = "UPDATE holders SET role = ? WHERE member = ? AND role = ?"
    return db.execute(query, (new, member, old)).rowcount > 0


def check_organised(db: Connection, club: str) -> None:
    query = "SELECT 1 FROM holders WHERE club = ? AND role = 'organiser'"
    if db.execute(query, (club,)).fetchone() is None:
        raise Refused("A club needs an organiser. Make someone else one first.")
