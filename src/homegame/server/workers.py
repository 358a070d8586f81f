"""Slow work runs in other processes, so that it cannot hold up a table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from homegame.executors import process_pool

Arguments = TypeVarTuple("Arguments")
Outcome = TypeVar("Outcome")


class SideProcess:
    """One process, started when it is first needed and again if it dies."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self.waiting = 0

    async def run(self, job: Callable[[*Arguments], Outcome], *arguments: *Arguments) -> Outcome:
        if self._pool is None:
            self._pool = process_pool(1)
        pool = self._pool
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self.waiting -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
