"""Who may create a table or a club."""

import hmac

from aiohttp import web

from homegame.club import me
from homegame.server import limits
from homegame.server.context import OPTIONS, ROOM, refuse


def is_open_to_all(request: web.Request) -> bool:
    options = request.app[OPTIONS]
    return not (options.password or options.public)


async def admit_creator(request: web.Request, device: str, typed: str) -> None:
    room, password = request.app[ROOM], request.app[OPTIONS].password
    # Wrong passwords count too, which bounds guessing.
    if not room.clients.spend(request, limits.NEW_TABLES):
        raise refuse(web.HTTPTooManyRequests, "That is a lot of new tables. Wait a minute.")
    if is_open_to_all(request) or await room.store.read(me.is_trusted, device):
        return
    if not password:
        reason = "In this room, only its owner and a club's organisers can start a game."
        raise refuse(web.HTTPForbidden, reason)
    if not hmac.compare_digest(typed.encode(), password.encode()):
        raise refuse(web.HTTPForbidden, "That is not this room's password.", "password")
