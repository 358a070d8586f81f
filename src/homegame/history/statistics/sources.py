"""From files, replays or records to sheets, in order, on as many cores as are asked for."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from itertools import chain, islice

from homegame.deck.equity.workers import core_count
from homegame.executors import process_pool
from homegame.history.files import Piece, pieces_of, play_piece
from homegame.history.paths import collect_seldom, is_zip, play_files, size_of
from homegame.history.record import Record
from homegame.history.statistics.entering import Clerk
from homegame.history.statistics.sheet import Sheet
from homegame.history.verdict import Replay

Progress = Callable[[float], object]
Part = str | Piece  # a whole file by its path, or one hand of a long one

HANDS_PER_SHEET = 1000
TASK_BYTES = 500_000
# A worker's answer is held whole, so a log that is longer than any one night's is read here.
LONGEST_LOG_SENT = 30_000_000
# Less than this is read before the workers would have started.
WORTH_WORKERS = 15_000_000
# One process hands out the work and adds it up, and it cannot keep more than these busy.
MOST_WORKERS = 8


def sheets_of(hands: Iterable[Replay | Record], with_actions: bool) -> Iterator[Sheet]:
    rest = iter(hands)
    for first in rest:
        clerk = Clerk(with_actions)
        for hand in chain([first], islice(rest, HANDS_PER_SHEET - 1)):
            clerk.add(hand)
        yield clerk.sheet


def sheets_of_files(
    files: list[str], with_actions: bool, hero: str, workers: int | None, progress: Progress
) -> Iterator[Sheet]:
    """The file "-" is standard input."""
    total = sum(map(size_of, files))
    workers = workers or min(core_count(), MOST_WORKERS)
    if workers == 1 or total < WORTH_WORKERS:
        sheets = read_here(files, with_actions, hero)
    else:
        sheets = read_on_cores(files, with_actions, hero, workers)
    with closing(sheets):
        for sheet, done in sheets:
            progress(min(done / (total or 1), 1))
            yield sheet


Sheets = Generator[tuple[Sheet, int], None, None]  # each with the bytes that have been read by then


def read_here(files: list[str], with_actions: bool, hero: str, before: int = 0) -> Sheets:
    done = [0]
    for sheet in sheets_of(play_files(files, hero, done.append), with_actions):
        del done[:-1]
        yield sheet, before + done[0]


def work(parts: list[Part], with_actions: bool, hero: str) -> list[Sheet]:
    played = (play_files([p], hero) if isinstance(p, str) else [play_piece(p)] for p in parts)
    return list(sheets_of(chain.from_iterable(played), with_actions))


def read_on_cores(files: list[str], with_actions: bool, hero: str, workers: int) -> Sheets:
    pool = process_pool(workers, collect_seldom)
    pending: deque[tuple[Future[list[Sheet]], int]] = deque()
    done = 0

    def collect(leaving: int) -> Sheets:
        while len(pending) > leaving:
            answer, read = pending.popleft()
            yield from ((sheet, read) for sheet in answer.result())

    try:
        for parts, size in tasks_of(files):
            if isinstance(part := parts[0], str) and is_for_this_process(part):
                yield from collect(0)
                yield from read_here([part], with_actions, hero, done)
            else:
                pending.append((pool.submit(work, parts, with_actions, hero), done + size))
                yield from collect(3 * workers)
            done += size
        yield from collect(0)
    finally:
        pool.shutdown(cancel_futures=True)


def is_for_this_process(file: str) -> bool:
    """A pipe is open only here."""
    longest = LONGEST_LOG_SENT // (20 if is_zip(file) else 1)
    return not 0 < size_of(file) <= longest


def tasks_of(files: list[str]) -> Iterator[tuple[list[Part], int]]:
    """Small files go together, and a long one in pieces. Each task comes with its bytes."""
    task: list[Part] = []
    filled = 0
    for part, size in chain.from_iterable(map(parts_of, files)):
        is_alone = isinstance(part, str) and is_for_this_process(part)
        if task and is_alone:
            yield task, filled
            task, filled = [], 0
        task.append(part)
        filled += size
        if is_alone or filled >= TASK_BYTES:
            yield task, filled
            task, filled = [], 0
    if task:
        yield task, filled


def parts_of(file: str) -> Iterator[tuple[Part, int]]:
    size, sent = size_of(file), 0
    if size > 2 * TASK_BYTES and os.access(file, os.R_OK) and not is_zip(file):
        with open(file, "rb") as stream:
            for piece in pieces_of(stream, file):
                # Its characters stand for its bytes, which only the progress bar goes by.
                yield piece, len(piece[-1])
                sent += 1
    if not sent:
        yield file, size
