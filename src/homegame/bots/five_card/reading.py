"""What everyone holds, by the book for as long as the bets are like its own."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from homegame.bots.five_card.affording import Afforded, afford, least_calls
from homegame.bots.five_card.betting import THE_DRAW, Betting
from homegame.bots.five_card.book import Book
from homegame.bots.five_card.grades import DRAW_COUNTS, GRADES, PLAIN_DRAWS, Range, odds
from homegame.bots.five_card.past import CALLS, FOLDS, DrawPast

# Training knows raises of up to three pots. From this size on it has no say.
FAR = 7
# People do not play by the book. Any move may be made this often, mostly with good hands.
SURPRISES = 0.01
_STRENGTH = np.linspace(0.3, 1, GRADES) ** 2


class Guess(NamedTuple):
    ranges: list[Range]
    afforded: Afforded | None
    """The bet that the actor faces, if it is outside the book."""
    least_calls: Range | None
    """Or else, what must call it."""


def strangeness(now: Betting, move: int) -> float:
    """0 for a move of the actor's that training knows, rising with a raise's price to 1."""
    if not _is_raise(now.stage, move) or now.big_bet:
        return 0.0
    size = min(move - now.price, now.room()) / (now.pot + now.to_call())
    known, price, far = (each / (1 + each) for each in (3, size, FAR))
    return min(max((price - known) / (far - known), 0.0), 1.0)


def strangest(past: DrawPast) -> float:
    now, most = past.start(), 0.0
    for seat, stage, move in past.steps:
        now.turn_to(seat, stage)
        most = max(most, strangeness(now, move))
        now.play(move)
    return most


@lru_cache(4096)
def read(book: Book, past: DrawPast, by_price: bool) -> Guess:
    """Out of the book every bet is read by its price, as the last one is if `by_price`."""
    now, left = past.start(), False
    ranges = [odds().dealt] * now.players
    afforded: Afforded | None = None
    least: Range | None = None
    raises = [n for n, (_, stage, move) in enumerate(past.steps) if _is_raise(stage, move)]
    for number, (seat, stage, move) in enumerate(past.steps):
        now.turn_to(seat, stage)
        left = left or strangeness(now, move) > 0.5
        held = ranges[seat]
        if stage == THE_DRAW:
            move, afforded = min(move, DRAW_COUNTS - 1), None
        priced = left or (by_price and number == raises[-1])
        chances = None if priced or move == FOLDS else book.chances(now, move)
        if raises and number == raises[-1] and stage == past.stage and chances is not None:
            least = least_calls(now, move, ranges)
        if stage == THE_DRAW:
            held = held * likely_draws(move, chances) @ odds().after[move]
        elif move > CALLS and chances is None:
            afforded = afford(now, move, ranges)
            held = afforded.bets
        elif move == CALLS and afforded:
            surprises = SURPRISES * _STRENGTH * (held @ afforded.calls)
            held = held * (afforded.calls + surprises + 1e-9)
        elif chances is not None:
            held, afforded = held * (chances + SURPRISES * _STRENGTH), None
        ranges[seat] = held / held.sum()
        now.play(move)
    return Guess(ranges, afforded, least)


def _is_raise(stage: int, move: int) -> bool:
    return move > CALLS and stage != THE_DRAW


def likely_draws(count: int, chances: Range | None) -> Range:
    """How often each grade draws so many cards, given the book's `chances` if it has any."""
    plain = np.equal(PLAIN_DRAWS, count)
    return np.asarray((plain if chances is None else chances) + SURPRISES * plain + SURPRISES**2)
