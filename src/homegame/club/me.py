"""What the room knows of whoever is asking, for his own eyes."""

from sqlite3 import Connection

from msgspec import Struct

from homegame.club import listings, people
from homegame.club.members import PLAYS_AS_HIM

LATEST_NIGHTS = 30


class OwnClub(Struct):
    id: str
    name: str
    is_organiser: bool


class Me(Struct):
    name: str
    has_pin: bool
    offer_pin: bool
    is_owner: bool
    devices: list[people.Device]
    clubs: list[OwnClub]
    nights: list[listings.Listed]
    gets_it_back: bool  # this device, once someone else has signed in and out on it
    may_create: bool = True  # tables and clubs, with no password


def clubs_of(db: Connection, person: str) -> list[OwnClub]:
    rows = db.execute(
        "SELECT clubs.id, clubs.name, role FROM holders JOIN clubs ON clubs.id = holders.club "
        "JOIN members ON members.id = member WHERE person = ? AND NOT is_removed "
        "ORDER BY clubs.name",
        (person,),
    )
    return [
        OwnClub(id, name, role == "organiser") for id, name, role in rows if role in PLAYS_AS_HIM
    ]


def is_trusted(db: Connection, device: str) -> bool:
    """The owner and organisers need no password."""
    organises = any(club.is_organiser for club in clubs_of(db, people.person_of(db, device)))
    return organises or people.is_owner(db, device)


def me(db: Connection, device: str) -> Me:
    person = people.person_of(db, device)
    query = "SELECT name, pin IS NOT NULL, pin_offered FROM people WHERE id = ?"
    name, has_pin, offered = db.execute(query, (person,)).fetchone() or ("", False, False)
    return Me(
        name=name,
        has_pin=bool(has_pin),
        offer_pin=not offered,
        is_owner=people.is_owner(db, device),
        devices=people.devices_of(db, person, device),
        clubs=clubs_of(db, person),
        nights=listings.of_person(db, person, LATEST_NIGHTS),
        gets_it_back=people.would_get_it_back(db, device),
    )
