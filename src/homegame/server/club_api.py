"""A club's page, and what its members and organisers ask of it."""

import functools
import operator
import time
from collections.abc import Callable
from sqlite3 import Connection

from aiohttp import web
from msgspec import Struct
from msgspec.json import decode

from homegame.club import claims, clubs, commands, listings, members, nights, people, sheets
from homegame.club.page import club_page
from homegame.events.closing import end_abandoned
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.server import stand_ins
from homegame.server.callers import device_of, require_device
from homegame.server.chores import read_up_to
from homegame.server.context import ROOM, refuse, reply
from homegame.server.creating import admit_creator, is_open_to_all
from homegame.server.requests import body_of, csv_reply, look, zone_of
from homegame.server.room import new_id
from homegame.server.store import Arguments, Outcome
from homegame.table.text import Refused

COMMAND_BYTES = 200_000  # a correction lists every player
SHEETS = {"results": sheets.results_sheet, "payments": sheets.payments_sheet}

routes = web.RouteTableDef()
AnyCommand = functools.reduce(operator.or_, commands.CLUB_COMMANDS)


class NewClub(Struct, forbid_unknown_fields=True):
    title: str
    name: str  # its first organiser's
    password: str = ""


async def read_of_club(
    request: web.Request,
    query: Callable[[Connection, str, *Arguments], Outcome],
    *arguments: *Arguments,
) -> Outcome:
    club = request.match_info["club"]

    def job(db: Connection) -> Outcome:
        clubs.name_and_settings(db, club)
        return query(db, club, *arguments)

    try:
        return await request.app[ROOM].store.read(job)
    except clubs.NoSuchClub as missing:
        raise refuse(web.HTTPNotFound, missing.reason, "club") from None


@routes.post("/api/clubs")
async def create_club(request: web.Request) -> web.Response:
    device, new, club = require_device(request), await body_of(request, NewClub), new_id(20)
    await admit_creator(request, device, new.password)

    def job(db: Connection) -> None:
        clubs.create(db, club, new.title, people.person_of(db, device), new.name, time.time())

    await request.app[ROOM].write(job)
    return reply({"club": club}, 201)


@routes.get("/api/clubs/{club}")
@routes.get("/api/clubs/{club}/seasons/{season:[0-9]{1,6}}")
async def read_club(request: web.Request) -> web.Response:
    room, club, device = request.app[ROOM], request.match_info["club"], device_of(request) or ""
    person = await room.store.read(people.person_of, device)
    if await room.store.read(claims.has_a_stand_in, club, person):
        await stand_ins.welcome_back(room, club, person, time.time())

    page = await read_of_club(request, club_page, device, int(request.match_info.get("season", 0)))
    role = page.you.role if page.you and not page.you.is_removed else None
    page.may_start = role in members.HIMSELF and (page.organises or is_open_to_all(request))
    page.attended = [night.id for night in page.open_nights if room.people_at(night.id)]
    return reply(page)


@routes.get("/api/clubs/{club}/nights/after/{skip:[0-9]{1,9}}")
async def read_older_nights(request: web.Request) -> web.Response:
    skip = int(request.match_info["skip"])
    return reply(
        await read_of_club(request, listings.of_club, True, listings.NIGHTS_PER_PAGE, skip)
    )


@routes.get("/api/clubs/{club}/{sheet:results|payments}.csv")
async def download_sheet(request: web.Request) -> web.Response:
    name = request.match_info["sheet"]
    return csv_reply(await read_of_club(request, SHEETS[name], zone_of(request)), f"{name}.csv")


@routes.post("/api/clubs/{club}")
async def ask_of_club(request: web.Request) -> web.Response:
    room, club, device = request.app[ROOM], request.match_info["club"], require_device(request)
    body = await read_up_to(request, COMMAND_BYTES, "That is too long.")
    command = decode(body, type=AnyCommand)

    def job(db: Connection) -> list[str]:
        connected = {who for night in nights.still_open(db, club) for who in room.people_at(night)}
        return commands.carry_out(db, club, device, command, connected, time.time())

    if isinstance(command, commands.DeleteNight | commands.DeleteClub):
        await room.delete(job)
    else:
        await stand_ins.decide(room, club, await room.store.read(people.person_of, device), job)
    return reply(None)


@routes.post("/api/clubs/{club}/nights/{table}")
async def add_night(request: web.Request) -> web.Response:
    club, device = request.match_info["club"], require_device(request)
    table_id = request.match_info["table"]

    def opening(state: State) -> tuple[set[str], Settings]:
        openers = {key for key, player in state.keys.items() if player == 1}
        return openers - state.vouched.keys(), state.settings

    openers, settings = await look(request, opening)

    def job(db: Connection) -> None:
        by, person = commands.organiser(db, club, device), people.person_of(db, device)
        # The club's organisers could then delete it, and any guest can take over as host.
        if not (person in openers or people.is_owner(db, device)):
            raise Refused("Only whoever opened a table can add it to a club.")
        if not nights.has_a_table(db, club):
            clubs.save_settings(db, club, settings)
        nights.add_to_club(db, table_id, club)
        members.say(db, club, f"{by} adds a night to the club.", time.time())

    await request.app[ROOM].write(job)
    return reply(None)


@routes.post("/api/clubs/{club}/nights/{table}/end")
async def end_night(request: web.Request) -> web.Response:
    room, club, table = request.app[ROOM], request.match_info["club"], request.match_info["table"]
    await room.store.read(commands.organiser, club, require_device(request))
    await room.store.read(nights.require_night, club, table)
    await room.decree(table, end_abandoned)
    return reply(None)
