"""Chooses between counting and sampling, and keeps the work within the caller's limits."""

from __future__ import annotations

import os

import cython

from homegame.deck.equity.general_count import GeneralPass
from homegame.deck.equity.holdem_count import holdem_passes
from homegame.deck.equity.odds import Odds
from homegame.deck.equity.omaha_count import OmahaPass, can_count_by_ranks
from homegame.deck.equity.sampling import Sampler
from homegame.deck.equity.showdown import Showdown
from homegame.deck.equity.sweep import Sweep
from homegame.deck.equity.workers import Workers, add

if not cython.compiled:
    from collections.abc import Callable
    from typing import Any

    from homegame.deck.equity.holdem_count import HoldemPass
    from homegame.deck.equity.known_hands import KnownHands
    from homegame.deck.equity.spot import Spot
    from homegame.deck.equity.workers import Task

    Pass = HoldemPass | OmahaPass | GeneralPass | Sweep
    Progress = Callable[[float], object]

# Times are estimates for one core, made from the question alone, so that the same question gets
# the same kind of answer on every machine.
QUICK_SECONDS = 1.0
MAX_EXACT_SECONDS = 10 * 3600
TASK_SECONDS = 0.003
HOLDEM_TRIAL_SECONDS = 1e-8  # for each player
MAX_TASKS = 4096
WORTH_A_SWEEP = 4e-5  # seconds
# A sweep subtracts the hands that clash, which would lose lighter ones in the rounding.
LIGHTEST_IN_A_SWEEP = 1e-5

DEFAULT_STDERR = 2e-4
LEAST_STDERR = 1e-6
DEFAULT_MAX_DEALS = 20_000_000
FIRST_DEALS = 1024
TASK_DEALS = 16_384
# A task runs to its end, also after Ctrl-C or the time limit, so slow games get fewer deals.
SAMPLE_TASK_SECONDS = 0.02
ROUND_TASKS = 256
# A standard error from fewer deals than this is itself too uncertain to stop on.
ENOUGH_DEALS = 30
MAX_FAILED_DEALS = 1_000_000


def solve(
    spot: Spot,
    exact: bool | None,
    stderr: float | None,
    trials: int | None,
    time_limit: float | None,
    seed: int | None,
    threads: int | None,
    progress: Progress | None,
) -> Odds:
    """The options are those of `homegame.equity`."""
    check_options(stderr, trials, time_limit, seed, threads)
    if isinstance(spot, KnownHands):
        sums = cython.cast(KnownHands, spot).count()
        if progress is not None:
            progress(1.0)
        return _exact_odds(spot, sums)
    report = (lambda done: None) if progress is None else never_falling(progress)

    workers = Workers(threads, time_limit)
    if exact:
        odds = _count(spot, MAX_EXACT_SECONDS, workers, report)
        if odds is None:
            raise ValueError("counting this exactly would take many hours: sample it instead")
        return odds
    if exact is None and stderr is None:
        seconds, counters = QUICK_SECONDS, workers
        if trials is not None:
            seconds = min(seconds, min(trials, 1e12) * _trial_seconds(spot))
        if time_limit is not None:
            # A count that is cut short is worth nothing, so it must leave time for a sample.
            seconds, counters = min(seconds, time_limit / 3), Workers(threads, 0.8 * time_limit)
        try:
            if odds := _count(spot, seconds, counters, report):
                return odds
        except _OutOfTime:
            pass
    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    return _sample(spot, Sampler(spot, int(seed) % 2**64), stderr, trials, workers, report)


def never_falling(progress: Progress) -> Progress:
    """The work can turn out longer than it looked, but a bar must not move backwards."""
    most = 0.0

    def report(done: float) -> None:
        nonlocal most
        most = max(most, done)
        progress(most)

    return report


class _OutOfTime(TimeoutError):
    """Its own class, so that a TimeoutError from `progress` is not taken for it."""


def check_options(
    error: float | None,
    trials: int | None,
    time_limit: float | None,
    seed: int | None,
    threads: int | None,
) -> None:
    if error is not None and not error >= LEAST_STDERR:
        raise ValueError(f"the standard error must be at least {LEAST_STDERR:f}, not {error}")
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"the time limit must be above 0 seconds, not {time_limit}")
    _check_count("trials", trials)
    _check_count("threads", threads)
    if seed is not None and seed % 1 != 0:
        raise ValueError(f"the seed must be a whole number, not {seed}")


def _check_count(name: str, number: int | None) -> None:
    if number is not None and (not number >= 1 or number % 1 > 0):
        raise ValueError(f"the number of {name} must be at least 1, and whole, not {number}")


def _trial_seconds(spot: Spot) -> float:
    return spot.players * (HOLDEM_TRIAL_SECONDS if spot.is_holdem else Showdown(spot).seconds())


def _plan(spot: Any) -> dict[Pass, float]:
    """The quickest passes that add up to the exact answer, with the seconds that each takes."""
    if not spot.is_holdem:
        only = OmahaPass(spot) if can_count_by_ranks(spot) else GeneralPass(spot)
        return {only: only.seconds()}
    to_come = cython.cast(Spot, spot).to_come[0]
    plan: dict[Pass, float] = {}
    if to_come:
        plan = {one: one.seconds() for one in holdem_passes(spot)}
    seconds = sum(plan.values()) or float("inf")
    if spot.players == 2 and to_come <= 2 and seconds > WORTH_A_SWEEP:
        sweep = Sweep(spot, 0)
        if sweep.lightest >= LIGHTEST_IN_A_SWEEP and sweep.seconds() < seconds:
            return {sweep: sweep.seconds()}
    return plan or {one: one.seconds() for one in holdem_passes(spot)}


def _count(spot: Spot, most_seconds: float, workers: Workers, report: Progress) -> Odds | None:
    """The exact odds, or None if they would take longer than `most_seconds`."""
    if spot.deal_count() * 1e-10 > most_seconds:  # Not worth planning.
        return None
    plan = _plan(spot)
    seconds = sum(plan.values())
    if seconds > most_seconds:
        return None

    if seconds < TASK_SECONDS:  # Dividing it up would take longer than a small count does.
        sums: list[float] = []
        for one in plan:
            sums = add(sums, one.count(0, int(one.matchups())))
        report(1.0)
    else:
        sums = _count_in_parts(plan, workers, report)
    return _exact_odds(spot, sums)


def _exact_odds(spot: Spot, sums: list[float]) -> Odds:
    return _odds(spot, _fractions(sums, spot.players), True, 0.0, round(sums[0]))


def _count_in_parts(plan: dict[Pass, float], workers: Workers, report: Progress) -> list[float]:
    seconds = sum(plan.values())
    task_seconds = max(TASK_SECONDS, seconds / MAX_TASKS)
    tasks = [task for one in plan for task in _split(one, int(plan[one] / task_seconds) + 1)]

    def stop() -> None:
        for one in plan:
            one.stop()

    def show(done: int) -> None:
        report(done / len(tasks))

    sums, done = workers.add_up(tasks, seconds, show, stop)
    if done < len(tasks):
        raise _OutOfTime("the exact count did not finish within the time limit")
    return sums


def _split(one: Pass, parts: int) -> list[Task]:
    matchups = int(one.matchups())
    size = -(-matchups // parts)

    def task(start: int) -> Task:
        return lambda: one.count(start, min(start + size, matchups))

    return [task(start) for start in range(0, matchups, size)]


def _sample(
    spot: Spot,
    sampler: Sampler,
    stderr: float | None,
    trials: int | None,
    workers: Workers,
    report: Progress,
) -> Odds:
    """Sample in rounds. The error after each one says how many more deals are needed."""
    target, each = stderr or DEFAULT_STDERR, sampler.runouts
    most: float = DEFAULT_MAX_DEALS if stderr is None else float("inf")
    if trials is not None:
        most = -(-trials // each)
    deal_seconds, size = each * _trial_seconds(spot), TASK_DEALS
    if not spot.is_holdem:
        size = max(min(int(SAMPLE_TASK_SECONDS / deal_seconds), size), ENOUGH_DEALS)

    def task(first: int, end: int) -> Task:
        return lambda: sampler.sample(first, min(size, end - first))

    def show(done: int) -> None:
        report(min((tried + done * size) / wanted, 1))

    sums: list[float] = []
    tried = dealt = 0
    while dealt < ENOUGH_DEALS:
        if tried > MAX_FAILED_DEALS or (tried > TASK_DEALS and workers.time_left() <= 0):
            raise ValueError(f"{' v '.join(spot.names)} can be dealt too rarely to sample")
        deals = min(max(tried, int(min(most, FIRST_DEALS)), ENOUGH_DEALS), size)
        sums = add(sums, sampler.sample(tried, deals))
        tried += deals
        dealt = sampler.dealt(sums)

    while tried < most:
        # Equal ranges have equal shares from the start, but their wins and ties need trials too.
        error = max(sampler.standard_error(sums), 0.1 / (sampler.dealt(sums) * each) ** 0.5)
        if error <= target:
            break
        wanted = min(tried * (error / target) ** 2 * 1.02 + FIRST_DEALS, most)
        # An early estimate is rough, so no round is far longer than all before it.
        end = int(min(wanted, 64 * tried, tried + ROUND_TASKS * size))
        tasks = [task(first, end) for first in range(tried, end, size)]
        more, done = workers.add_up(tasks, (end - tried) * deal_seconds, show)
        sums, tried = add(sums, more), end
        if done < len(tasks):
            break
    report(1.0)
    fractions = [sampler.pool(figures) for figures in _fractions(sums, spot.players)]
    return _odds(spot, fractions, False, sampler.standard_error(sums), sampler.dealt(sums) * each)


def _fractions(sums: list[float], players: int) -> list[list[float]]:
    """Wins, ties, shares and lows. Rounding in a weighted count may not push one outside 0 to 1."""
    total, fractions = sums[0], []
    for start in range(4):
        parts = sums[1 + start * players : 1 + (start + 1) * players]
        for player in range(players):
            part = parts[player]
            if part:
                parts[player] = min(max(part / total, 0.0), 1.0)
        fractions.append(parts)
    return fractions


def _odds(spot: Spot, fractions: list[list[float]], exact: bool, error: float, deals: int) -> Odds:
    wins, ties, shares, low = fractions
    scoring = spot.scoring
    if scoring.second is not None:
        high = [max(share - part, 0.0) for share, part in zip(shares, low, strict=True)]
    elif scoring.first.low:
        high, low = low, shares.copy()
    else:
        high = shares.copy()
    return Odds(shares, wins, ties, exact, error, deals, high, low, wins.copy())
