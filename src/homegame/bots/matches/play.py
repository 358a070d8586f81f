"""A match: every deal is played once for each way of rotating the bots round the table."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from typing import IO

import numpy as np

from homegame.bots.games import check_table
from homegame.bots.matches.batch import Batch, play_batch
from homegame.bots.matches.results import Result
from homegame.bots.roster import AnyBot, summon
from homegame.executors import spread
from homegame.rules import Variant

BATCH_HANDS = 1000
MAX_HANDS = 10**8


def match(
    bots: Sequence[AnyBot],
    game: str | Variant = "nlhe",
    hands: int = 10_000,
    *,
    stack: int = 100,
    seed: int | None = None,
    executor: Executor | None = None,
    history: IO[str] | None = None,
    progress: Callable[[int], object] | None = None,
) -> Result:
    """Play `hands` hands, rounded up to whole deals, each from stacks of `stack` big blinds.

    `executor` spreads the work, and does not change the result. `history` is written the hands
    as PHH, and `progress` is told how many have been played.
    """
    rules, unit = check_match(bots, game, hands, stack)
    seed = secrets.randbits(32) if seed is None else seed
    names, deals, step = names_of(bots), -(-hands // len(bots)), BATCH_HANDS // len(bots)
    batch = partial(Batch, tuple(bots), distinct(names), rules, int(stack) * unit, seed)
    batches = (
        batch(range(first, min(first + step, deals)), history is not None)
        for first in range(0, deals, step)
    )

    won, done = np.empty((deals, len(bots))), 0
    for played in spread(play_batch, batches, executor):
        won[done : done + len(played.won)] = played.won / unit
        done += len(played.won)
        if history is not None:
            history.write(played.history)
        if progress is not None:
            progress(done * len(bots))
    return Result(names, seed, won)


def check_match(
    bots: Sequence[AnyBot], game: str | Variant, hands: int, stack: int
) -> tuple[Variant, int]:
    """Raise ValueError for a match that cannot start. Return its game and its big blind."""
    check_bots(bots)
    table = check_table(game, len(bots), stack)
    if not isinstance(hands, int) or not 1 <= hands <= MAX_HANDS:
        raise ValueError(f"a match has 1 to {MAX_HANDS:,} hands, not {hands!r}")
    return table


def check_bots(bots: Sequence[AnyBot]) -> None:
    if isinstance(bots, str):
        raise ValueError('give a list of bots, such as ["hard", "medium"]')
    for entrant in bots:
        summon(entrant, 0)


def names_of(bots: Sequence[AnyBot]) -> tuple[str, ...]:
    def name(bot: AnyBot) -> str:
        if isinstance(bot, partial):
            return name(bot.func)
        return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)

    return tuple(map(name, bots))


def distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    """For histories and messages, in which two of a kind must be told apart."""
    return tuple(
        f"{name} {names[:at].count(name) + 1}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    )
