"""Being vouched for as a member, and who may sit down at a club's table under which name.

As at a table, the voucher may be lying. A vouched device plays as that member, and has no power
of his, no say in his name or his payments, and no card of his.
"""

from sqlite3 import Connection

from msgspec import Struct

from homegame.club import members
from homegame.club.members import HIMSELF, STANDS_IN
from homegame.table.text import Refused

MOST_CLAIMS = 100


class Known(Struct, frozen=True):
    """The member that someone at a club's table is vouched for as, or whose name he has typed."""

    people: list[str]  # more than one, after a merge
    name: str
    is_vouched: bool


def at_the_door(db: Connection, club: str, person: str, typed: str) -> Known | None:
    own = members.holder(db, club, person)
    if own and own.is_removed:
        raise Refused("An organiser has removed you from this club.", "name")
    if own and own.role in STANDS_IN and (people := members.people_of(db, own.member)):
        return Known(people, own.name, is_vouched=True)
    member = members.named(db, club, typed)
    if member is None and not own:
        members.check_room(db, club)
    people = members.people_of(db, member) if member else []
    if member is None or people in ([], [person]):
        return None
    return Known(people, members.name_of(db, club, member), is_vouched=False)


def claim(db: Connection, club: str, person: str, name: str | None) -> None:
    own = members.holder(db, club, person)
    if own and own.role in HIMSELF + STANDS_IN:
        raise Refused(f"This browser is already {own.name} in this club.", "name")
    db.execute("DELETE FROM holders WHERE club = ? AND person = ?", (club, person))
    if name is None:
        return
    member = members.named(db, club, name)
    if member is None:
        raise Refused("Nobody in this club has that name.", "name")
    if not members.people_of(db, member):
        raise Refused("That name is free. Sit down under it at the next game.", "name")
    query = "SELECT COUNT(*) FROM holders WHERE club = ? AND role = 'claiming'"
    if db.execute(query, (club,)).fetchone()[0] >= MOST_CLAIMS:
        raise Refused("Too many people are waiting for an organiser.", "name")
    members.hold(db, club, person, member, "claiming")


def answer(
    db: Connection,
    club: str,
    by: str,
    claimed: tuple[str, int],
    approved: bool,
    connected: set[str],
    now: float,
) -> None:
    """`claimed` is the member and the claim's number. `connected` are the people at its tables."""
    member, name = claimed[0], members.name_of(db, club, claimed[0])
    query = "SELECT person FROM holders WHERE member = ? AND number = ? AND role = 'claiming'"
    claimants = db.execute(query, claimed).fetchall()
    if not claimants:
        raise Refused("That request has been answered or withdrawn.", "turn")
    # Two claims with one number cannot be told apart, so neither is let in.
    approved = approved and len(claimants) == 1
    if approved and connected.intersection(members.people_of(db, member)):
        raise Refused(f"{name} is at one of the club's tables on another device.")
    if approved:
        members.set_role(db, member, "vouched", "declined")
        members.say(db, club, f"{by} vouches that a new device is {name}'s.", now)
    for (person,) in claimants:
        members.hold(db, club, person, member, "vouched" if approved else "declined")


def has_a_stand_in(db: Connection, club: str, person: str) -> bool:
    own = members.holder(db, club, person)
    return bool(own and own.role in HIMSELF and members.people_of(db, own.member, ("vouched",)))


def welcome_back(db: Connection, club: str, person: str, now: float) -> None:
    own = members.holder(db, club, person)
    if own and own.role in HIMSELF and members.set_role(db, own.member, "vouched", "dropped"):
        members.say(db, club, f"{own.name} is back, so the vouched device is dropped.", now)


def keep(db: Connection, club: str, person: str, keeps: bool) -> None:
    own = members.holder(db, club, person)
    if own is None or own.role not in HIMSELF:
        raise Refused("Only that member can say.")
    members.set_role(db, own.member, "dropped", "kept" if keeps else "declined")
    if not keeps:
        members.set_role(db, own.member, "kept", "declined")
