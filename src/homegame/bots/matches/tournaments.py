"""A match of tournaments: the entries go to the bots in turn, and each is played to its end."""

import secrets
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from typing import IO, Any

import numpy as np

from homegame.bots.families import BIG_BLIND
from homegame.bots.games import MAX_STACK, check_count
from homegame.bots.matches.play import check_bots, distinct, names_of
from homegame.bots.matches.returns import Returns
from homegame.bots.matches.series import Series, play_series
from homegame.bots.roster import AnyBot
from homegame.events.library import Tournament
from homegame.events.settings import MOST_CHIPS
from homegame.events.tournament.entries import most_entrants
from homegame.executors import spread

BATCH_ENTRIES = 50
MAX_TOURNAMENTS = 10**6
MAX_LEVEL_HANDS = 10_000
USUAL_ENTRANTS = 9
BUY_IN = 10_000  # so that no prize is rounded


def match_tournaments(
    bots: Sequence[AnyBot],
    game: str | list[str] = "nlhe",
    tournaments: int = 100,
    entrants: int | None = None,
    *,
    stack: int = 100,
    level_hands: int = 10,
    seed: int | None = None,
    executor: Executor | None = None,
    history: IO[str] | None = None,
    progress: Callable[[int], object] | None = None,
    **settings: Any,
) -> Returns:
    """Each starts from stacks of `stack` big blinds, which rise every `level_hands` hands.

    `settings` are a `Tournament`'s, such as `prizes` and `seats`. `executor` and `history` are as
    in `match`, and `progress` is told how many tournaments have been played.
    """
    entrants, settings = check_tournaments(
        bots, game, tournaments, entrants, stack=stack, level_hands=level_hands, **settings
    )
    seed = secrets.randbits(32) if seed is None else seed
    check_count(seed, "a seed")
    names, step = names_of(bots), max(1, BATCH_ENTRIES // entrants)
    about = tuple(bots), distinct(names), settings, entrants, level_hands, seed, history is not None
    series = partial(Series, *about)
    batches = (series(range(n, min(n + step, tournaments))) for n in range(0, tournaments, step))

    entries, won = np.empty((tournaments, len(bots)), np.int64), np.empty((tournaments, len(bots)))
    variance, hands = 0.0, 0
    for nth, outcome in enumerate(chain.from_iterable(spread(play_series, batches, executor))):
        entries[nth], won[nth] = outcome.entries, outcome.won
        variance, hands = variance + outcome.variance, hands + outcome.hands
        if history is not None:
            history.write(outcome.history)
        if progress is not None:
            progress(nth + 1)
    return Returns(names, int(seed), hands, entries, won, variance / tournaments)


def check_tournaments(
    bots: Sequence[AnyBot],
    game: str | list[str],
    tournaments: int,
    entrants: int | None,
    *,
    stack: int,
    level_hands: int,
    **settings: Any,
) -> tuple[int, dict[str, Any]]:
    """Raise ValueError for a match that cannot start. Return its entrants and its settings."""
    check_bots(bots)
    if len(bots) < 2:
        raise ValueError("a match takes at least two bots")
    check_range(tournaments, 1, MAX_TOURNAMENTS, "the number of tournaments")
    check_range(level_hands, 1, MAX_LEVEL_HANDS, "the number of hands in a level")
    check_range(stack, 1, MAX_STACK, "a stack, in big blinds,")
    settings = {"game": game, "buy_in": BUY_IN} | settings
    settings["stack"] = MOST_CHIPS  # until the first big blind is known
    levels = Tournament(**settings).settings.levels
    settings["stack"] = stack * (levels[0].big_blind if levels else BIG_BLIND)
    chosen = Tournament(**settings).settings
    if chosen.late_levels or chosen.rebuy_levels or chosen.add_on or chosen.rotation == "dealer":
        raise ValueError("bots only play their hands: they buy in once, and choose no game")
    entrants = max(USUAL_ENTRANTS, len(bots)) if entrants is None else entrants
    check_range(entrants, len(bots), most_entrants(chosen), "the number of entrants")
    return int(entrants), settings


def check_range(count: int, least: int, most: int, what: str) -> None:
    check_count(count, what)
    if not least <= count <= most:
        raise ValueError(f"{what} must be from {least} to {most:,}, not {count}")
