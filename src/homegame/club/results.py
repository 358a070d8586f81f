"""Results that an organiser types: a night that was played elsewhere, and a correction."""

from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import astuple

from homegame.club import clubs, members, nights
from homegame.table.settings import MAX_AMOUNT
from homegame.table.text import MAX_NAME, Refused, checked_currency, one_line, written

MOST_LINES = members.MOST_MEMBERS
MAX_REASON = 200


class Line(Struct, frozen=True, forbid_unknown_fields=True):
    """One player's result, as an organiser types it."""

    name: str
    net: int
    place: int | None = None


class Change(Struct, frozen=True):
    """What a correction does to one member's night."""

    net: int
    played: int
    old_place: int | None
    place: int | None


NO_CHANGE = Change(0, 0, None, None)


def checked_lines(
    db: Connection, club: str, lines: list[Line], currency: str, others: int = 0
) -> dict[str, Line]:
    """By member. A name that the club does not have becomes a member.

    `others` is how many more took a place: bots, and members who have since been merged.
    """
    if not 2 <= len(lines) <= MOST_LINES:
        raise Refused(f"A night has 2 to {MOST_LINES:,} players.")
    if len({line.place is None for line in lines}) > 1:
        raise Refused("In a tournament, everyone has a place.")
    last = len(lines) + others
    by_member: dict[str, Line] = {}
    for line in lines:
        if not (name := one_line(line.name, "name", MAX_NAME)):
            raise Refused("Every result needs a name.")
        if abs(line.net) > MAX_AMOUNT:
            raise Refused(f"A result is at most {written(MAX_AMOUNT, currency)}.")
        if line.place is not None and not 1 <= line.place <= last:
            raise Refused(f"The place of {name} must be from 1 to {last}.")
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
    now: float,
) -> None:
    """A night that was played elsewhere. With places, it was a tournament."""
    if started > now + 24 * 3600:
        raise Refused("That day has not come yet.", "date")
    if db.execute("SELECT 1 FROM nights WHERE id = ?", (night,)).fetchone():
        raise Refused("That night has been entered.", "turn")
    currency, title = checked_currency(currency), one_line(title, "title", clubs.MAX_TITLE)
    by_member = checked_lines(db, club, lines, currency)
    check_sum(sum(line.net for line in lines), currency, "The results")
    is_tournament = lines[0].place is not None
    db.execute(
        "INSERT INTO nights "
        "(id, club, started, title, game, currency, tournament, ended, has_table) "
        "VALUES (?, ?, ?, ?, 'Played elsewhere', ?, ?, 1, 0)",
        (night, club, min(started, now), title or "A night elsewhere", currency, is_tournament),
    )
    for nth, (member, line) in enumerate(by_member.items()):
        db.execute(
            "INSERT INTO entries (night, line, member, name, net, place) VALUES (?, ?, ?, ?, ?, ?)",
            (night, nth, member, members.name_of(db, club, member), line.net, line.place),
        )


def changes_to(db: Connection, night: str, wanted: dict[str, Line]) -> dict[str, Change]:
    """Whoever is left out did not play. A line without a place keeps the one that it had."""
    rows = db.execute(
        "SELECT member, SUM(net), SUM(played), MIN(place) FROM entries "
        "WHERE night = ? AND member IS NOT NULL GROUP BY 1",
        (night,),
    )
    before = {member: result for member, *result in rows}
    changes = {}
    for member in [*wanted, *(member for member in before if member not in wanted)]:
        net, played, place = before.get(member, (0, 0, None))
        if (line := wanted.get(member)) is None:
            changes[member] = Change(-net, -played, place, None)
        elif line.place in (None, place):
            changes[member] = Change(line.net - net, int(not played), None, None)
        else:
            changes[member] = Change(line.net - net, int(not played), place, line.place)
    return {member: change for member, change in changes.items() if change != NO_CHANGE}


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
    """Nothing is lost: the differences are added, under the organiser's name and reason.

    `after` is how many corrections he saw, so that a repeat is refused.
    """
    nights.require_night(db, club, night)
    title, currency, is_tournament, ended, count, others = db.execute(
        "SELECT title, currency, tournament, ended, "
        "(SELECT COUNT(*) FROM corrections WHERE night = ?1), "
        "(SELECT COUNT(*) - COUNT(DISTINCT member) FROM entries "
        "WHERE night = ?1 AND NOT correction) "
        "FROM nights WHERE id = ?1",
        (night,),
    ).fetchone()
    if not ended:
        raise Refused("That night has not ended.")
    if after != count:
        raise Refused("That night has just been corrected. Look at it again.")
    if not (reason := one_line(reason, "reason", MAX_REASON)):
        raise Refused("Say why, for the others to read.", "reason")
    if not is_tournament and any(line.place is not None for line in lines):
        raise Refused("A cash game has no places.")

    changes = changes_to(db, night, checked_lines(db, club, lines, currency, others))
    check_sum(sum(change.net for change in changes.values()), currency, "The changes")
    if not changes:
        raise Refused("No result has changed.")
    db.execute(
        "INSERT INTO corrections VALUES (?, ?, ?, ?, ?)", (night, count + 1, reason, by, now)
    )
    for nth, (member, change) in enumerate(changes.items()):
        if change.old_place:
            query = "UPDATE entries SET place = NULL WHERE night = ? AND member = ?"
            db.execute(query, (night, member))
        db.execute(
            "INSERT INTO entries (night, correction, line, member, name, net, played, old_place, "
            "place, given_place) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?9)",
            (night, count + 1, nth, member, members.name_of(db, club, member), *astuple(change)),
        )
    members.say(db, club, f"{by} corrects a result of “{title}”.", now, night)
