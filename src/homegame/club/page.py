"""All that a club's page shows."""

from sqlite3 import Connection

from msgspec import Struct

from homegame.club import balances, clubs, listings, members, nights, people, standings
from homegame.club.members import HIMSELF, STANDS_IN, Holder
from homegame.club.standings import Curve, Season, Standing
from homegame.events.house import summary_of
from homegame.events.settings import Settings

LATEST_NOTES = 20
MOST_OPEN_NIGHTS = 20


class Member(Struct):
    id: str
    name: str
    is_removed: bool
    is_organiser: bool = False
    has_played: bool = False  # at one of the club's own tables, so that somebody holds him
    has_stand_in: bool = False
    is_plain: bool = False  # on some device, even if he is an organiser on another


class MemberClaim(Struct):
    member: str
    number: int


class ClubPage(Struct):
    name: str
    settings: Settings
    saved_game: str  # those settings in a line, once a game has been played by them
    you: Holder | None
    organises: bool
    keep: bool  # a device that was vouched for as him was dropped, and he may keep it
    claims: list[MemberClaim]  # for an organiser
    members: list[Member]
    open_nights: list[listings.Listed]
    nights: list[listings.Listed]
    night_count: int
    seasons: list[Season]
    season: int
    standings: list[Standing]
    curves: list[Curve]
    debts: list[balances.Debt]
    payments: list[balances.Paid]
    notes: list[tuple[float, str]]
    may_start: bool = False
    attended: list[str] = []  # the open nights that somebody is at


def club_page(db: Connection, club: str, device: str, season: int) -> ClubPage:
    name, settings = clubs.name_and_settings(db, club)
    you = members.holder(db, club, people.person_of(db, device))
    organises = bool(you and you.role == "organiser") or people.is_owner(db, device)
    seasons = standings.seasons_of(db, club)
    season = standings.season_meant(seasons, season)

    query = "SELECT id, name, is_removed FROM members WHERE club = ? ORDER BY likeness"
    roll = {id: Member(id, name, bool(removed)) for id, name, removed in db.execute(query, (club,))}
    claims, keep = [], False
    query = "SELECT member, role, number FROM holders WHERE club = ? ORDER BY rowid"
    for member, role, number in db.execute(query, (club,)):
        roll[member].is_organiser |= role == "organiser"
        roll[member].is_plain |= role == "member"
        roll[member].has_played |= role in HIMSELF
        roll[member].has_stand_in |= role in STANDS_IN
        if organises and role == "claiming":
            claims.append(MemberClaim(member, number))
        keep |= (
            you is not None and you.role in HIMSELF and (member, role) == (you.member, "dropped")
        )

    table, curves = standings.standings(db, club, standings.span_of(seasons, season))
    (count,) = db.execute(
        "SELECT COUNT(*) FROM nights WHERE club = ? AND ended = 1", (club,)
    ).fetchone()
    query = "SELECT time, text FROM club_notes WHERE club = ? ORDER BY rowid DESC LIMIT ?"
    return ClubPage(
        name=name,
        settings=settings,
        saved_game=summary_of(settings) if nights.has_a_table(db, club) else "",
        you=you,
        organises=organises,
        keep=keep,
        claims=claims,
        members=list(roll.values()),
        open_nights=listings.of_club(db, club, False, MOST_OPEN_NIGHTS),
        nights=listings.of_club(db, club, True, listings.NIGHTS_PER_PAGE),
        night_count=count,
        seasons=seasons,
        season=season,
        standings=table,
        curves=curves,
        debts=balances.debts(db, club),
        payments=balances.latest_payments(db, club),
        notes=db.execute(query, (club, LATEST_NOTES)).fetchall(),
    )
