"""The one HTML page, with the words that a chat app shows in its preview of a link."""

from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from homegame.club import clubs
from homegame.server.callers import origin_of, set_cookie
from homegame.server.context import ROOM
from homegame.table.house import summary_of, title_of
from homegame.table.text import NO_TABLE

WEB = Path(__file__).with_name("web")

routes = web.RouteTableDef()


@cache
def template() -> Template:
    return Template((WEB / "index.html").read_text(encoding="utf-8"))


def page(request: web.Request, title: str, description: str) -> web.Response:
    origin = origin_of(request)
    words = {"title": title, "description": description, "origin": origin, "path": request.path}
    text = template().substitute({name: escape(text) for name, text in words.items()})
    response = web.Response(text=text, content_type="text/html")
    set_cookie(request, response)
    return response


@routes.get("/")
@routes.get("/owner")
async def front_page(request: web.Request) -> web.Response:
    return page(request, "homegame", "Poker with your friends. Make a table and send the link.")


@routes.get("/odds")
async def odds_page(request: web.Request) -> web.Response:
    return page(request, "Odds · homegame", "The odds of hands, ranges and draws.")


@routes.get("/c/{club}")
async def club_page(request: web.Request) -> web.Response:
    try:
        name, _ = await request.app[ROOM].store.read(
            clubs.name_and_settings, request.match_info["club"]
        )
    except clubs.NoSuchClub as missing:
        return page(request, "homegame", missing.reason)
    return page(request, name, "Tonight's game, the standings, and who owes whom.")


@routes.get("/t/{table}")
async def table_page(request: web.Request) -> web.Response:
    table = await request.app[ROOM].as_stored(request.match_info["table"])
    if table is None:
        return page(request, "homegame", NO_TABLE)
    lobby, is_over = table.lobby, table.lobby.status == "ended"
    invitation = "The game is over." if is_over else "Type your name and sit down."
    return page(request, title_of(lobby), f"{summary_of(lobby.settings)}. {invitation}")
