"""The web application: its pages, its routes, and the guards on every request."""

from collections.abc import AsyncIterator
from pathlib import Path
from urllib.parse import urlsplit

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from homegame.server import (
    club_api,
    club_imports,
    hands_api,
    jobs_api,
    limits,
    owner_api,
    pages,
    people_api,
    plan_api,
    review_api,
    statistics_api,
    study_api,
    table_api,
    tools_api,
)
from homegame.server.context import OPTIONS, ROOM, Options, refuse
from homegame.server.faults import log_fault
from homegame.server.room import Room
from homegame.server.sockets import table_socket
from homegame.server.store import Store
from homegame.table.text import Refused

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A table's link is all that a stranger needs to watch it.
    "Referrer-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
}
# Some systems register the wrong type for these, and a browser then refuses them.
CONTENT_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def is_from_our_pages(request: web.Request) -> bool:
    """Browsers name the site that is asking. Programs name none."""
    origin = request.headers.get("Origin")
    ours = (
        request.host,
        limits.forwarded(request, "X-Forwarded-Host"),
        urlsplit(request.app[OPTIONS].url).netloc,
    )
    return origin is None or (origin.partition("://")[2] or origin) in filter(None, ours)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if not is_from_our_pages(request):
        raise refuse(web.HTTPForbidden, "That request came from another site.")
    counted = not request.path.startswith("/static/")
    if counted and not request.app[ROOM].clients.spend(request, limits.REQUESTS):
        raise refuse(web.HTTPTooManyRequests, "That is a lot of requests. Wait a moment.")
    try:
        return await handler(request)
    except Refused as refused:
        raise refuse(web.HTTPBadRequest, refused.reason, refused.field) from None
    except (RecursionError, UnicodeDecodeError, msgspec.DecodeError) as error:
        raise refuse(web.HTTPBadRequest, f"That request cannot be read: {error}"[:200]) from None
    except ConnectionError:
        # Whoever asked has hung up. aiohttp would log that as an error, with his address.
        return web.Response(status=503)
    except web.HTTPException:
        raise
    except Exception as fault:
        log_fault("a request", fault)
        raise refuse(web.HTTPInternalServerError, "The room could not do that.") from None


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers["Cache-Control"] = pages.caching_of(request, response)
    if response.status == 200 and (kind := CONTENT_TYPES.get(Path(request.path).suffix)):
        response.headers["Content-Type"] = f"{kind}; charset=utf-8"


def make_app(store: Store, options: Options) -> web.Application:
    async def open_room(app: web.Application) -> AsyncIterator[None]:
        app[ROOM] = Room(store)
        yield
        await app[ROOM].close()

    app = web.Application(middlewares=[guard], client_max_size=2 * limits.MESSAGE_BYTES)
    app[OPTIONS] = options
    app.cleanup_ctx.append(open_room)
    app.on_shutdown.append(lambda app: app[ROOM].send_everyone_away())
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            *pages.routes,
            web.get("/t/{table}/socket", table_socket),
            web.static("/static", pages.WEB),
            *table_api.routes,
            *hands_api.routes,
            *statistics_api.routes,
            *people_api.routes,
            *club_api.routes,
            *club_imports.routes,
            *owner_api.routes,
            *tools_api.routes,
            *plan_api.routes,
            *jobs_api.routes,
            *study_api.routes,
            *review_api.routes,
        ]
    )
    return app
