"""What the room offers apart from its tables: odds, a history file's hands, and QR codes."""

from typing import Annotated, Any

import msgspec
from aiohttp import web

from homegame.events.settings import Settings
from homegame.history.files import TOP_OF_A_FILE, why_not_read
from homegame.server import imports, limits, odds, tickets
from homegame.server.chores import admit_chore, chore, read_up_to
from homegame.server.context import OPTIONS, ROOM, refuse, reply
from homegame.table.games import MIXES, Listing, listings
from homegame.table.text import sentence

routes = web.RouteTableDef()


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    room = request.app[ROOM]
    status = room.trouble or "ok"
    return reply({"status": status, "tables": len(room.tables)}, 503 if room.trouble else 200)


class About(msgspec.Struct):
    password: bool  # whether a new table needs one
    public: bool
    url: str
    settings: Settings
    games: list[Listing]
    mixes: dict[str, tuple[str, ...]]


@routes.get("/api/room")
async def about_the_room(request: web.Request) -> web.Response:
    options = request.app[OPTIONS]
    return reply(
        About(bool(options.password), options.public, options.url, Settings(), listings(), MIXES)
    )


@routes.post("/api/odds")
async def work_out_odds(request: web.Request) -> web.Response:
    data = await read_up_to(request, limits.ODDS_QUESTION_BYTES, odds.TOO_LONG)
    question: Any = msgspec.json.decode(data, type=odds.Question)
    return reply(await chore(request, odds.answer, question))


@routes.post("/api/history")
async def read_history(request: web.Request) -> web.Response:
    admit_chore(request)
    most = limits.HISTORY_FILE_BYTES // 1_000_000
    too_long = f"This page opens files of up to {most} MB. `homegame replay` reads any size."
    if (request.content_length or 0) > limits.HISTORY_FILE_BYTES:
        # Its size is not the trouble, if no file of its kind is read.
        cause = why_not_read(await request.content.readexactly(TOP_OF_A_FILE))
        raise refuse(web.HTTPBadRequest, sentence(cause) if cause else too_long)
    data = await read_up_to(request, limits.HISTORY_FILE_BYTES, too_long)
    stories = await request.app[ROOM].chores.run(imports.open_file, data, tickets.KEY)
    return web.Response(body=stories, content_type="application/json")


def qr_rows(link: str) -> list[str]:
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


@routes.post("/api/qr")
async def make_qr(request: web.Request) -> web.Response:
    link = msgspec.json.decode(
        await request.read(), type=Annotated[str, msgspec.Meta(max_length=400)]
    )
    return reply(await chore(request, qr_rows, link))
