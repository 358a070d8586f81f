"""The one HTML page, with the words that a chat app shows in its preview of a link."""

import json
from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from homegame.club import clubs
from homegame.events.house import summary_of, title_of
from homegame.events.state import State
from homegame.server.callers import origin_of, set_cookie
from homegame.server.context import ROOM
from homegame.table.text import NO_TABLE

WEB = Path(__file__).with_name("web")
INVITATION = "Poker with your friends. Make a table and send the link."

routes = web.RouteTableDef()


@cache
def template() -> Template:
    return Template((WEB / "index.html").read_text(encoding="utf-8"))


@cache
def preloads(screen: str) -> str:
    """Links to a screen's scripts, which a browser would otherwise find one after another."""
    parts = json.loads((WEB / "parts.json").read_bytes())
    files = dict.fromkeys(parts["main"] + parts[screen])
    return "".join(f'<link rel="modulepreload" href="/static/{file}" />' for file in files)


def caching_of(request: web.Request, response: web.StreamResponse) -> str:
    """A part is named by its contents. All else is asked for again, so an upgrade shows at once."""
    if request.path.startswith("/static/part-") and response.status in (200, 304):
        return "private, max-age=31536000, immutable"
    return "no-store" if request.path.startswith("/api/") else "private, no-cache"


def page(request: web.Request, screen: str, title: str, description: str) -> web.Response:
    origin = origin_of(request)
    words = {"title": title, "description": description, "origin": origin, "path": request.path}
    escaped = {name: escape(text) for name, text in words.items()}
    text = template().substitute(escaped, preloads=preloads(screen))
    response = web.Response(text=text, content_type="text/html")
    set_cookie(request, response)
    return response


@routes.get("/")
async def front_page(request: web.Request) -> web.Response:
    return page(request, "Front", "homegame", INVITATION)


@routes.get("/owner")
async def owner_page(request: web.Request) -> web.Response:
    return page(request, "Owner", "homegame", INVITATION)


@routes.get("/odds")
async def odds_page(request: web.Request) -> web.Response:
    return page(request, "Odds", "Odds · homegame", "The odds of hands, ranges and draws.")


@routes.get("/study")
async def study_page(request: web.Request) -> web.Response:
    return page(request, "Study", "Study · homegame", "A hold'em spot, solved hand by hand.")


@routes.get("/c/{club}")
async def club_page(request: web.Request) -> web.Response:
    try:
        name, _ = await request.app[ROOM].store.read(
            clubs.name_and_settings, request.match_info["club"]
        )
    except clubs.NoSuchClub as missing:
        return page(request, "Club", "homegame", missing.reason)
    return page(request, "Club", name, "Tonight's game, the standings, and who owes whom.")


@routes.get("/t/{table}")
async def table_page(request: web.Request) -> web.Response:
    words = await request.app[ROOM].look(request.match_info["table"], preview_of)
    return page(request, "TableScreen", *words or ("homegame", NO_TABLE))


@routes.get("/t/{table}/clock")
async def clock_page(request: web.Request) -> web.Response:
    title = await request.app[ROOM].look(request.match_info["table"], title_of)
    about = "The tournament's clock, for a television." if title else NO_TABLE
    return page(request, "ClockScreen", title or "homegame", about)


def preview_of(state: State) -> tuple[str, str]:
    invitation = "The game is over." if state.status == "ended" else "Type your name and sit down."
    return title_of(state), f"{summary_of(state.settings)}. {invitation}"
