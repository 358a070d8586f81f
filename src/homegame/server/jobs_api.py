"""Starting a job, and following it. A job is found only by the device that asked for it."""

import asyncio
import contextlib
import secrets
from collections.abc import Awaitable, Callable
from typing import Annotated

import msgspec
from aiohttp import web

from homegame.server import limits
from homegame.server.callers import require_device
from homegame.server.context import ROOM, refuse, reply
from homegame.server.desks import Task
from homegame.server.jobs import BUSY, Job, Key

PATIENCE_SECONDS = 0.5  # a reply waits this long for the job to end
GONE = "The room no longer has that."

Name = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{1,64}\Z")]

routes = web.RouteTableDef()


def key_of(request: web.Request) -> Key:
    return require_device(request), request.match_info["job"]


def job_of(request: web.Request) -> Job:
    if job := request.app[ROOM].jobs.find(key_of(request)):
        return job
    raise refuse(web.HTTPGone, GONE, "job")


async def news_of(job: Job) -> web.Response:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(job.ended.wait(), PATIENCE_SECONDS)
    response = reply(job.state())
    if job.ended.is_set():
        response.enable_compression()
    return response


async def start_work(
    request: web.Request, work: Callable[[Job], Awaitable[bytes]], size: int = 0
) -> web.Response:
    """The asker may name the job, so that he can ask again if the reply is lost."""
    room, device = request.app[ROOM], require_device(request)
    name = msgspec.convert(request.query.get("job") or secrets.token_urlsafe(12), Name)
    if not room.clients.spend(request, limits.NEW_JOBS):
        raise refuse(web.HTTPTooManyRequests, BUSY)
    size += request.content.total_bytes
    return await news_of(room.jobs.start(Job((device, name), limits.address(request), size), work))


async def start_job(
    request: web.Request, task: Task, *arguments: object, long: bool = False
) -> web.Response:
    """`task(desk, *arguments)` returns what msgspec can encode, or raises `Refused`."""
    jobs = request.app[ROOM].jobs
    return await start_work(request, lambda job: jobs.run(job, task, *arguments, long=long))


async def ask_kept(request: web.Request, task: Task, *arguments: object) -> web.Response:
    """Call `task` at the desk where the route's `{job}` left something in `Desk.kept`."""
    if not request.app[ROOM].clients.spend(request, limits.NEW_JOBS):
        raise refuse(web.HTTPTooManyRequests, BUSY)
    answer = await request.app[ROOM].jobs.ask(key_of(request), task, *arguments)
    if answer is None:
        raise refuse(web.HTTPGone, GONE, "job")
    response = web.Response(body=answer, content_type="application/json")
    response.enable_compression()
    return response


@routes.get("/api/jobs/{job}")
async def follow_job(request: web.Request) -> web.Response:
    return await news_of(job_of(request))


@routes.post("/api/jobs/{job}/stop")
async def stop_job(request: web.Request) -> web.Response:
    request.app[ROOM].jobs.stop(job := job_of(request))
    return await news_of(job)


@routes.post("/api/jobs/{job}/cancel")
async def cancel_job(request: web.Request) -> web.Response:
    request.app[ROOM].jobs.cancel(key_of(request))
    return reply(None)
