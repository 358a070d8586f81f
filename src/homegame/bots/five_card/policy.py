"""How each grade plays a turn that is not solved: by the book where that knows the bets, and else
by the price."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from homegame.bots.five_card.affording import rivals_of, showdown_shares
from homegame.bots.five_card.betting import FIRST_ROUND, THE_DRAW, Betting
from homegame.bots.five_card.book import Blend, Book
from homegame.bots.five_card.grades import DRAW_COUNTS, PLAIN_DRAWS, WEAK, Range
from homegame.bots.five_card.past import CALLS, FOLDS, DrawPast
from homegame.bots.five_card.reading import Guess, read, strangest

# Many hands beat only bluffs. Those that must call to keep bluffs from paying may be this much
# equity short of the price. Any other must have the price against half as many bluffs.
DEFENDING = 0.06
FEWER_BLUFFS = np.where(WEAK, 0.5, 1)
# Outside the book, the equity that bets for value, and that raises a bet.
VALUE_BET, VALUE_RAISE = 0.8, 0.92


class Policy(NamedTuple):
    moves: Sequence[int]
    chances: Range
    """`[move, grade]`"""


@lru_cache(4096)
def policy_at(book: Book, past: DrawPast) -> Policy:
    now = past.now()
    blend = book.blend(now)
    if now.stage == THE_DRAW:
        plain = np.eye(DRAW_COUNTS)[PLAIN_DRAWS].T
        return Policy(list(range(DRAW_COUNTS)), blend.chances if blend else plain)
    trust = (1 - strangest(past)) * blend.known if blend else 0
    booked = _by_the_book(book, past, now, blend) if blend and trust else None
    if booked and trust == 1:
        return booked
    priced = _by_the_price(now, read(book, past, now.raises > 0))
    if not booked:
        return priced
    mixed: dict[int, Range] = {}
    for share, (moves, chances) in (trust, booked), (1 - trust, priced):
        for move, row in zip(moves, chances, strict=True):
            mixed[move] = mixed.get(move, 0) + share * row
    return Policy(sorted(mixed), np.array([mixed[move] for move in sorted(mixed)]))


def _by_the_book(book: Book, past: DrawPast, now: Betting, blend: Blend) -> Policy:
    moves, chances, _ = blend
    if moves[0] == FOLDS:
        folds = np.minimum(chances[0] * now.dearness(), 1 - _must_call(book, past, now))
        chances[1] += chances[0] - folds
        chances[0] = folds
    return Policy(moves, chances)


def shares_of(now: Betting, ranges: list[Range]) -> Range:
    """Each grade's equity against those who have matched the bet, or can bet no more."""
    rivals = rivals_of(now)
    staying = [seat for seat in rivals if now.bet[seat] == now.price or not now.stack[seat]]
    return showdown_shares(now.stage, [ranges[seat] for seat in staying or rivals])


def _must_call(book: Book, past: DrawPast, now: Betting) -> Range | float:
    """The book pools many ways of reaching a spot. After some, it would fold far too much."""
    if now.callers or now.raises <= (now.stage == FIRST_ROUND):
        return 0.0
    guess = read(book, past, False)
    calls = guess.afforded.calls if guess.afforded else guess.least_calls
    return 0.0 if calls is None else calls


def _by_the_price(now: Betting, guess: Guess) -> Policy:
    shares, call, pot = shares_of(now, guess.ranges), now.to_call(), now.pot_after_call()
    calls = 1.0 * (shares * pot >= call)
    if guess.afforded and call:
        defends = np.append(guess.afforded.calls[:-1], 1)
        ranges = [*guess.ranges]
        doubted = ranges[now.raiser] * FEWER_BLUFFS
        ranges[now.raiser] = doubted / doubted.sum()
        plainly = shares_of(now, ranges) * pot >= call
        calls = np.maximum(defends * ((shares + DEFENDING) * pot >= call), plainly)
    # Where the hand goes on, a check or a call keeps the best hands, as the reading assumes.
    last_word = now.stage != FIRST_ROUND and (now.raises or now.waiting == 1 << now.turn)
    if not now.room() or not (last_word or (now.stage == FIRST_ROUND and not now.raises)):
        return Policy([FOLDS, CALLS], np.array([1 - calls, calls]))
    raises = shares > (VALUE_RAISE if now.raises else VALUE_BET)
    total = now.price + min(now.step if now.big_bet else max(3 * pot // 4, now.step), now.room())
    return Policy([FOLDS, CALLS, total], np.array([(1 - calls) * ~raises, calls * ~raises, raises]))
