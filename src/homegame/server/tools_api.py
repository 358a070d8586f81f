"""What the room offers apart from its tables: odds, a history file's hands, and QR codes."""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from aiohttp import web

from homegame.server import histories, limits, odds
from homegame.server.context import OPTIONS, ROOM, refuse, reply
from homegame.server.workers import Arguments, Outcome
from homegame.table.settings import Settings

routes = web.RouteTableDef()


def admit_chore(request: web.Request) -> None:
    room = request.app[ROOM]
    is_busy = room.chores.waiting >= limits.CHORES_WAITING
    if is_busy or not room.clients.spend(request, limits.CHORES):
        raise refuse(web.HTTPTooManyRequests, "The room is busy. Try again in a moment.")


async def chore(
    request: web.Request, job: Callable[[*Arguments], Outcome], *arguments: *Arguments
) -> Outcome:
    admit_chore(request)
    return await request.app[ROOM].chores.run(job, *arguments)


@routes.get("/health")
async def health(request: web.Request) -> web.Response:
    room = request.app[ROOM]
    status = room.trouble or "ok"
    return reply({"status": status, "tables": len(room.tables)}, 503 if room.trouble else 200)


@routes.get("/api/room")
async def about_the_room(request: web.Request) -> web.Response:
    options = request.app[OPTIONS]
    return reply({"password": bool(options.password), "url": options.url, "settings": Settings()})


@routes.post("/api/odds")
async def work_out_odds(request: web.Request) -> web.Response:
    question: Any = msgspec.json.decode(await request.read(), type=odds.Question)
    return reply(await chore(request, odds.answer, question))


@routes.post("/api/history")
async def read_history(request: web.Request) -> web.Response:
    admit_chore(request)
    try:
        data = await request.clone(client_max_size=limits.HISTORY_FILE_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        most = limits.HISTORY_FILE_BYTES // 1_000_000
        reason = f"This page opens files of up to {most} MB. `homegame replay` reads any size."
        raise refuse(web.HTTPBadRequest, reason) from None
    stories = await request.app[ROOM].chores.run(histories.open_file, data)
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
