"""Where a match or a list of boards is worked on: here, on all cores, or on a Dask cluster."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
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


@contextmanager
def on_cores(count: int) -> Iterator[Executor | None]:
    if count == 1:
        yield None
        return
    # Ctrl-C is for the parent to answer. Forking would copy the progress bar's thread's locks.
    leave_to_parent = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), leave_to_parent)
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
