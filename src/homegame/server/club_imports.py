"""An organiser's PokerNow files: each is read, then all are previewed, and then they are added.

The room keeps nothing between the three. The page sends back the nights that it was given.
"""

import time
from sqlite3 import Connection
from typing import BinaryIO

import msgspec
from aiohttp import web

from homegame.club import commands, imports, nicknames
from homegame.club.import_plan import MOST_NIGHTS, Kept, Plan, make_plan
from homegame.history import read_nights
from homegame.history.formats.pokernow.night import Time
from homegame.history.formats.pokernow.sheets import is_ledger, is_log
from homegame.history.text import read_text
from homegame.server import limits
from homegame.server.callers import require_device
from homegame.server.chores import admit_chore, read_up_to
from homegame.server.context import ROOM, reply
from homegame.server.uploads import unpacked
from homegame.table.text import Refused, sentence

routes = web.RouteTableDef()


def is_pokernows(file: BinaryIO) -> bool:
    top = next(read_text(file))
    return is_log(top) or is_ledger(top)


def nights_in(data: bytes, saved: float) -> bytes:
    nights = []
    for name, held in unpacked(data, is_pokernows):
        try:
            nights += read_nights(held)
        except ValueError as error:
            raise Refused(f"{name}: " * bool(name) + sentence(str(error))) from None
    if len(nights) > MOST_NIGHTS:
        raise Refused(f"A file has at most {MOST_NIGHTS:,} nights.")
    for night in nights:
        night.saved = saved
    return msgspec.json.encode(nights)


async def body_from_organiser(request: web.Request, most_bytes: int, too_long: str) -> bytes:
    club = request.match_info["club"]
    await request.app[ROOM].store.read(commands.organiser, club, require_device(request))
    admit_chore(request)
    return await read_up_to(request, most_bytes, too_long)


@routes.post("/api/clubs/{club}/imports/file")
async def read_file(request: web.Request) -> web.Response:
    too_long = f"A file is at most {limits.IMPORTED_FILE_BYTES // 1_000_000} MB."
    data = await body_from_organiser(request, limits.IMPORTED_FILE_BYTES, too_long)
    saved = msgspec.convert(request.query.get("saved", "0"), Time, strict=False)
    nights = await request.app[ROOM].chores.run(nights_in, data, saved)
    return web.Response(body=nights, content_type="application/json")


async def plan_of(request: web.Request) -> tuple[Plan, object]:
    """Also the version of the club's nights that it was made for."""
    room, club = request.app[ROOM], request.match_info["club"]
    too_long = "That is too many hands at once. Add some of the files now, and the rest after."
    body = await body_from_organiser(request, limits.IMPORT_BYTES, too_long)

    def job(db: Connection) -> tuple[object, list[Kept], dict[str, str]]:
        version = imports.version(db, club)
        return version, imports.kept_nights(db, club), nicknames.remembered(db, club)

    version, kept, known = await room.store.read(job)
    return await room.chores.run(make_plan, body, kept, known), version


@routes.post("/api/clubs/{club}/imports/preview")
async def preview(request: web.Request) -> web.Response:
    plan, _ = await plan_of(request)
    return reply(plan.preview)


@routes.post("/api/clubs/{club}/imports")
async def add_nights(request: web.Request) -> web.Response:
    club, device = request.match_info["club"], require_device(request)
    plan, version = await plan_of(request)

    def job(db: Connection) -> int:
        by = commands.organiser(db, club, device)
        if imports.version(db, club) != version:
            raise Refused("The club's nights have just changed. Try again.")
        return imports.carry_out(db, club, by, plan, time.time())

    return reply({"added": await request.app[ROOM].write(job)})
