"""Admitting a request that costs more than most: one with a large body, or work for the worker."""

from collections.abc import Callable

from aiohttp import web

from homegame.server import limits
from homegame.server.context import ROOM, refuse
from homegame.server.jobs import BUSY
from homegame.server.workers import Arguments, Outcome


def admit_chore(request: web.Request) -> None:
    room = request.app[ROOM]
    is_busy = room.chores.waiting >= limits.CHORES_WAITING
    if is_busy or not room.clients.spend(request, limits.CHORES):
        raise refuse(web.HTTPTooManyRequests, BUSY)


async def chore(
    request: web.Request, job: Callable[[*Arguments], Outcome], *arguments: *Arguments
) -> Outcome:
    admit_chore(request)
    return await request.app[ROOM].chores.run(job, *arguments)


async def read_up_to(request: web.Request, most_bytes: int, too_long: str) -> bytes:
    try:
        return await request.clone(client_max_size=most_bytes).read()
    except web.HTTPRequestEntityTooLarge:
        raise refuse(web.HTTPBadRequest, too_long) from None
