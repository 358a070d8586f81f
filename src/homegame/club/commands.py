"""Everything that can be asked of a club, and who may ask it."""

from sqlite3 import Connection
from typing import Annotated

from msgspec import Meta, Struct

from homegame.club import balances, claims, clubs, members, nights, people, results
from homegame.club.results import Line
from homegame.events.commands import Secret
from homegame.events.identity import hashed
from homegame.table.text import Refused

# SQLite holds no larger number.
Number = Annotated[int, Meta(ge=0, le=2**62)]
Time = Annotated[float, Meta(ge=86400, le=2**33)]
OWNER = "The room's owner"


class ClubCommand(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class ClaimMember(ClubCommand, frozen=True):
    name: str | None = None


class KeepStandIn(ClubCommand, frozen=True):
    keep: bool


class MarkPaid(ClubCommand, frozen=True):
    debt: balances.Debt


class Unmark(ClubCommand, frozen=True):
    payment: Number


class VouchMember(ClubCommand, frozen=True):
    member: str
    number: Number
    approved: bool


class MakeFullMember(ClubCommand, frozen=True):
    member: str


class FreeName(ClubCommand, frozen=True):
    member: str


class Merge(ClubCommand, frozen=True):
    source: str
    target: str


class RemoveMember(ClubCommand, frozen=True):
    member: str
    removed: bool


class SetOrganiser(ClubCommand, frozen=True):
    member: str
    organiser: bool


class RenameClub(ClubCommand, frozen=True):
    title: str


class NewSeason(ClubCommand, frozen=True):
    title: str
    after: Number


class EnterNight(ClubCommand, frozen=True):
    """`token` is made once for each form, so that a repeat is refused."""

    token: Secret
    title: str
    started: Time
    currency: str
    lines: list[Line]


class CorrectNight(ClubCommand, frozen=True):
    night: str
    after: Number
    reason: str
    lines: list[Line]


class DeleteNight(ClubCommand, frozen=True):
    night: str


class DeleteClub(ClubCommand, frozen=True):
    pass


CLUB_COMMANDS: tuple[type[ClubCommand], ...] = (
    *(ClaimMember, KeepStandIn, MarkPaid, Unmark, VouchMember, Merge, RemoveMember, SetOrganiser),
    *(MakeFullMember, RenameClub, NewSeason, EnterNight, CorrectNight, DeleteNight, DeleteClub),
    FreeName,
)


def organiser(db: Connection, club: str, device: str) -> str:
    """His name, or a refusal. The room's owner organises every club, so that none is orphaned."""
    clubs.name_and_settings(db, club)
    own = members.holder(db, club, people.person_of(db, device))
    if own and own.role == "organiser":
        return own.name
    if people.is_owner(db, device):
        return OWNER
    raise Refused("Only an organiser can do that.")


def carry_out(
    db: Connection, club: str, device: str, command: ClubCommand, connected: set[str], now: float
) -> list[str]:
    """Return the nights that it deleted. `connected` are the people at the club's tables."""
    clubs.name_and_settings(db, club)
    person = people.person_of(db, device)
    match command:
        case ClaimMember():
            claims.claim(db, club, person, command.name)
        case KeepStandIn():
            claims.keep(db, club, person, command.keep)
        case MarkPaid():
            balances.mark_paid(db, club, party(db, club, device, command.debt), command.debt, now)
        case Unmark():
            debt = balances.payment(db, club, command.payment)
            balances.unmark(db, club, party(db, club, device, debt), command.payment, now)
        case _:
            return organise(db, club, organiser(db, club, device), command, connected, now)
    return []


def party(db: Connection, club: str, device: str, debt: balances.Debt) -> str:
    """The name of one who may say whether this was paid: either of the two, or an organiser."""
    own = members.holder(db, club, people.person_of(db, device))
    if own and own.role == "member" and own.member in (debt.payer, debt.payee):
        return own.name
    return organiser(db, club, device)


def organise(
    db: Connection, club: str, by: str, command: ClubCommand, connected: set[str], now: float
) -> list[str]:
    match command:
        case VouchMember(member, number, approved):
            claims.answer(db, club, by, (member, number), approved, connected, now)
        case MakeFullMember(member):
            claims.make_full_member(db, club, by, member, now)
        case FreeName(member):
            members.free_name(db, club, by, member, now)
        case Merge(source, target):
            members.merge(db, club, by, source, target, now)
        case RemoveMember(member, removed):
            members.set_removed(db, club, by, member, removed, now)
        case SetOrganiser(member, wanted):
            members.set_organiser(db, club, by, member, wanted, now)
        case RenameClub(title):
            clubs.rename(db, club, title)
        case NewSeason(title, after):
            clubs.new_season(db, club, by, title, after, now)
        case EnterNight(token, title, started, currency, lines):
            results.enter(db, club, hashed(club + token)[:14], title, started, currency, lines, now)
            members.say(db, club, f"{by} enters a night that was played elsewhere.", now)
        case CorrectNight(night, after, reason, lines):
            results.correct(db, club, by, night, after, reason, lines, now)
        case DeleteNight(night):
            nights.require_night(db, club, night)
            nights.delete(db, night)
            members.say(db, club, f"{by} deletes a night.", now)
            return [night]
        case DeleteClub():
            return clubs.delete(db, club)
    return []
