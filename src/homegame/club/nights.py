"""Nights and their results. A table's are copied here in the commit that ends it."""

from sqlite3 import Connection

from msgspec import Struct

from homegame.club import members, people
from homegame.table.night import Night
from homegame.table.settings import MAX_AMOUNT
from homegame.table.text import Refused, checked_currency, checked_name, one_line, written

MOST_LINES = 200
MAX_REASON = 200


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's result, as an organiser types it."""

    name: str
    net: int
    place: int | None = None


def club_of(db: Connection, night: str) -> str | None:
    row = db.execute("SELECT club FROM nights WHERE id = ?", (night,)).fetchone()
    return row[0] if row else None


def record(db: Connection, table: str, night: Night, now: float) -> None:
    has_bots = any(entry.person is None for entry in night.entries)
    db.execute(
        "INSERT INTO nights "
        "(id, started, title, game, currency, tournament, ended, hands, has_bots) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9) ON CONFLICT (id) DO UPDATE "
        "SET title = ?3, game = ?4, ended = ?7, hands = ?8, has_bots = ?9",
        (
            *(table, now, night.title, night.game, night.currency),
            *(night.tournament, night.ended, night.hands, has_bots),
        ),
    )
    query = "SELECT line FROM entries WHERE night = ? AND NOT correction"
    stale = {line for (line,) in db.execute(query, (table,))} - {e.player for e in night.entries}
    query = "DELETE FROM entries WHERE night = ? AND NOT correction AND line = ?"
    db.executemany(query, [(table, line) for line in stale])
    for e in night.entries:
        if e.person:
            people.know(db, e.person, e.name, now)
        db.execute(
            "INSERT INTO entries (night, line, person, name, bought, net, place, biggest_pot) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) "
            "ON CONFLICT (night, correction, line) DO UPDATE "
            "SET person = ?3, name = ?4, bought = ?5, net = ?6, place = ?7, "
            "biggest_pot = MAX(biggest_pot, ?8)",
            (table, e.player, e.person, e.name, e.bought, e.net, e.place, e.biggest_pot),
        )
    if club := club_of(db, table):
        held = credit_members(db, table, club)
        # The host's word is good for one table. An organiser is asked about the rest.
        for person, player in night.vouched:
            if player in held and members.holder(db, club, person) is None:
                members.hold(db, club, person, held[player], "claiming")


def credit_members(db: Connection, night: str, club: str) -> dict[int, str]:
    """Return the member that each player is."""
    query = "SELECT line, person, name, member FROM entries WHERE night = ? AND person IS NOT NULL"
    held = {}
    for line, person, name, was in db.execute(query, (night,)).fetchall():
        member = members.member_for(db, club, person, name, was)
        # A result stays with the member that it was first put down to, until a merge moves it.
        held[line] = was or member
        query = "UPDATE entries SET member = ? WHERE night = ? AND NOT correction AND line = ?"
        db.execute(query, (held[line], night, line))
    return held


def has_a_table(db: Connection, club: str) -> bool:
    query = "SELECT 1 FROM nights WHERE club = ? AND has_table"
    return db.execute(query, (club,)).fetchone() is not None


def add_to_club(db: Connection, night: str, club: str) -> None:
    if club_of(db, night):
        raise Refused("That night is already in a club.")
    db.execute("UPDATE nights SET club = ? WHERE id = ?", (club, night))
    credit_members(db, night, club)


def checked_lines(db: Connection, club: str, lines: list[Line], currency: str) -> dict[str, Line]:
    """By member. A name that the club does not have becomes a member."""
    if not 2 <= len(lines) <= MOST_LINES:
        raise Refused(f"A night has 2 to {MOST_LINES} players.")
    by_member: dict[str, Line] = {}
    for line in lines:
        name = checked_name(line.name)
        if abs(line.net) > MAX_AMOUNT:
            raise Refused(f"A result is at most {written(MAX_AMOUNT, currency)}.")
        if line.place is not None and not 1 <= line.place <= len(lines):
            raise Refused(f"The place of {name} must be from 1 to {len(lines)}.")
        if (member := members.named(db, club, name)) is None:
            members.check_room(db, club)
            member = members.add(db, club, name)
        if member in by_member:
            raise Refused(f"{name} is listed twice.")
        by_member[member] = line
    return by_member


def check_sum(total: int, currency: str, what: str) -> None:
    if total:
        way = "more won than lost" if total > 0 else "more lost than won"
        raise Refused(
            f"{what} must add up to nothing. There is {written(abs(total), currency)} {way}."
        )


def enter(
    db: Connection,
    club: str,
    night: str,
    title: str,
    started: float,
    currency: str,
    lines: list[Line],
) -> None:
    """A night that was played elsewhere. With places, it was a tournament."""
    if db.execute("SELECT 1 FROM nights WHERE id = ?", (night,)).fetchone():
        raise Refused("That night has been entered.", "turn")
    currency, title = checked_currency(currency), one_line(title, "title", 40)
    by_member = checked_lines(db, club, lines, currency)
    check_sum(sum(line.net for line in lines), currency, "The results")
    placed = {line.place is not None for line in lines}
    if len(placed) > 1:
        raise Refused("In a tournament, everyone has a place.")
    db.execute(
        "INSERT INTO nights "
        "(id, club, started, title, game, currency, tournament, ended, has_table) "
        "VALUES (?, ?, ?, ?, 'Played elsewhere', ?, ?, 1, 0)",
        (night, club, started, title or "A night elsewhere", currency, True in placed),
    )
    for nth, (member, line) in enumerate(by_member.items()):
        db.execute(
            "INSERT INTO entries (night, line, member, name, net, place) VALUES (?, ?, ?, ?, ?, ?)",
            (night, nth, member, members.name_of(db, club, member), line.net, line.place),
        )


def require_night(db: Connection, club: str, night: str) -> tuple[str, str, bool]:
    """Its title, its currency and whether it has ended."""
    query = "SELECT title, currency, ended FROM nights WHERE id = ? AND club = ?"
    row = db.execute(query, (night, club)).fetchone()
    if row is None:
        raise Refused("That night is no longer in the club.")
    return row[0], row[1], bool(row[2])


def correct(
    db: Connection,
    club: str,
    by: str,
    night: str,
    after: int,
    reason: str,
    lines: list[Line],
    now: float,
) -> None:
    """Nothing is overwritten: the differences are added, under the organiser's name and reason.

    `after` is how many corrections he saw, so that a repeat is refused.
    """
    title, currency, ended = require_night(db, club, night)
    (count,) = db.execute("SELECT COUNT(*) FROM corrections WHERE night = ?", (night,)).fetchone()
    if not ended:
        raise Refused("That night has not ended.")
    if after != count:
        raise Refused("That night has just been corrected. Look at it again.")
    if not (reason := one_line(reason, "reason", MAX_REASON)):
        raise Refused("Say why, for the others to read.", "reason")

    query = "SELECT member, SUM(net) FROM entries WHERE night = ? AND member IS NOT NULL GROUP BY 1"
    before = dict(db.execute(query, (night,)).fetchall())
    wanted = {member: line.net for member, line in checked_lines(db, club, lines, currency).items()}
    changes = {member: wanted.get(member, 0) - before.get(member, 0) for member in before | wanted}
    check_sum(sum(changes.values()), currency, "The changes")
    if not any(changes.values()):
        raise Refused("No result has changed.")
    db.execute(
        "INSERT INTO corrections VALUES (?, ?, ?, ?, ?)", (night, count + 1, reason, by, now)
    )
    for nth, (member, change) in enumerate(changes.items()):
        if change:
            db.execute(
                "INSERT INTO entries (night, correction, line, member, name, net) "
                "VALUES (?, ?, ?, ?, ?, ?)",
                (night, count + 1, nth, member, members.name_of(db, club, member), change),
            )
    members.say(db, club, f"{by} corrects a result of {title}.", now)


def delete(db: Connection, night: str) -> None:
    """With its table, its cards and its chat."""
    played = [who for (who,) in db.execute("SELECT person FROM entries WHERE night = ?", (night,))]
    for table in "entries", "corrections":
        db.execute(f"DELETE FROM {table} WHERE night = ?", (night,))
    for table in "moves", "hands", "notes":
        db.execute(f"DELETE FROM {table} WHERE table_id = ?", (night,))
    for table in "nights", "tables":
        db.execute(f"DELETE FROM {table} WHERE id = ?", (night,))
    forget_strangers(db, played)


def forget_strangers(db: Connection, candidates: list[str]) -> None:
    """The name of someone who has nothing left in the room goes too."""
    db.executemany(
        "DELETE FROM people WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM entries WHERE person = ?1) "
        "AND NOT EXISTS (SELECT 1 FROM holders WHERE person = ?1)",
        [(person,) for person in candidates],
    )
