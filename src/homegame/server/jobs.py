"""Reviews and solves: who has asked for what, whose turn it is, and what is kept for him.

Long tasks and quick ones queue apart, so that no flop holds up a river. In each queue the turns go
round the clients, and round the devices of each.
"""

import asyncio
import contextlib
import itertools
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Literal

from msgspec import Raw, Struct

from homegame.events.views import Refusal
from homegame.server import limits
from homegame.server.desks import BROKEN, DeskProcess, Task
from homegame.server.faults import log_fault
from homegame.table.text import Refused

BUSY = "The room is busy. Try again in a moment."
CANCELLED = "That was cancelled."
NOTHING = b"null"

Key = tuple[str, str]  # the device that asked, and its name for the job


class JobState(Struct):
    id: str
    stage: Literal["waiting", "running", "done", "failed"]
    done: float  # from 0 to 1
    news: Raw  # what the task last said of its progress
    answer: Raw
    problem: Refusal | None


@dataclass(eq=False)
class Job:
    key: Key
    client: str
    size: int = 0  # the bytes that it holds while it waits
    done: float = 0.0
    news: bytes = NOTHING
    answer: bytes = NOTHING
    problem: Refusal | None = None
    has_begun: bool = False
    is_stopped: bool = False
    desk: DeskProcess | None = None
    heard: float = field(default_factory=time.monotonic)
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    def state(self) -> JobState:
        stage: Literal["waiting", "running", "done", "failed"]
        stage = "running" if self.has_begun else "waiting"
        if self.ended.is_set():
            stage = "failed" if self.problem else "done"
        answer = Raw(self.answer)
        return JobState(self.key[1], stage, self.done, Raw(self.news), answer, self.problem)

    def report(self, done: float, news: bytes) -> None:
        self.done, self.news = done, news

    def end(self, answer: bytes = NOTHING, problem: Refusal | None = None) -> None:
        if not self.ended.is_set():
            self.answer, self.problem = answer, problem
            self.ended.set()


class Queue:
    def __init__(self, at_once: int, for_a_client: int) -> None:
        self._at_once, self._for_a_client = at_once, for_a_client
        self._running: list[Job] = []
        self._waiting: dict[Job, asyncio.Future[None]] = {}
        self._last_turns: dict[str, int] = {}  # of clients and of devices
        self._turns = itertools.count(1)

    def turn_of(self, job: Job) -> asyncio.Future[None]:
        turn = self._waiting[job] = asyncio.get_running_loop().create_future()
        self._call_the_next()
        return turn

    def length(self) -> int:
        return len(self._waiting)

    def dismiss(self, job: Job) -> None:
        if turn := self._waiting.pop(job, None):
            turn.set_exception(Refused(CANCELLED))

    def leave(self, job: Job) -> None:
        self._waiting.pop(job, None)
        if job in self._running:
            self._running.remove(job)
        self._call_the_next()

    def _call_the_next(self) -> None:
        def served(job: Job) -> tuple[int, int]:
            return self._last_turns.get(job.client, 0), self._last_turns.get(job.key[0], 0)

        while len(self._running) < self._at_once:
            clients = [job.client for job in self._running]
            ready = [job for job in self._waiting if clients.count(job.client) < self._for_a_client]
            if not ready:
                break
            self._running.append(job := min(ready, key=served))
            self._last_turns[job.client] = self._last_turns[job.key[0]] = next(self._turns)
            if not (turn := self._waiting.pop(job)).done():
                turn.set_result(None)

    def forget_all_but(self, names: set[str]) -> None:
        self._last_turns = {name: n for name, n in self._last_turns.items() if name in names}


@dataclass
class Kept:
    desk: DeskProcess
    client: str
    in_use: asyncio.Lock = field(default_factory=asyncio.Lock)


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[Key, Job] = {}
        self._quick = Queue(limits.QUICK_TASKS, limits.QUICK_TASKS)
        self._long = Queue(limits.LONG_TASKS, 1)
        self._idle: list[DeskProcess] = []
        self._kept: dict[Key, Kept] = {}
        self._tasks = {asyncio.create_task(self._tidy())}

    def find(self, key: Key) -> Job | None:
        if job := self._jobs.get(key):
            job.heard = time.monotonic()
        return job

    def start(self, job: Job, work: Callable[[Job], Awaitable[bytes]]) -> Job:
        """`work` gives the answer, as JSON, by one call of `run` or by several."""
        if known := self.find(job.key):
            return known  # its page did not hear the first reply
        unfinished = [each for each in self._jobs.values() if not each.ended.is_set()]
        of_client = [each for each in unfinished if each.client == job.client]
        for jobs, share in (unfinished, 1), (of_client, 0.5):
            is_heavy = job.size + sum(each.size for each in jobs) > share * limits.JOBS_BYTES
            if is_heavy or len(jobs) >= share * limits.JOBS:
                raise Refused(BUSY)
        of_device = [each for each in self._jobs.values() if each.key[0] == job.key[0]]
        if len(of_device) >= limits.JOBS_PER_DEVICE:
            oldest = min(of_device, key=lambda each: (not each.ended.is_set(), each.heard))
            self._drop(oldest)
        self._jobs[job.key] = job
        self._tasks.add(task := asyncio.create_task(self._see_through(job, work)))
        task.add_done_callback(self._tasks.discard)
        return job

    async def _see_through(self, job: Job, work: Callable[[Job], Awaitable[bytes]]) -> None:
        try:
            job.end(await work(job))
        except Refused as refused:
            job.end(problem=Refusal(refused.reason, refused.field))
        except Exception as fault:
            log_fault("a job", fault)
            job.end(problem=Refusal(BROKEN, None))

    async def run(self, job: Job, task: Task, *arguments: object, long: bool = False) -> bytes:
        """Wait for a turn, then call `task(desk, *arguments)` in a process."""
        queue = self._long if long else self._quick
        seconds = limits.LONG_SECONDS if long else limits.QUICK_SECONDS
        try:
            if not job.is_stopped:
                await queue.turn_of(job)
            if job.is_stopped:
                raise Refused(CANCELLED)
            job.desk, job.has_begun = self._free_desk(), True
            return await job.desk.run(task, arguments, seconds, queue.length(), job.report)
        except Refused:
            if job.is_stopped:
                raise Refused(CANCELLED) from None
            raise
        finally:
            if desk := job.desk:
                job.desk = None
                self._put_away(desk, job)
            queue.leave(job)

    def _free_desk(self) -> DeskProcess:
        while self._idle:
            if (desk := self._idle.pop()).is_usable():
                return desk
            desk.close()
        return DeskProcess()

    def _put_away(self, desk: DeskProcess, job: Job) -> None:
        if desk.keeps and not job.ended.is_set():
            self._keep(job, desk)
        elif desk.keeps or desk.is_closed or len(self._idle) >= limits.QUICK_TASKS:
            desk.close()
        else:
            self._idle.append(desk)

    def _keep(self, job: Job, desk: DeskProcess) -> None:
        """A device has one thing kept. Room is made at the cost of the client who has most."""

        def claim(key: Key) -> tuple[int, float]:
            kept = self._kept[key]
            clients = [job.client, *(each.client for each in self._kept.values())]
            return -clients.count(kept.client), kept.desk.last_used

        for key in [key for key in self._kept if key[0] == job.key[0]]:
            self._release(key)
        if len(self._kept) >= limits.KEPT:
            self._release(min(self._kept, key=claim))
        self._kept[job.key] = Kept(desk, job.client)

    def _release(self, key: Key) -> None:
        if kept := self._kept.pop(key, None):
            kept.desk.close()

    async def ask(self, key: Key, task: Task, *arguments: object) -> bytes | None:
        """Put a quick question to what a job has kept. None if that is gone."""
        if not (kept := self._kept.get(key)):
            return None
        async with kept.in_use:
            try:
                if kept.desk.is_usable():
                    seconds = limits.QUICK_SECONDS
                    return await kept.desk.run(task, arguments, seconds, 0, lambda *_: None)
            except Refused:
                if kept.desk.is_usable():
                    raise
        if self._kept.get(key) is kept:
            self._release(key)
        return None

    def stop(self, job: Job) -> None:
        """A task that can will give its best answer so far."""
        job.is_stopped = True
        self._quick.dismiss(job)
        self._long.dismiss(job)
        if job.desk:
            job.desk.stop()

    def _drop(self, job: Job) -> None:
        del self._jobs[job.key]
        job.end(problem=Refusal(CANCELLED, None))
        self.stop(job)

    def cancel(self, key: Key) -> None:
        if job := self._jobs.get(key):
            self._drop(job)
        self._release(key)

    def cancel_those_of(self, devices: list[str]) -> None:
        for key in [key for key in (*self._jobs, *self._kept) if key[0] in devices]:
            self.cancel(key)

    async def _tidy(self) -> None:
        while True:
            await asyncio.sleep(limits.SILENT_SECONDS / 4)
            now = time.monotonic()
            for job in list(self._jobs.values()):
                if now - job.heard > limits.SILENT_SECONDS:
                    self._drop(job)
            for key, kept in list(self._kept.items()):
                if now - kept.desk.last_used > limits.KEPT_SECONDS:
                    self._release(key)
            for desk in list(self._idle):
                if now - desk.last_used > limits.KEPT_SECONDS:
                    self._idle.remove(desk)
                    desk.close()
            askers = {name for job in self._jobs.values() for name in (job.client, job.key[0])}
            self._quick.forget_all_but(askers)
            self._long.forget_all_but(askers)

    async def close(self) -> None:
        for task in list(self._tasks):
            task.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await task
        for desk in (*self._idle, *(kept.desk for kept in self._kept.values())):
            desk.close()
