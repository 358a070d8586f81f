"""Where long work is done: here, in other processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import TypeVar

CONNECT_SECONDS, WORKER_SECONDS = 10, 60
# Enough batches are sent ahead to keep a large cluster busy, and few enough to fit in memory.
BATCHES_AHEAD = 512

Work = TypeVar("Work")
Done = TypeVar("Done")


def spread(
    play: Callable[[Work], Done], batches: Iterable[Work], executor: Executor | None
) -> Iterator[Done]:
    """What each batch came to, in their order."""
    if executor is None:
        yield from map(play, batches)
        return
    sent: deque[Future[Done]] = deque()
    try:
        for batch in batches:
            sent.append(executor.submit(play, batch))
            if len(sent) == BATCHES_AHEAD:
                yield sent.popleft().result()
        while sent:
            yield sent.popleft().result()
    finally:
        for future in sent:
            future.cancel()


def follow_parent(prepare: Callable[[], object] | None = None) -> None:
    """Start a worker. Ctrl-C is for its parent to answer, and it does not outlive its parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
    if prepare:
        prepare()


class Worker(SpawnProcess):
    """It starts with Ctrl-C held back, which would print a traceback before `follow_parent`."""

    if sys.platform != "win32":

        def start(self) -> None:
            resource_tracker.ensure_running()  # starting that lets Ctrl-C through again
            usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                super().start()
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, usual)


class _Workers(SpawnContext):
    Process = Worker


def process_pool(count: int, prepare: Callable[[], object] | None = None) -> ProcessPoolExecutor:
    """Forking would copy the locks that other threads hold, so its workers start afresh."""
    return ProcessPoolExecutor(count, _Workers(), follow_parent, (prepare,))


@contextmanager
def on_cores(count: int) -> Iterator[Executor | None]:
    if count == 1:
        yield None
        return
    pool = process_pool(count)
    try:
        yield pool
    finally:
        # The batches in play are waited for. Breaking off that wait would deadlock the pool at
        # exit, so another Ctrl-C ends the workers instead, which also stops a bot that is stuck.
        usual = signal.signal(signal.SIGINT, _end_workers)
        pool.shutdown(cancel_futures=True)
        signal.signal(signal.SIGINT, usual)


def _end_workers(*_: object) -> None:
    for worker in multiprocessing.active_children():
        worker.terminate()


@contextmanager
def on_cluster(address: str) -> Iterator[Executor]:
    """Dask does the batches of a lost worker again. This needs the `cluster` extra."""
    from distributed import Client, KilledWorker
    from distributed.comm import get_address_host_port

    get_address_host_port(address)  # a client would take its whole timeout to refuse a bad one
    with Client(address, timeout=CONNECT_SECONDS, set_as_default=False) as client:
        client.wait_for_workers(1, timeout=WORKER_SECONDS)
        try:
            yield client.get_executor(pure=False)
        except KilledWorker as error:
            raise BrokenExecutor("every worker that took one batch died") from error
