"""Reviews: of a table's finished hands as the reader was allowed to see them, and of a file's."""

from typing import TypeVar

import msgspec
from aiohttp import web

from homegame.events.state import State
from homegame.server import limits, reviews, tickets
from homegame.server.chores import read_up_to
from homegame.server.context import ROOM
from homegame.server.hands_api import access_of, stored_hand
from homegame.server.jobs import Job
from homegame.server.jobs_api import start_job, start_work
from homegame.server.requests import look
from homegame.table.past import Reader
from homegame.table.text import Refused

HAND_BYTES = 6000  # as stored, roughly

Question = TypeVar("Question")

routes = web.RouteTableDef()


async def question_of(request: web.Request, kind: type[Question], most_bytes: int) -> Question:
    data = await read_up_to(request, most_bytes, "That is too much to review at once.")
    return msgspec.json.decode(data or b"{}", type=kind)


async def viewpoint_of(request: web.Request, reader: Reader) -> reviews.Viewpoint:
    def prizes(state: State) -> list[int]:
        return list(state.census.prizes) if len(state.tables) == 1 else []

    if reader.player is None:
        raise Refused("Only those who played here have a review.")
    return reviews.Viewpoint(reader, await look(request, prizes))


@routes.post("/api/tables/{table}/hands/{last:[0-9]{1,12}}/review")
async def review_room_hand(request: web.Request) -> web.Response:
    question = await question_of(request, reviews.HandQuestion, limits.RANGES_BYTES)
    stored, reader = await stored_hand(request)
    arguments = stored, await viewpoint_of(request, reader), question
    return await start_job(request, reviews.of_room_hand, *arguments, long=question.flops)


@routes.post("/api/tables/{table}/review")
async def review_room_night(request: web.Request) -> web.Response:
    room, table_id = request.app[ROOM], request.match_info["table"]
    reader, latest, _ = await access_of(request)
    viewpoint, most = await viewpoint_of(request, reader), limits.HANDS_REVIEWED

    async def work(job: Job) -> bytes:
        stored = await room.store.hands(
            table_id, reader.first_hand, latest, most + 1, reader.player
        )
        return await room.jobs.run(job, reviews.of_room_night, stored, viewpoint, most, long=True)

    return await start_work(request, work, HAND_BYTES * min(latest, most))


@routes.post("/api/review/hand")
async def review_file_hand(request: web.Request) -> web.Response:
    question = await question_of(request, reviews.FileHandQuestion, limits.RANGES_BYTES)
    task = reviews.of_file_hand
    return await start_job(request, task, question, tickets.KEY, long=question.flops)


@routes.post("/api/review/night")
async def review_file_night(request: web.Request) -> web.Response:
    question = await question_of(request, reviews.FileNightQuestion, limits.HISTORY_FILE_BYTES)
    return await start_job(request, reviews.of_file_night, question, tickets.KEY, long=True)
