"""A table's past hands, as the reader was allowed to see them."""

from typing import Annotated, NamedTuple

import msgspec
from aiohttp import web

from homegame.club import people
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.server import exports, summaries, tickets
from homegame.server.callers import device_of
from homegame.server.chores import admit_chore, chore
from homegame.server.context import ROOM, refuse, reply
from homegame.server.requests import attachment, look
from homegame.table.old_hands import decode_hand
from homegame.table.past import PastHand, Reader

HANDS_PER_PAGE = 20
SUMMARIES_PER_PAGE = 500
HANDS_PER_EXPORT = 200
MOST_ENTRANTS_LISTED = 50

DownloadPath = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9/]{1,60}\Z")]

routes = web.RouteTableDef()


def device_asking(request: web.Request) -> str | None:
    if "ticket" not in request.query:
        return device_of(request)
    if device := tickets.holder_of(request.path, request.query["ticket"]):
        return device
    raise refuse(web.HTTPForbidden, "That link has expired. Download the file again.")


class Access(NamedTuple):
    reader: Reader
    latest: int  # the number of the latest hand
    only_of: int | None  # in a large tournament, a player is listed only his own tables' hands


async def access_of(request: web.Request) -> Access:
    """Someone who holds no player sees what a spectator saw."""
    device = device_asking(request)
    person = await request.app[ROOM].store.read(people.person_of, device) if device else ""

    def access(state: State) -> Access:
        reader = state.reader(person)
        is_large = state.settings.tournament and len(state.census.entrants) > MOST_ENTRANTS_LISTED
        return Access(reader, state.hands_finished(), reader.player if is_large else None)

    return await look(request, access)


async def page_of_hands(request: web.Request, count: int) -> tuple[list[bytes], Reader]:
    reader, latest, only_of = await access_of(request)
    night, last = request.match_info["table"], int(request.match_info.get("last") or latest)
    return await request.app[ROOM].store.hands(night, 1, last, count, only_of), reader


async def stored_hand(request: web.Request) -> tuple[bytes, Reader]:
    """The hand that a request names, and who is reading it."""
    reader, number = (await access_of(request)).reader, int(request.match_info["last"])
    stored = await request.app[ROOM].store.hands(request.match_info["table"], number, number)
    if not stored:
        raise refuse(web.HTTPNotFound, "That hand has not been played to its end.")
    return stored[0], reader


async def hand_of(request: web.Request) -> tuple[PastHand, Reader]:
    stored, reader = await stored_hand(request)
    return decode_hand(stored), reader


@routes.post("/api/tables/{table}/link")
async def make_link(request: web.Request) -> web.Response:
    await look(request, bool)
    table_id = request.match_info["table"]
    path = f"/api/tables/{table_id}/{msgspec.json.decode(await request.read(), type=DownloadPath)}"
    device = device_of(request)
    return reply(f"{path}?ticket={tickets.ticket_for(path, device)}" if device else path)


@routes.get("/api/tables/{table}/hands")
@routes.get("/api/tables/{table}/hands/up-to/{last:[0-9]{1,12}}")
async def read_hands(request: web.Request) -> web.Response:
    stored, reader = await page_of_hands(request, HANDS_PER_PAGE)
    return reply([decode_hand(hand).seen_by(reader) for hand in reversed(stored)])


@routes.get("/api/tables/{table}/summaries/up-to/{last:[0-9]{1,12}}")
async def read_summaries(request: web.Request) -> web.Response:
    stored, reader = await page_of_hands(request, SUMMARIES_PER_PAGE)
    lines = await chore(request, summaries.summarise, stored, reader)
    return web.Response(body=lines, content_type="application/json")


@routes.get("/api/tables/{table}/hands/{last:[0-9]{1,12}}")
async def read_hand(request: web.Request) -> web.Response:
    hand, reader = await hand_of(request)
    return reply(hand.seen_by(reader))


@routes.get("/api/tables/{table}/hands/{last:[0-9]{1,12}}/receipt")
async def download_receipt(request: web.Request) -> web.Response:
    hand, reader = await hand_of(request)
    response = reply(hand.receipt_for(reader))
    response.headers.update(attachment(f"receipt-{hand.number}.json"))
    return response


@routes.get("/api/tables/{table}/history/{form:phh|pokerstars}")
async def download_history(request: web.Request) -> web.StreamResponse:
    def labels(state: State) -> tuple[Settings, dict[int, str]]:
        return state.settings, {player.id: player.name for player in state.players.values()}

    room, table_id, form = request.app[ROOM], *(request.match_info[n] for n in ("table", "form"))
    reader, latest, only_of = await access_of(request)
    settings, names = await look(request, labels)
    admit_chore(request)
    places = await look(request, exports.places_of)
    finishes = await room.store.read(exports.finishes_of, table_id, places)
    response = web.StreamResponse(headers=attachment(f"hands{exports.SUFFIXES[form]}"))
    response.content_type, response.charset = "text/plain", "utf-8"
    await response.prepare(request)
    for first in range(1, latest + 1, HANDS_PER_EXPORT):
        stored = await room.store.hands(
            table_id, first, first + HANDS_PER_EXPORT - 1, player=only_of
        )
        text = await room.chores.run(
            exports.export, stored, reader, table_id, settings, form, names, finishes
        )
        await response.write(text.encode())
    return response
