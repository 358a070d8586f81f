"""The study page's routes. A solution stays in the process that made it."""

import msgspec
from aiohttp import web

from homegame.server import limits, odds, study
from homegame.server.chores import read_up_to
from homegame.server.jobs_api import ask_kept, start_job

routes = web.RouteTableDef()


@routes.post("/api/study")
async def solve_spot(request: web.Request) -> web.Response:
    data = await read_up_to(request, limits.ODDS_QUESTION_BYTES, odds.TOO_LONG)
    asked = msgspec.json.decode(data, type=study.StudySpot)
    odds.check_length(asked.first, asked.second)
    return await start_job(request, study.solve, asked, long=len(study.board_of(asked)) == 3)


@routes.post("/api/study/{job}")
async def look_at_line(request: web.Request) -> web.Response:
    line = msgspec.json.decode(await request.read(), type=study.Short)
    return await ask_kept(request, study.look, line)


@routes.post("/api/study/{job}/locks")
async def check_locks(request: web.Request) -> web.Response:
    data = await read_up_to(request, limits.ODDS_QUESTION_BYTES, odds.TOO_LONG)
    return await ask_kept(request, study.check_locks, msgspec.json.decode(data, type=study.Locks))
