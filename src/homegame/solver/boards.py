"""One spot on many boards, on this machine's cores or a cluster's workers."""

import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from statistics import fmean
from typing import Any

from homegame.deck.equity.workers import core_count
from homegame.deck.notation import card_text
from homegame.executors import spread
from homegame.solver import Progress, Solution, Spot, TooLarge
from homegame.solver.footprint import free_memory
from homegame.solver.lines import Line, steps_of
from homegame.solver.sizes import Sizes, listed
from homegame.solver.spot import BETS, RAISES, TARGET, read_board

# Dask pauses a worker that passes 80% of its limit, and Python needs some of that.
SHARE_OF_A_WORKER = 0.7


@dataclass(frozen=True)
class BoardResult:
    board: str
    values: tuple[float, ...]
    equity: float
    """The first range's, at the start."""
    strategy: dict[str, float]
    """How often the actor's whole range makes each move, at the end of `line`."""
    exploitability: float
    seconds: float
    stopped: str


class Abandoned(Exception):
    """Ends a solve without the last measurements, which Ctrl-C would wait for."""


class Budget:
    """Memory that the solves of one process share. Each waits until there is room for it."""

    def __init__(self, size: int) -> None:
        self.size = self.left = size
        self.freed = threading.Condition()

    @contextmanager
    def taking(self, size: int) -> Iterator[None]:
        size = min(size, self.size)  # the solver refuses it, in its own words
        with self.freed:
            self.freed.wait_for(lambda: size <= self.left)
            self.left -= size
        try:
            yield
        finally:
            with self.freed:
                self.left += size
                self.freed.notify_all()


@dataclass(frozen=True)
class Order:
    """All that is the same on every board."""

    spot: dict[str, Any]
    line: Line
    target: float
    time_limit: float | None
    memory: int | None


def solve_boards(
    ranges: Any,
    boards: Iterable[Any],
    pot: int,
    stack: int,
    bets: Sizes = BETS,
    raises: Sizes = RAISES,
    target: float = TARGET,
    threads: int | None = None,
    *,
    line: Line = (),
    executor: Executor | None = None,
    time_limit: float | None = None,
    memory: int | None = None,
    progress: Callable[[float], object] = lambda done: None,
    **more: Any,
) -> Iterator[BoardResult]:
    """A result for each board, in their order, as it is ready. `more` is as for `Spot`.

    `time_limit` is for each board. `memory` is for all that one process solves at once.
    `progress` is told the fraction done, perhaps on another thread.
    """
    if isinstance(boards, str):
        raise ValueError("give a list of boards")
    if threads is not None and threads < 1:
        raise ValueError(f"threads is a whole number from 1, not {threads}")
    # Each is read again for every board, so none may stay a generator.
    spot: dict[str, Any] = more | {
        "ranges": ranges if isinstance(ranges, str | Mapping) else list(ranges),
        "pot": pot,
        "stack": stack,
        "bets": listed(bets),
        "raises": listed(raises),
        "played": steps_of(more.get("played", ())),
    }
    order = Order(spot, steps_of(line), target, time_limit, memory)
    every = [_checked(board, number) for number, board in enumerate(boards, 1)]
    texts = list(map(card_text, every))
    if not texts:
        return iter(())
    with _naming(texts[0]):
        first = Spot(board=texts[0], **spot)
    for text, board in zip(texts, every, strict=True):
        if len(board) == len(first.board):
            with _naming(text):
                for each in order.line, *(lock.place.line for lock in first.locks):
                    replace(first.start, given=tuple(board)).at(each)
    if executor is None:
        return _on_threads(order, texts, first.size, threads or core_count(), progress)
    return _counted(spread(partial(_on_a_worker, order), texts, executor), len(texts), progress)


def average_of(results: list[BoardResult], weights: list[float]) -> BoardResult:
    """Each board counts by its weight. `seconds` are added up, and `stopped` is empty."""
    mean = partial(fmean, weights=weights)
    moves = dict.fromkeys(move for each in results for move in each.strategy)
    return BoardResult(
        "average",
        tuple(map(mean, zip(*(each.values for each in results), strict=True))),
        mean([each.equity for each in results]),
        {move: mean([each.strategy.get(move, 0) for each in results]) for move in moves},
        mean([each.exploitability for each in results]),
        sum(each.seconds for each in results),
        "",
    )


def _checked(board: Any, number: int) -> list[int]:
    with _naming(f"board {number}, {board!r:.40}"):
        return read_board(board)


@contextmanager
def _naming(board: str) -> Iterator[None]:
    try:
        yield
    except TooLarge:
        raise
    except ValueError as error:
        raise ValueError(f"{board}: {error}") from None


def _solve(
    order: Order, board: str, budget: Budget, threads: int, tell: Callable[[Progress], None] | None
) -> BoardResult:
    with _naming(board):
        spot = Spot(board=board, **order.spot)
        with budget.taking(spot.size):
            limits: dict[str, Any] = {"time_limit": order.time_limit, "memory": budget.size}
            # Nothing keeps the solution, so it is freed before its share of the budget is.
            return _result(board, spot.solve(order.target, threads, progress=tell, **limits), order)


def _result(board: str, solution: Solution, order: Order) -> BoardResult:
    node, strategy = solution.at(order.line), {}
    if node.actor is not None:
        chances = (node.player(node.actor).shares @ node.strategy).tolist()
        strategy = dict(zip(node.labels, chances, strict=True))
    first = solution.root.player(0)
    facts = solution.exploitability, solution.seconds, solution.stopped
    return BoardResult(
        board, tuple(solution.values), float(first.equity @ first.shares), strategy, *facts
    )


def _on_threads(
    order: Order, boards: list[str], size: int, cores: int, progress: Callable[[float], object]
) -> Iterator[BoardResult]:
    """The solver lets go of the GIL. Where few boards fit at once, each gets more cores."""
    budget = Budget(free_memory() if order.memory is None else order.memory)
    at_once = max(min(cores, len(boards), budget.size // size), 1)
    in_play: dict[int, float] = {}
    finished, counting, is_over = 0, threading.Lock(), threading.Event()

    def solve(at: int) -> BoardResult:
        def tell(now: Progress) -> None:
            nonlocal finished
            if is_over.is_set():
                raise Abandoned
            with counting:
                in_play[at] = now.done
                if now.done == 1:
                    finished += int(in_play.pop(at))
                progress((finished + sum(in_play.values())) / len(boards))

        return _solve(order, boards[at], budget, cores // at_once, tell)

    with ThreadPoolExecutor(at_once) as pool:
        try:
            yield from spread(solve, range(len(boards)), pool)
        finally:
            is_over.set()


def _counted(
    results: Iterator[BoardResult], total: int, progress: Callable[[float], object]
) -> Iterator[BoardResult]:
    for count, result in enumerate(results, 1):
        progress(count / total)
        yield result


def _on_a_worker(order: Order, board: str) -> BoardResult:
    with _one_budget:
        budget = _budget_of_this_worker(order.memory)
    return _solve(order, board, budget, 1, None)


_one_budget = threading.Lock()


@cache
def _budget_of_this_worker(memory: int | None) -> Budget:
    if memory is None and (dask := sys.modules.get("distributed")):
        with suppress(ValueError):  # this is no worker of Dask's
            memory = int(SHARE_OF_A_WORKER * (dask.get_worker().memory_manager.memory_limit or 0))
    return Budget(memory or free_memory())
