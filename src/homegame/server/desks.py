"""A process that does one job at a time, at the lowest priority, and can be stopped or killed.

`SideProcess` in workers.py is for work that is always short. This is for the solver's.
"""

import asyncio
import contextlib
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_bool
from pathlib import Path
from typing import Any

from msgspec.json import encode

from homegame.executors import Worker, follow_parent
from homegame.server import limits
from homegame.server.faults import log_fault
from homegame.table.text import Refused

REPORT_SECONDS = 0.2
GRACE_SECONDS = 3.0  # between asking a task to stop and killing its process
TOO_SLOW = "That took longer than the room allows."
TOO_LARGE = "That needs more memory than the room allows."
BROKEN = "The room could not finish that. Try again."

Task = Callable[..., object]
Report = Callable[[float, bytes], None]


class Desk:
    """A task's first argument, in the job's process."""

    def __init__(self, pipe: Any, stop: c_bool, memory: int) -> None:
        self.memory = memory  # the most bytes that it may use
        self.seconds = 0.0  # after which it is asked to stop
        self.waiting = 0  # the tasks that were queued behind it when it began
        self.kept: Any = None  # what a task leaves here stays for its asker's questions
        self._pipe, self._stop, self._reported = pipe, stop, 0.0

    def progress(self, done: float, news: object = None) -> None:
        """Call it often, with 0 to 1. It raises KeyboardInterrupt when the task should stop."""
        if self._stop.value:
            raise KeyboardInterrupt
        if (now := time.monotonic()) - self._reported >= REPORT_SECONDS:
            self._reported = now
            self._pipe.send(("progress", (float(done), encode(news))))

    def carry_out(self, task: Task, arguments: tuple[object, ...]) -> tuple[str, object]:
        self._reported = 0.0
        try:
            return "done", encode(task(self, *arguments))
        except Refused as refused:
            return "refused", refused
        except KeyboardInterrupt:
            return "refused", Refused(TOO_SLOW)
        except MemoryError:
            return "refused", Refused(TOO_LARGE)
        except Exception as fault:
            log_fault("a job", fault)
            return "refused", Refused(BROKEN)


def give_way(process: int, niceness: int) -> None:
    if sys.platform == "win32":
        from ctypes import windll

        may_set_information, idle_class = 0x200, 0x40
        handle = windll.kernel32.OpenProcess(may_set_information, False, process)
        windll.kernel32.SetPriorityClass(handle, idle_class)
        windll.kernel32.CloseHandle(handle)
    elif niceness:
        with contextlib.suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process, niceness)
            if sys.platform == "linux":
                # Any other process that wakes then has the core at once.
                os.sched_setscheduler(process, os.SCHED_IDLE, os.sched_param(0))


def hold_memory_to(most: int) -> None:
    """A task keeps to `Desk.memory` by itself. On Linux, so does one that is at fault."""
    if sys.platform == "linux":
        import resource

        import numpy  # noqa: F401 (it reserves memory for each core, and is not the task's doing)

        used = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        with contextlib.suppress(ValueError):  # the room's own limit is lower
            resource.setrlimit(resource.RLIMIT_DATA, (used + most + limits.JOB_SPARE_BYTES,) * 2)


def serve(pipe: Any, stop: c_bool, memory: int) -> None:
    follow_parent()
    hold_memory_to(memory)
    desk = Desk(pipe, stop, memory)
    with contextlib.suppress(EOFError, OSError):
        while True:
            task, arguments, desk.seconds, desk.waiting = pipe.recv()
            pipe.send((*desk.carry_out(task, arguments), desk.kept is not None))


class DeskProcess:
    """The room's end. Whatever could wait for the process is done on a thread."""

    def __init__(self) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._pipe, self._far_end = spawn.Pipe()
        self._stop = spawn.RawValue(c_bool, False)
        arguments = self._far_end, self._stop, limits.job_bytes()
        self._process = Worker(target=serve, args=arguments, daemon=True)
        self._thread = ThreadPoolExecutor(1, "desk")
        self._killer: asyncio.TimerHandle | None = None
        self._is_busy = self.is_closed = self.keeps = False
        self.last_used = time.monotonic()

    def _converse(self, order: object, report: Report) -> tuple[str, Any]:
        try:
            if self._process.pid is None:
                self._process.start()
                self._far_end.close()
                give_way(self._process.pid or 0, limits.JOB_NICENESS)
            if not self.is_closed:
                self._pipe.send(order)
                while (said := self._pipe.recv())[0] == "progress":
                    report(*said[1])
                how, outcome, self.keeps = said
                return how, outcome
        except (EOFError, OSError):
            pass
        return "dead", None

    async def run(
        self,
        task: Task,
        arguments: tuple[object, ...],
        seconds: float,
        waiting: int,
        report: Report,
    ) -> bytes:
        """What `task` returns, as JSON. `report` is called on another thread."""
        loop, order = asyncio.get_running_loop(), (task, arguments, seconds, waiting)
        self._stop.value, self._is_busy = False, True
        timer = loop.call_later(seconds, self.stop)
        try:
            how, outcome = await loop.run_in_executor(self._thread, self._converse, order, report)
        except BaseException:
            self.close()
            raise
        finally:
            for each in filter(None, (timer, self._killer)):
                each.cancel()
            self._killer, self._is_busy, self.last_used = None, False, time.monotonic()
        if how == "dead":
            self.close()
            raise Refused(TOO_SLOW if self._stop.value else BROKEN)
        if how == "refused":
            raise outcome
        return bytes(outcome)

    def stop(self) -> None:
        if self._is_busy and not self._killer:
            self._stop.value = True
            self._killer = asyncio.get_running_loop().call_later(GRACE_SECONDS, self.close)

    def is_usable(self) -> bool:
        return not self.is_closed and (self._process.pid is None or self._process.is_alive())

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._kill()
            self._thread.submit(self._bury)
            self._thread.shutdown(wait=False)

    def _kill(self) -> None:
        if self._process.pid:
            self._process.kill()

    def _bury(self) -> None:
        self._kill()  # it may have been starting
        self._pipe.close()
        if self._process.pid:
            self._process.join()
