"""One batch of duplicate deals: the piece of a match that a core or a cluster's worker is given.

A batch depends on nothing but its own description, so where it is played changes nothing.
"""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homegame.bots.blame import play_turn
from homegame.bots.matches.luck import fair_payoffs
from homegame.bots.roster import AnyBot, summon
from homegame.rules import Hand, Variant

_one_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Batch:
    entrants: tuple[AnyBot, ...]
    names: tuple[str, ...]
    game: Variant
    stack: int
    seed: int
    deals: range
    with_history: bool


@dataclass(frozen=True)
class Played:
    won: NDArray[np.float64]
    """`[deal, bot]`: chips won a hand, over all the seatings of the deal."""
    history: str


def play_batch(batch: Batch) -> Played:
    count = len(batch.entrants)
    rng = random.Random(f"{batch.seed} {batch.deals.start}")
    won = [[0.0] * count for _ in batch.deals]
    finished = []
    with seeded_globals(rng.getrandbits(32)):
        # Each seating has its own bots, so none can remember the cards from another seat.
        seatings = [[summon(e, rng.getrandbits(64)) for e in batch.entrants] for _ in range(count)]
        for row, deal in zip(won, batch.deals, strict=True):
            cards = rng.getrandbits(63)
            for turn, bots in enumerate(seatings):
                order = [(seat + turn) % count for seat in range(count)]
                hand = Hand(batch.game, [batch.stack] * count, cards)
                number = deal * count + turn + 1
                names = [batch.names[bot] for bot in order]
                where = f"in hand {number}"
                while (seat := hand.actor) is not None:
                    play_turn(hand, bots[order[seat]], names[seat], where)
                for bot, payoff in zip(order, fair_payoffs(hand, cards + 1), strict=True):
                    row[bot] += payoff / count
                if batch.with_history:
                    finished.append((hand, names, number))
    return Played(np.array(won), _as_phh(finished) if finished else "")


def _as_phh(finished: list[tuple[Hand, list[str], int]]) -> str:
    from homegame.history import record_of, write_hands

    records = (record_of(hand, names=names, number=str(number)) for hand, names, number in finished)
    return "".join(write_hands(records, "phh"))


@contextmanager
def seeded_globals(seed: int) -> Iterator[None]:
    """Bots that use `random` or `numpy.random` repeat too, unless another thread draws on them."""
    with _one_at_a_time:
        python, numpy = random.getstate(), np.random.get_state()
        random.seed(seed)
        np.random.seed(seed)
        try:
            yield
        finally:
            random.setstate(python)
            np.random.set_state(numpy)
