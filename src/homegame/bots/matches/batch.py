"""One batch of duplicate deals: the piece of a match that a core or a cluster's worker is given.

A batch depends on nothing but its own description, so where it is played changes nothing.
"""

import copy
import random
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from homegame.bots.base import Bot
from homegame.bots.matches.luck import fair_payoffs
from homegame.bots.roster import construct, make_bot
from homegame.deck.notation import card_text
from homegame.rules import Hand, IllegalAction, Variant, View

AnyBot = str | Bot | Callable[..., Bot]
"""A name for `make_bot`, a class or function that makes a bot, or a bot to be copied."""

_one_at_a_time = threading.Lock()


class BotError(Exception):
    """A bot raised an exception or made an illegal move."""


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
                _play(hand, [bots[bot] for bot in order], names, number)
                for bot, payoff in zip(order, fair_payoffs(hand, cards + 1), strict=True):
                    row[bot] += payoff / count
                if batch.with_history:
                    finished.append((hand, names, number))
    return Played(np.array(won), _as_phh(finished) if finished else "")


def _as_phh(finished: list[tuple[Hand, list[str], int]]) -> str:
    from homegame.history import record_of, write_hands

    records = (record_of(hand, names=names, number=str(number)) for hand, names, number in finished)
    return "".join(write_hands(records, "phh"))


def summon(entrant: AnyBot, seed: int) -> Bot:
    if isinstance(entrant, str):
        return make_bot(entrant, seed)
    if not isinstance(entrant, type) and isinstance(entrant, Bot):
        return copy.deepcopy(entrant)
    bot = construct(entrant, seed) if callable(entrant) else entrant
    if not isinstance(bot, Bot):
        raise ValueError(f"the bot {entrant!r} has no method act(view)")
    return bot


def _play(hand: Hand, bots: list[Bot], names: list[str], number: int) -> None:
    while (seat := hand.actor) is not None:
        view = hand.view(seat)
        try:
            move = bots[seat].act(view)
        except (Exception, SystemExit) as error:
            raise it_raised(f"{names[seat]}, in hand {number}", view, error) from error
        try:
            hand.play(move)
        except (IllegalAction, ValueError, TypeError) as error:
            raise it_broke_a_rule(f"{names[seat]}, in hand {number}", view, move, error) from None


def it_raised(who: str, view: View, error: BaseException) -> BotError:
    blame = _blame(who, view, f"raised {type(error).__name__}: {error}")
    # Unlike a cause, a note survives the trip back from another process.
    blame.add_note("".join(traceback.format_tb(error.__traceback__)[1:]))
    return blame


def it_broke_a_rule(who: str, view: View, move: object, reason: object) -> BotError:
    return _blame(who, view, f"played {move!r}, which is illegal: {reason}")


def _blame(who: str, view: View, problem: str) -> BotError:
    board = f" on {card_text(view.board)}" if view.board else ""
    return BotError(f"{who}, holding {card_text(view.hole)}{board}, {problem}")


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
