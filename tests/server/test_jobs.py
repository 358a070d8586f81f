"""Reviews and solves are bounded, fair, private, and never outlast whoever wanted them."""

import asyncio
import os
import signal
import sys
from contextlib import suppress

import pytest
from aiohttp import web

from homegame.server import desks, limits
from homegame.server.app import make_app
from homegame.server.context import ROOM, Options
from homegame.server.jobs import Job, Queue
from homegame.server.jobs_api import ask_kept, start_job
from homegame.server.store import Store
from tests.server import tasks
from tests.server.browsers import refused


@pytest.fixture
async def inside(aiohttp_server, tmp_path, monkeypatch):
    """The room, with routes for the tasks of the tests."""

    async def start(request):
        task = getattr(tasks, request.match_info["task"])
        arguments = (await request.json()).values()
        return await start_job(request, task, *arguments, long="long" in request.query)

    async def recall(request):
        return await ask_kept(request, tasks.recall)

    monkeypatch.setattr(limits, "SILENT_SECONDS", 2)
    monkeypatch.setattr("homegame.server.jobs_api.PATIENCE_SECONDS", 0.1)
    app = make_app(Store(tmp_path / "data"), Options())
    app.add_routes([web.post("/start/{task}", start), web.get("/recall/{job}", recall)])
    server = await aiohttp_server(app)
    server.url = str(server.make_url("")).rstrip("/")
    return server


async def finish(browser, task, **arguments):
    return await browser.follow(await browser.post(f"/start/{task}", **arguments))


async def begin(browser, task, **arguments):
    return await browser.follow(await browser.post(f"/start/{task}", **arguments), has_news)


def has_news(job):
    return job["news"]


async def end_of(process):
    with suppress(ProcessLookupError):
        async with asyncio.timeout(30):
            while True:
                os.kill(process, 0)
                await asyncio.sleep(0.02)


async def test_a_job_reports_and_can_be_stopped_by_its_asker_alone(browser, tmp_path):
    job = await begin(browser, "wait_for?job=mine", file=str(tmp_path / "never"))
    assert (job["id"], job["stage"], job["done"]) == ("mine", "running", 0.5)
    stranger = browser.another()
    for asking in stranger.get("/api/jobs/mine"), stranger.post("/api/jobs/mine/stop"):
        with refused("410"):
            await asking
    await stranger.post("/api/jobs/mine/cancel")
    # The first reply may have been lost.
    again = await browser.post("/start/say?job=mine", words="another")
    assert (again["stage"], again["news"]) == ("running", job["news"])
    assert (await browser.follow(await browser.post("/api/jobs/mine/stop")))["answer"] == "so far"


async def test_a_job_runs_apart_from_the_room_at_the_lowest_priority(browser, monkeypatch):
    monkeypatch.setattr(limits, "JOB_NICENESS", 19)
    monkeypatch.setattr(limits, "QUICK_SECONDS", 60)
    where = (await finish(browser, "whereabouts"))["answer"]
    assert where["niceness"] == 19
    assert where["process"] != os.getpid()


async def test_long_jobs_hold_up_no_quick_one_and_no_other_client(browser, tmp_path):
    go = tmp_path / "go"
    first = await begin(browser, "wait_for?long", file=str(go))
    second = await browser.post("/start/wait_for?long", file=str(go))
    assert second["stage"] == "waiting"
    listening = asyncio.gather(browser.follow(first), browser.follow(second))
    other = browser.another(X_Forwarded_For="203.0.113.9")
    answers = await asyncio.gather(
        finish(browser, "say", words="river"), finish(other, "say?long", words="flop")
    )
    assert [job["answer"] for job in answers] == ["river", "flop"]
    go.touch()
    assert [job["answer"] for job in await listening] == ["whole", "whole"]


async def test_turns_go_round_the_clients_and_round_the_devices_of_each():
    queue, order = Queue(1, 1), []

    async def take_turn(client, device):
        await queue.turn_of(job := Job((device, ""), client))
        await asyncio.sleep(0)
        order.append(device)
        queue.leave(job)

    askers = 3 * [("club", "a")] + [("club", "b")] + 2 * [("home", "c")]
    await asyncio.gather(*(take_turn(*asker) for asker in askers))
    assert "".join(order) == "acbcaa"


@pytest.mark.parametrize("ending", ["cancelled", "silent", "slow", "killed"])
async def test_a_job_that_will_not_stop_is_killed_and_replaced(browser, monkeypatch, ending):
    monkeypatch.setattr(desks, "GRACE_SECONDS", 0.1)
    await finish(browser, "say", words="warm")
    monkeypatch.setattr(limits, "LONG_SECONDS", 1 if ending == "slow" else 60)
    job = await begin(browser, "hang?long")
    if ending == "cancelled":
        await browser.post(f"/api/jobs/{job['id']}/cancel")
    elif ending == "killed":
        os.kill(job["news"], signal.SIGKILL)
    if told := {"slow": desks.TOO_SLOW, "killed": desks.BROKEN}.get(ending):
        assert (await browser.follow(job))["problem"]["reason"] == told
    with monkeypatch.context() as impatient:
        impatient.setattr(limits, "SILENT_SECONDS", 0.1)
        await end_of(job["news"])
    assert (await finish(browser, "say", words="next"))["answer"] == "next"


async def test_a_failure_is_told_in_plain_words_and_logs_no_card(browser, capfd):
    problem = (await finish(browser, "refuse"))["problem"]
    assert (problem["reason"], problem["field"]) == ("No such board.", "board")
    assert (await finish(browser, "break_down", secret="AsKd"))["problem"]["reason"] == desks.BROKEN
    logged = capfd.readouterr().err
    assert "KeyError in a job" in logged
    assert "AsKd" not in logged + "".join(browser.received)
    if sys.platform == "linux":
        assert (await finish(browser, "hoard"))["problem"]["reason"] == desks.TOO_LARGE


async def test_what_is_kept_is_its_askers_alone_and_is_bounded(browser, monkeypatch):
    monkeypatch.setattr(limits, "KEPT", 1)
    other = browser.another()
    first = await finish(browser, "keep?job=study", thing="mine")
    assert await browser.get("/recall/study") == "mine"
    with refused("410"):
        await other.get("/recall/study")
    second = await finish(other, "keep?job=study", thing="his")
    assert await other.get("/recall/study") == "his"
    with refused("410"):
        await browser.get("/recall/study")
    monkeypatch.setattr(limits, "KEPT_SECONDS", 0)
    for job in first, second:
        await end_of(job["answer"])
    with refused("410"):
        await other.get("/recall/study")


async def test_a_device_and_a_client_hold_only_so_many_jobs(inside, browser, monkeypatch):
    monkeypatch.setattr(limits, "JOBS_PER_DEVICE", 2)
    monkeypatch.setattr(limits, "JOBS", 6)
    monkeypatch.setattr(limits, "SILENT_SECONDS", 60)
    monkeypatch.setattr(inside.app[ROOM].jobs, "_long", Queue(0, 0))
    monkeypatch.setattr("homegame.server.jobs_api.PATIENCE_SECONDS", 0)
    for name in "abc":
        await browser.post(f"/start/hang?long&job={name}")
    with refused("410"):
        await browser.get("/api/jobs/a")
    assert (await browser.post("/api/jobs/b/stop"))["id"] == "b"
    for _ in range(2):
        await browser.another().post("/start/hang?long")
    with refused("busy"):
        await browser.another().post("/start/hang?long")
    elsewhere = browser.another(X_Forwarded_For="203.0.113.9")
    assert (await elsewhere.post("/start/hang?long"))["stage"] == "waiting"
    monkeypatch.setattr(limits, "JOBS_BYTES", 1000)
    with refused("busy"):
        await elsewhere.post("/start/say", words="x" * 600)
