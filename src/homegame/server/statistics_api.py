"""Statistics: of history files, and of a table's hands as the reader was allowed to see them."""

from itertools import accumulate, pairwise
from typing import Annotated

import msgspec
from aiohttp import web

from homegame.club import played
from homegame.events.settings import Settings
from homegame.events.state import State
from homegame.server import limits, statistics, tickets
from homegame.server.chores import admit_chore, chore, read_up_to
from homegame.server.club_api import read_of_club
from homegame.server.context import ROOM, refuse, reply
from homegame.server.hands_api import access_of
from homegame.server.requests import look

MOST_FILES, MOST_STORIES, HANDS_PER_PAGE = 500, 50, 500
TOO_LONG = (
    f"This page opens files of up to {limits.HISTORY_FILE_BYTES // 1_000_000} MB. "
    "`homegame stats` reads any size."
)

Count = Annotated[int, msgspec.Meta(ge=0, le=limits.HISTORY_FILE_BYTES)]
Sizes = Annotated[list[Count], msgspec.Meta(min_length=1, max_length=MOST_FILES)]
Places = Annotated[list[Count], msgspec.Meta(min_length=1, max_length=MOST_STORIES)]

routes = web.RouteTableDef()


def answer(body: bytes) -> web.Response:
    response = web.Response(body=body, content_type="application/json", zlib_executor_size=50_000)
    response.enable_compression()
    return response


@routes.post("/api/statistics")
async def count_files(request: web.Request) -> web.Response:
    """The body is the files end to end, since a folder may hold thousands of small ones."""
    admit_chore(request)
    data = await read_up_to(request, limits.HISTORY_FILE_BYTES, TOO_LONG)
    sizes = msgspec.json.decode(f"[{request.query.get('sizes', len(data))}]", type=Sizes)
    if sum(sizes) != len(data):
        raise refuse(web.HTTPBadRequest, "The files' sizes do not add up to what was sent.")
    files = [data[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    return answer(await request.app[ROOM].chores.run(statistics.count_files, files))


@routes.post("/api/statistics/stories")
async def read_stories(request: web.Request) -> web.Response:
    admit_chore(request)
    data = await read_up_to(request, limits.HISTORY_FILE_BYTES, TOO_LONG)
    places = msgspec.json.decode(f"[{request.query.get('places', '')}]", type=Places)
    chores = request.app[ROOM].chores
    return answer(await chores.run(statistics.stories_at, data, places, tickets.KEY))


@routes.get("/api/tables/{table}/statistics/from/{first:[0-9]{1,12}}")
async def count_night(request: web.Request) -> web.Response:
    return await counted_hands(request, {})


@routes.get("/api/clubs/{club}/seasons/{season:[0-9]{1,6}}/tables")
async def read_season(request: web.Request) -> web.Response:
    return reply(await read_of_club(request, played.in_season, int(request.match_info["season"])))


@routes.get("/api/clubs/{club}/nights/{table}/statistics/from/{first:[0-9]{1,12}}")
async def count_club_night(request: web.Request) -> web.Response:
    names = await read_of_club(request, played.names_in, request.match_info["table"])
    return await counted_hands(request, names)


async def counted_hands(request: web.Request, club_names: dict[int, str]) -> web.Response:
    table_id, first = request.match_info["table"], int(request.match_info["first"])
    reader, latest, only_of = await access_of(request)
    settings, names = await look(request, labels)
    last = min(first + HANDS_PER_PAGE - 1, latest)
    stored = await request.app[ROOM].store.hands(table_id, first, last, player=only_of)
    night = reader, table_id, settings, names | club_names
    then = last + 1 if last < latest else None
    is_partial = only_of is not None and first == 1
    return answer(await chore(request, statistics.count_night, stored, then, *night, is_partial))


def labels(state: State) -> tuple[Settings, dict[int, str]]:
    return state.settings, {player.id: player.name for player in state.players.values()}
