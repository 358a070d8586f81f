"""Creating a table, and reading its ledger and its place among the nights."""

from sqlite3 import Connection

import msgspec
from aiohttp import web

from homegame.club import balances, clubs, listings, members, nights, people, sheets
from homegame.events.changes import Entry
from homegame.events.commands import Secret
from homegame.events.ledger import ledger
from homegame.events.settings import Settings, checked
from homegame.events.settling import Transfer
from homegame.events.state import State
from homegame.events.terms import Row
from homegame.events.tournament.scoreboard import standings
from homegame.server.callers import device_of
from homegame.server.context import ROOM, refuse, reply
from homegame.server.creating import admit_creator
from homegame.server.requests import body_of, csv_reply, look, zone_of
from homegame.table.text import NO_TABLE, Refused

CHART_POINTS = 200
LEDGER_LINES = 500

routes = web.RouteTableDef()
decode_standings = msgspec.json.Decoder(dict[int, int]).decode


class NewTable(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    secret: Secret
    settings: Settings = Settings()
    password: str = ""
    club: str | None = None


class Ledger(msgspec.Struct):
    rows: list[Row]
    transfers: tuple[Transfer, ...]
    chart: list[tuple[int, dict[int, int]]]  # after a hand, the standings at its table
    entries: list[Entry]  # the latest, newest first
    places: dict[int, int]  # of those who have finished a tournament


class Placed(msgspec.Struct):
    night: listings.Listed
    club: str | None  # its id, which is its link, and so is only for those who hold a member's seat
    member: str | None  # the reader's name in that club


def names_in_club(db: Connection, club: str, person: str) -> tuple[str, str]:
    """His name, and the club's, which a table with no title of its own takes."""
    title, _ = clubs.name_and_settings(db, club)
    own = members.holder(db, club, person)
    if own is None or own.role not in members.HIMSELF or own.is_removed:
        raise Refused("Only a member of the club can start its game.")
    return own.name, title


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    room, new = request.app[ROOM], await body_of(request, NewTable)
    device = device_of(request, new.secret) or ""
    await admit_creator(request, device, new.password)
    person, club = await room.store.read(people.person_of, device), new.club
    name, title = await room.store.read(names_in_club, club, person) if club else (new.name, "")
    settings = msgspec.structs.replace(new.settings, title=new.settings.title or title)

    def join_club(db: Connection, table: str) -> None:
        if club:
            clubs.name_and_settings(db, club)
            nights.add_to_club(db, table, club)
            clubs.save_settings(db, club, checked(new.settings))

    return reply({"table": await room.create(settings, person, name, join_club)}, 201)


def club_of_a_seat(db: Connection, table: str, owner: str) -> str | None:
    """For a device that was vouched for at this table alone, as the person `owner`."""
    club = nights.club_of(db, table)
    seated = members.holder(db, club, owner) if club else None
    return club if seated and not seated.is_removed else None


@routes.get("/api/tables/{table}/night")
async def read_night(request: web.Request) -> web.Response:
    room, table, device = request.app[ROOM], request.match_info["table"], device_of(request) or ""

    def job(db: Connection) -> Placed | None:
        night, club = listings.one(db, table), nights.club_of(db, table)
        if night is None or not night.has_table:
            return None
        own = members.holder(db, club, people.person_of(db, device)) if club else None
        if own and own.role in members.PLAYS_AS_HIM and not own.is_removed:
            return Placed(night, club, own.name)
        return Placed(night, None, None)

    placed = await room.store.read(job)
    if placed is None:
        raise refuse(web.HTTPNotFound, NO_TABLE)
    if placed.night.club and not placed.club:
        person = await room.store.read(people.person_of, device)
        owner = await look(request, lambda state: state.people.get(state.keys.get(person, 0), ""))
        placed.club = await room.store.read(club_of_a_seat, table, owner)
    return reply(placed)


@routes.get("/api/tables/{table}/ledger")
async def read_ledger(request: web.Request) -> web.Response:
    def summed_up(state: State) -> tuple[list[Row], int, dict[int, int], set[int]]:
        places = {player.id: player.place for player in state.players.values() if player.place}
        bots = {player.id for player in state.players.values() if player.bot}
        return ledger(state), state.hands_finished(), places, bots

    (rows, hands, places, bots), store = await look(request, summed_up), request.app[ROOM].store
    transfers = balances.transfers_at_a_table({row.player: row.net for row in rows}, bots)
    night, numbers = request.match_info["table"], range(hands, 0, -(hands // CHART_POINTS + 1))
    chart = [(n, decode_standings(after)) for n, after in await store.standings(night, [*numbers])]
    return reply(Ledger(rows, transfers, chart, await store.ledger(night, LEDGER_LINES), places))


@routes.get("/api/tables/{table}/ledger.csv")
async def download_ledger(request: web.Request) -> web.Response:
    rows, read = await look(request, ledger), request.app[ROOM].store.read
    text = await read(sheets.ledger_sheet, request.match_info["table"], rows, zone_of(request))
    return csv_reply(text, "ledger.csv")


@routes.get("/api/tables/{table}/standings")
async def read_standings(request: web.Request) -> web.Response:
    def encoded(state: State) -> bytes:
        if not state.settings.tournament:
            raise refuse(web.HTTPNotFound, "That is a cash game, which has a ledger instead.")
        return msgspec.json.encode(standings(state))

    return web.Response(body=await look(request, encoded), content_type="application/json")
