"""What everyone holds, by the book for as long as the bets are like its own."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from homegame.bots.five_card.affording import Afforded, afford, least_calls
from homegame.bots.five_card.betting import THE_DRAW, Betting
from homegame.bots.five_card.book import Book
from homegame.bots.five_card.grades import DRAW_COUNTS, GRADES, PLAIN_DRAWS, Range, odds
from homegame.bots.five_card.story import CALLS, FOLDS, Story

# Training knows raises of up to about this many pots, and all-ins of up to this many.
FAR, FAR_ALL_IN = 3.1, 7.1
# People do not play by the book. Any move may be made this often, mostly with good hands.
SURPRISES = 0.01
_STRENGTH = np.linspace(0.3, 1, GRADES) ** 2


class Reading(NamedTuple):
    ranges: list[Range]
    afforded: Afforded | None
    """The bet that the actor faces, if it is outside the book."""
    least_calls: Range | None
    """Or else, what must call it."""


def is_far(now: Betting, move: int) -> bool:
    """Whether this move of the actor's is a raise much larger than training knows."""
    if not _is_raise(now.stage, move) or now.big_bet:
        return False
    room = now.room()
    size = min(move - now.price, room) / (now.pot + now.to_call())
    return size > (FAR_ALL_IN if move - now.price >= room else FAR)


def left_the_book(story: Story) -> bool:
    now = story.start()
    for seat, stage, move in story.steps:
        now.turn_to(seat, stage)
        if is_far(now, move):
            return True
        now.play(move)
    return False


@lru_cache(4096)
def read(book: Book, story: Story, by_price: bool) -> Reading:
    """Out of the book every bet is read by its price, as the last one is if `by_price`."""
    now, left = story.start(), False
    ranges = [odds().dealt] * now.players
    afforded: Afforded | None = None
    least: Range | None = None
    raises = [n for n, (_, stage, move) in enumerate(story.steps) if _is_raise(stage, move)]
    for number, (seat, stage, move) in enumerate(story.steps):
        now.turn_to(seat, stage)
        left = left or is_far(now, move)
        held = ranges[seat]
        if stage == THE_DRAW:
            move, afforded = min(move, DRAW_COUNTS - 1), None
        priced = left or (by_price and number == raises[-1])
        chances = None if priced or move == FOLDS else book.chances(now, move)
        if raises and number == raises[-1] and stage == story.stage and chances is not None:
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
    return Reading(ranges, afforded, least)


def _is_raise(stage: int, move: int) -> bool:
    return move > CALLS and stage != THE_DRAW


def likely_draws(count: int, chances: Range | None) -> Range:
    """How often each grade draws so many cards, given the book's `chances` if it has any."""
    plain = np.equal(PLAIN_DRAWS, count)
    return np.asarray((plain if chances is None else chances) + SURPRISES * plain + SURPRISES**2)
