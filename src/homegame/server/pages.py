"""The one HTML page, with the words that a chat app shows in its preview of a link."""

from functools import cache
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from homegame.server import limits
from homegame.server.context import OPTIONS, ROOM
from homegame.table.house import house_of

WEB = Path(__file__).with_name("web")

routes = web.RouteTableDef()


@cache
def template() -> Template:
    return Template((WEB / "index.html").read_text(encoding="utf-8"))


def page(request: web.Request, title: str, description: str) -> web.Response:
    scheme = limits.forwarded(request, "X-Forwarded-Proto") or request.scheme
    origin = request.app[OPTIONS].url or f"{scheme}://{request.host}"
    words = {"title": title, "description": description, "origin": origin, "path": request.path}
    text = template().substitute({name: escape(text) for name, text in words.items()})
    return web.Response(text=text, content_type="text/html")


@routes.get("/")
async def front_page(request: web.Request) -> web.Response:
    return page(request, "homegame", "Poker with your friends. Make a table and send the link.")


@routes.get("/odds")
async def odds_page(request: web.Request) -> web.Response:
    return page(request, "Odds · homegame", "The odds of hands, ranges and draws.")


@routes.get("/t/{table}")
async def table_page(request: web.Request) -> web.Response:
    table = await request.app[ROOM].as_stored(request.match_info["table"])
    if table is None:
        return page(request, "homegame", "There is no table at this link.")
    house, is_over = house_of(table.lobby), table.lobby.status == "ended"
    game = "tournament" if table.lobby.settings.tournament else house.form.stakes
    invitation = "The game is over." if is_over else "Type your name and sit down."
    return page(request, house.title, f"{house.form.title}, {game}. {invitation}")
