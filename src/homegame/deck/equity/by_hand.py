"""The odds of each hand in a range: counted or sampled, within the caller's limits."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from homegame.deck.equity.solving import (
    MAX_EXACT_SECONDS,
    MAX_TASKS,
    QUICK_SECONDS,
    check_options,
    never_falling,
    solve,
)
from homegame.deck.equity.sweep import Sweep
from homegame.deck.equity.workers import Workers, add
from homegame.deck.notation import card_text
from homegame.deck.ranges import Combo, starting_hand

Progress = Callable[[float], object]

DEFAULT_STDERR = 2e-3
DEFAULT_MOST_SECONDS = 10  # as estimated, since a hand that is seldom dealt needs many deals
TASK_SECONDS = 0.02
FIRST_DEALS = 128
ROUND_TASKS = 64
TOO_SMALL_TO_SAMPLE = 1e-100  # a chance; it is not 0, so that averages can still go by it


@dataclass(frozen=True, slots=True)
class OddsByHand:
    """The answer of `equity_by_hand`. A hand is its two cards, the higher first."""

    shares: dict[Combo, float]
    """How much of the pot each hand gets on average. One that cannot be dealt is left out."""
    chances: dict[Combo, float]
    """How often the player holds each, given his weights and the cards that the others need."""
    exact: bool
    stderr: float
    """The largest standard error of any hand's share, or 0 if they are exact."""

    @property
    def share(self) -> float:
        """The whole range's."""
        return sum([share * self.chances[hand] for hand, share in self.shares.items()])

    def by_starting_hand(self) -> dict[str, float]:
        """The share of "AKs", "QQ" and so on, each over the hands of it that the range holds."""
        taken, held = defaultdict[str, float](float), defaultdict[str, float](float)
        for hand, share in self.shares.items():
            name = starting_hand(hand)
            taken[name] += share * self.chances[hand]
            held[name] += self.chances[hand]
        return {name: taken[name] / held[name] for name in taken}

    def as_dict(self) -> dict[str, object]:
        """For JSON, with each hand as text."""
        hands = [
            {"cards": card_text(hand), "share": share, "chance": self.chances[hand]}
            for hand, share in self.shares.items()
        ]
        return {"hands": hands, "share": self.share, "exact": self.exact, "stderr": self.stderr}


def solve_by_hand(
    sweep: Sweep,
    exact: bool | None,
    stderr: float | None,
    time_limit: float | None,
    seed: int | None,
    threads: int | None,
    progress: Progress | None,
) -> OddsByHand:
    """The options are those of `homegame.equity`."""
    check_options(stderr, None, time_limit, seed, threads)
    report = never_falling(progress or (lambda done: None))
    workers, seconds = Workers(threads, time_limit), sweep.seconds()
    sums = None
    if exact:
        if seconds > MAX_EXACT_SECONDS:
            raise ValueError("counting this exactly would take many hours: sample it instead")
        if not (sums := count(sweep, workers, report)):
            raise TimeoutError("the exact count did not finish within the time limit")
    elif (
        exact is None and stderr is None and seconds <= min(QUICK_SECONDS, workers.time_left() / 3)
    ):
        # A count that is cut short is worth nothing, so it must leave time for a sample.
        sums = count(sweep, Workers(threads, time_limit and 0.8 * time_limit), report)
    if sums:
        return odds_of(sweep, sums, True, 0.0)
    seed = int.from_bytes(os.urandom(8)) if seed is None else int(seed) % 2**64
    odds = sample(sweep, seed, stderr, workers, report)
    odds = with_rare_hands(odds, sweep, seed, stderr or DEFAULT_STDERR, workers)
    report(1.0)
    return odds


def count(sweep: Sweep, workers: Workers, report: Progress) -> list[float] | None:
    """None if time runs out."""
    boards, seconds = sweep.matchups(), sweep.seconds()
    size = -(-boards // min(int(seconds / TASK_SECONDS) + 1, MAX_TASKS))
    starts = range(0, boards, size)
    tasks = [partial(sweep.count_by_kind, at, min(at + size, boards)) for at in starts]
    sums, done = workers.add_up(tasks, seconds, lambda done: report(done / len(tasks)), sweep.stop)
    return sums if done == len(tasks) else None


def sample(
    sweep: Sweep, seed: int, stderr: float | None, workers: Workers, report: Progress
) -> OddsByHand:
    """Sample in rounds. The error after each one says how many more deals are needed."""
    deal_seconds = sweep.start_sampling(seed) * sweep.board_seconds()
    target, size = stderr or DEFAULT_STDERR, max(int(TASK_SECONDS / deal_seconds), FIRST_DEALS)
    most = DEFAULT_MOST_SECONDS / deal_seconds

    def show(done: int) -> None:
        report(min((tried + done * size) / wanted, 1))

    sums, tried = sweep.sample(0, FIRST_DEALS), FIRST_DEALS
    while (error := standard_error(sums, sweep.kinds)) > target and workers.time_left() > 0:
        wanted = tried * (error / target) ** 2 * 1.02 + FIRST_DEALS
        if stderr is None or error >= 0.5:
            wanted = min(wanted, most)
        # An early estimate is rough, so no round is far longer than all before it.
        end = int(min(wanted, 16 * tried, tried + ROUND_TASKS * size))
        if end <= tried:
            break
        tasks = [partial(sweep.sample, at, min(size, end - at)) for at in range(tried, end, size)]
        more, _ = workers.add_up(tasks, (end - tried) * deal_seconds, show)
        sums, tried = add(sums, more), end
    return odds_of(sweep, sums, False, error)


def with_rare_hands(
    odds: OddsByHand, sweep: Sweep, seed: int, stderr: float, workers: Workers
) -> OddsByHand:
    """Each hand that no sampled deal left room for is sampled by itself, if it can be dealt."""
    shares, chances, error = dict(odds.shares), dict(odds.chances), odds.stderr
    for hand in sweep.hands():
        if hand not in shares and (left := workers.time_left()) > 0:
            with suppress(ValueError):
                limit = min(left, DEFAULT_MOST_SECONDS)
                alone = solve(sweep.spot_with(hand), False, stderr, None, limit, seed, 1, None)
                shares[hand], chances[hand] = alone.shares[0], TOO_SMALL_TO_SAMPLE
                error = max(error, alone.stderr)
    return OddsByHand(dict(sorted(shares.items(), reverse=True)), chances, False, error)


def standard_error(sums: list[float], kinds: int) -> float:
    errors = []
    columns = [sums[part * kinds : (part + 1) * kinds] for part in range(5)]
    for taken, played, taken_squared, both, played_squared in zip(*columns, strict=True):
        if played:
            share = taken / played
            spread = max(taken_squared - 2 * share * both + share * share * played_squared, 0)
            # However little the deals differ, an outcome rarer than this may not have come up yet.
            errors.append(max(spread**0.5 / played, played_squared / played / played))
    return min(max(errors, default=0.5), 0.5)


def odds_of(sweep: Sweep, sums: list[float], exact: bool, error: float) -> OddsByHand:
    shares, chances = sweep.by_hand(sums)
    if not shares:
        raise ValueError("these ranges can be dealt together too rarely to sample")
    return OddsByHand(shares, chances, exact, error)
