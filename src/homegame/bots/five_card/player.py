"""From a seat's view to its move: by the book where that knows the bets, and else by the price."""

import random

from homegame.bots.five_card.affording import (
    afford,
    best_of,
    equities,
    equity,
    rivals_of,
    stakes_of,
)
from homegame.bots.five_card.betting import FIRST_ROUND, Betting
from homegame.bots.five_card.book import Book
from homegame.bots.five_card.grades import ABSTRACTION, GRADE, GRADES, PLAIN_DRAWS, grade_of
from homegame.bots.five_card.reading import Reading, left_the_book, read
from homegame.bots.five_card.story import CALLS, FOLDS, Story, story_of
from homegame.bots.holdem.prizes import Bends
from homegame.bots.moves import CALL, check_or_fold
from homegame.rules import Move, View

# Many hands beat only bluffs. Those that must call to keep bluffs from paying may be this much
# equity short of the price, and any other needs this much to spare.
DEFENDING, TO_SPARE = 0.06, 0.03
# Outside the book, the equity that bets for value, and that raises a bet.
VALUE_BET, VALUE_RAISE = 0.8, 0.92
# Prizes that ask less extra equity than this are left out of account.
SLIGHT = 0.01
# In pots, as the hand begins.
SHORTEST_TREE = 10


def outgrows_the_trees(view: View) -> bool:
    """Whether a heads-up hand is too short for the trained trees, or has met a huge bet."""
    story = story_of(view)
    return min(view.starting_stacks) < SHORTEST_TREE * story.pot or left_the_book(story)


def choose(view: View, book: Book, rng: random.Random, bends: Bends | None = None) -> Move:
    """`bends` are those of a tournament's prizes."""
    story, (grade, place) = story_of(view), grade_of(view)
    now = story.now()
    if view.drawing:
        # Straights and better have nothing to gain, whatever the noise of training says.
        counts = book.weights(now, 0, grade) if grade < GRADE["straight"] else []
        count = _pick(counts, rng) if counts else PLAIN_DRAWS[grade]
        return Move("discard", cards=ABSTRACTION.discards(view, count))
    if len(view.in_hand) < 2:
        return CALL

    turn = Turn(book, story, now, grade, rng.random() if place is None else place)
    move = turn.by_the_book(rng)
    if move is None:
        move = turn.by_the_price(rng)
    if bends:
        move = turn.for_prizes(move, bends[story.seat])
    if move == FOLDS:
        return check_or_fold(view)
    if move == CALLS or view.min_raise_to is None or view.max_raise_to is None:
        return CALL
    return Move("raise", min(max(move, view.min_raise_to), view.max_raise_to))


class Turn:
    """`place` is how far up its grade the hand is, from 0 to 1."""

    def __init__(self, book: Book, story: Story, now: Betting, grade: int, place: float) -> None:
        self.book, self.story, self.now, self.grade, self.place = book, story, now, grade, place
        self.in_book = not left_the_book(story)

    def by_the_book(self, rng: random.Random) -> int | None:
        # Where training has not met one pairing of marks, it may have met a neighbour.
        tries = (
            self.book.weights(self.now, rng.random(), self.grade) for _ in range(4 * self.in_book)
        )
        weights = next(filter(None, tries), None)
        if not weights:
            self.in_book = False
            return None
        if weights[0][0] == FOLDS:
            # Of a grade that is sometimes folded, the worst hands are; and fewer, to a trifle.
            folds = weights.pop(0)[1]
            share = folds / (folds + sum(weight for _, weight in weights))
            if self.place < share * self.now.dearness():
                return CALLS if self.must_defend() else FOLDS
        return _pick(weights, rng) if weights else CALLS

    def must_defend(self) -> bool:
        """The book pools many ways of reaching a spot. After some, it would fold far too much."""
        now = self.now
        if now.callers or now.raises <= (now.stage == FIRST_ROUND):
            return False
        reading = self.reading()
        calls = reading.afforded.calls if reading.afforded else reading.least_calls
        return calls is not None and bool(self.place > 1 - calls[self.grade])

    def reading(self) -> Reading:
        return read(self.book, self.story, not self.in_book and self.now.raises > 0)

    def share(self) -> float:
        """The hand's equity against those who have matched the bet, or can bet no more."""
        now, ranges = self.now, self.reading().ranges
        rivals = rivals_of(now)
        staying = [seat for seat in rivals if now.bet[seat] == now.price or not now.stack[seat]]
        return float(equity(now.stage, [ranges[seat] for seat in staying or rivals])[self.grade])

    def by_the_price(self, rng: random.Random) -> int:
        now, share, afforded = self.now, self.share(), self.reading().afforded
        call, pot = now.to_call(), now.pot_after_call()
        # Where the hand goes on, a check or a call keeps the best hands, as the reading assumes.
        last_word = now.stage != FIRST_ROUND and (now.raises or now.waiting == 1 << now.turn)
        may_raise = now.room() and (last_word or (now.stage == FIRST_ROUND and not now.raises))
        if may_raise and share > (VALUE_RAISE if now.raises else VALUE_BET):
            return now.price + (min(now.step, now.room()) if now.big_bet else 3 * pot // 4)
        if afforded:
            defends = self.grade == GRADES - 1 or rng.random() < afforded.calls[self.grade]
            share += DEFENDING if defends else -TO_SPARE
        return CALLS if share * pot >= call or not call else FOLDS

    def for_prizes(self, move: int, bends: tuple[float, ...]) -> int:
        """Give up a raise or a call that wins chips but loses prize money."""
        now = self.now
        bend = bends[now.raiser] if now.raises else max(bends[seat] for seat in rivals_of(now))
        if move > CALLS and not self.raise_pays(move, max(bends[seat] for seat in rivals_of(now))):
            move = CALLS if self.share() * now.pot_after_call() >= now.to_call() else FOLDS
        call, pot, paid = now.to_call(), now.pot_after_call(), now.paid[now.turn]
        if move != CALLS or not call:
            return move
        folded, lost, won = (_worth(x, bend) for x in (-paid, -paid - call, pot - paid - call))
        needed = (folded - lost) / (won - lost)
        return FOLDS if needed > call / pot + SLIGHT and self.share() < needed else CALLS

    def raise_pays(self, total: int, bend: float) -> bool:
        now = self.now
        (risk, call), paid, owed = stakes_of(now, total), now.paid[now.turn], now.to_call()
        if bend * (paid + risk) < 2 * SLIGHT:
            return True
        ranges, wins = self.reading().ranges, equities(now.stage)[self.grade]
        field = best_of([ranges[seat] for seat in rivals_of(now)])
        calls = field * afford(now, total, ranges).calls
        ahead, behind, share = wins @ calls, (1 - wins) @ calls, wins @ field

        def gain(bend: float) -> float:
            taken, called = now.pot - paid, now.pot - paid + call
            raising = (1 - ahead - behind) * _worth(taken, bend) + ahead * _worth(called, bend)
            calling = share * _worth(taken, bend) + (1 - share) * _worth(-paid - owed, bend)
            passive = max(calling, _worth(-paid, bend))
            return float(raising + behind * _worth(-paid - risk, bend) - passive)

        return gain(bend) > min(gain(0), 0) - 2 * SLIGHT * now.pot


def _worth(chips: int, bend: float) -> float:
    return chips / max(1 + bend * chips, 0.05)


def _pick(weights: list[tuple[int, int]], rng: random.Random) -> int:
    moves, counts = zip(*weights, strict=True)
    return int(rng.choices(moves, counts)[0])
