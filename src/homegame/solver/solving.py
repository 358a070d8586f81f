"""Iterates until the best responses gain little enough.

The method is counterfactual regret minimisation over whole ranges, with the players in turn.
Regrets are discounted and never negative. The average favours late iterations, and is not weighted
by how often a hand gets there: that converges as fast, and gives each hand a strategy in each line.
"""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Real
from threading import Thread

import numpy as np
from numpy.typing import NDArray

from homegame.deck.equity.workers import core_count
from homegame.solver.crew import Crew
from homegame.solver.footprint import TooLarge, bytes_needed, check_room, numbers_kept
from homegame.solver.passes import Passes
from homegame.solver.solution import Solution, Stopped
from homegame.solver.spot import Spot
from homegame.solver.walk import Walker

WORTH_THREADS = 100_000  # hands times moves
GREED = 0.15
GOLDEN = (math.sqrt(5) - 1) / 2
# A check costs about an iteration. It is timed as if exploitability fell with this power of them.
HOPED_FALL, USUAL_FALL = 1.9, 1.4
# With 16 bits a number, progress ends somewhere. It has ended when this many times the
# iterations have not taken a third off the exploitability.
PATIENCE = 4
# It has not ended before this many. A deep tree takes thousands, and swings on the way.
FEWEST, FEWEST_IF_DEEP = 1000, 8000
# The average ignores a change of under 1/32 of its last bit, so it stalls as its step shrinks. In a
# deep tree that error is worth many pots, so the step stays above this for each, up to a limit.
STEP_PER_POT, AMPLE_STEP = 4e-5, 1 / 32


@dataclass(frozen=True, slots=True)
class Progress:
    iterations: int
    seconds: float
    exploitability: float | None
    """As last measured, which is not at every iteration."""
    done: float
    """An estimate, from 0 to 1, that never falls."""


def pace_of(iteration: int, depth: float = 0) -> tuple[float, float, float, float]:
    """What is kept of old regrets; the greed; the average's step; and where to round.

    `depth` is given for a deep tree: how many times its first pot the largest is.
    """
    age = (iteration - 1) ** 1.5
    step = 1 - (1 - 1 / iteration) ** (12 if depth else 6)
    step = max(step, min(depth * STEP_PER_POT, AMPLE_STEP))
    return age / (age + 1), GREED, step, 1 / 32 + 15 / 16 * (iteration * GOLDEN % 1)


class Checks:
    """When to measure exploitability, and what the measurements so far foretell."""

    def __init__(self, target: float, is_deep: bool) -> None:
        self.target, self.fewest = max(target, 1e-6), FEWEST_IF_DEEP if is_deep else FEWEST
        self.due = min(max(round(0.75 / math.sqrt(self.target)), 2), 40)
        self.expected = 80 * (0.003 / self.target) ** (1 / USUAL_FALL)
        self.latest: float | None = None
        self.mark = math.inf, 0  # the latest clear gain, and its iteration

    def note(self, iteration: int, exploitability: float) -> None:
        self.latest, excess = exploitability, max(exploitability / self.target, 1)
        self.expected = iteration * excess ** (1 / USUAL_FALL)
        # Exploitability sometimes leaps up and soon falls back, so no wait is very long.
        wait = min(iteration * (excess ** (1 / HOPED_FALL) - 1), max(iteration / 4, 20))
        self.due = iteration + round(max(wait, iteration / 25, 2))
        if exploitability < self.mark[0] * 2 / 3:
            self.mark = exploitability, iteration

    def is_stuck(self, iteration: int) -> bool:
        return iteration >= max(PATIENCE * self.mark[1], self.fewest)


class Best:
    """A deep tree's exploitability swings widely, so its best strategy so far is set aside."""

    def __init__(self, average: NDArray[np.uint16]) -> None:
        self.average, self.kept, self.exploitability = average, average.copy(), math.inf

    def note(self, exploitability: float) -> None:
        if exploitability < self.exploitability:
            self.exploitability = math.inf  # in case Ctrl-C comes before the copy is noted
            self.kept[:] = self.average
            self.exploitability = exploitability

    def restore(self, latest: float) -> float:
        self.note(latest)
        self.average[:] = self.kept
        return self.exploitability


def run(
    spot: Spot,
    target: float,
    threads: int | None,
    time_limit: float | None,
    memory: float | None,
    progress: Callable[[Progress], object] | None,
) -> Solution:
    began = time.monotonic()
    _check_options(target, threads, time_limit, memory)
    is_shared = len(spot.board) < 5 and spot.work >= WORTH_THREADS
    crew = Crew(min(threads or core_count(), core_count()) if is_shared else 1)
    is_deep = spot.tree.is_deep
    depth = spot.tree.largest_pot / spot.pot if is_deep else 0
    size = bytes_needed(spot.tree.counts, spot.runouts, crew.size, is_deep)
    check_room(size, memory)
    try:
        regrets, average = (
            np.zeros(count + 1, np.uint16) for count in numbers_kept(spot.tree.counts, spot.runouts)
        )
        walkers = [Walker(spot.runouts, spot.layout, regrets, average) for _ in range(crew.size)]
        best = Best(average) if is_deep else None
    except MemoryError:
        raise TooLarge(size, None) from None
    passes, checks = Passes(spot, walkers[0]), Checks(target, is_deep)
    iteration = checked = 0
    done, allowed = 0.0, math.inf if time_limit is None else time_limit
    stopped: Stopped | None = None
    with _at_work(crew, walkers):
        try:
            looping = time.monotonic()
            while not stopped:
                passes.learn(pace_of(iteration + 1, depth))
                iteration += 1
                if iteration == checks.due:
                    checks.note(iteration, found := passes.exploitability())
                    checked = iteration
                    if best:
                        best.note(found)
                    if found <= target or checks.is_stuck(iteration):
                        stopped = "target" if found <= target else "precision"
                now = time.monotonic()
                # There must be time for one more iteration, and then for the last measurements.
                if now + 2.5 * (now - looping) / iteration > began + allowed:
                    stopped = stopped or "time"
                if progress:
                    reached = max(iteration / checks.expected, (now - began) / (allowed or 1))
                    done = 1 if stopped else max(done, min(reached, 0.99))
                    progress(Progress(iteration, now - began, checks.latest, done))
        except KeyboardInterrupt:
            stopped, checked = stopped or "interrupt", -1
        exploitability = found if checked == iteration else passes.exploitability()
        if best:
            exploitability = best.restore(exploitability)
        first = passes.worth(0, best=False)
    values = first, spot.pot - first
    return Solution(
        spot, average, values, exploitability, iteration, time.monotonic() - began, stopped
    )


@contextmanager
def _at_work(crew: Crew, walkers: list[Walker]) -> Iterator[None]:
    leader, *helpers = walkers
    threads = [Thread(target=helper.serve, daemon=True) for helper in helpers]
    leader.lead(crew, helpers)
    try:
        for thread in threads:
            thread.start()
        yield
    finally:
        crew.dismiss()
        for thread in threads:
            if thread.is_alive():
                thread.join()


def _check_options(target: object, threads: object, time_limit: object, memory: object) -> None:
    def is_within(value: object, least: float, most: float) -> bool:
        return isinstance(value, float | int | Real) and least <= float(value) <= most

    if not is_within(target, 0, 1):
        raise ValueError(f"the target is a fraction of the pot, such as 0.003; not {target!r:.40}")
    if threads is not None and not (
        hasattr(threads, "__index__") and is_within(threads, 1, math.inf)
    ):
        raise ValueError(f"threads is a whole number from 1, not {threads!r:.40}")
    if time_limit is not None and not is_within(time_limit, 0, math.inf):
        raise ValueError(f"the time limit is a number of seconds, not {time_limit!r:.40}")
    if memory is not None and not is_within(memory, 0, 1e30):
        raise ValueError(f"memory is a number of bytes, not {memory!r:.40}")
