"""The hand from the draw on, solved at the table and followed move by move.

Two players are solved from the draw, and up to four from the betting after it. A move that the
solution does not expect starts a new one, in which each of its maker's hands may instead take what
it was worth before. So he gains little by it, whatever he holds (Brown and Sandholm, 2017).
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from homegame.bots.abstraction.sizes import Menu
from homegame.bots.five_card.affording import showdown_shares
from homegame.bots.five_card.betting import FIRST_ROUND, SECOND_ROUND, THE_DRAW, Betting
from homegame.bots.five_card.book import Book
from homegame.bots.five_card.grades import DRAW_COUNTS, GRADES, WEAK, Range, odds
from homegame.bots.five_card.past import FOLDS, DrawPast, nearest_raise
from homegame.bots.five_card.policy import Policy, policy_at
from homegame.bots.five_card.reading import likely_draws, read
from homegame.bots.five_card.solving import Node, Solver, after, grow

# By the players in the hand. Nothing before the draw is solved.
MENUS = {
    2: Menu([[[]], [[0.35, 0.9], [0.7], [0.7]]], shoves=[0, 3.5]),
    3: Menu([[[]], [[0.3, 0.8], [0.6]]], shoves=[0, 2]),
    4: Menu([[[]], [[0.5], [0.6]]], shoves=[0, 1.5]),
}
LIMIT_MENUS = {count: Menu([[[]], [[1.0]] * bets]) for count, bets in {2: 4, 3: 3, 4: 2}.items()}
# Rounds of solving times rows times players: from the draw, from the betting, after a surprise.
WORK_AT_THE_DRAW, WORK_AFTER_IT, WORK_ON_A_SURPRISE = 240_000, 45_000, 16_000
FEWEST_ROUNDS, MOST_ROUNDS = 50, 300
# In moves. Only a war of raises makes a longer hand, and each of those would be solved again.
LONGEST = 45
# A move is a surprise if less than this much of its maker's range makes it.
RARE = 0.02
# This share of the range that makes the likest move is taken to make a surprising one.
PLAUSIBLE = 0.15
# The share of a rival's range that may be any hand.
ANYTHING = 0.1
# A smaller chance is only what is left of the solver's first guesses.
NOISE = 0.01


class Place(NamedTuple):
    solver: Solver
    node: Node
    row: int
    ranges: list[Range]

    def policy(self) -> Policy:
        chances = self.solver.chances(self.node, self.row)
        chances[chances < NOISE] = 0
        return Policy(self.node.moves, chances / chances.sum(axis=0))


@lru_cache(512)
def place_of(book: Book, past: DrawPast, own: int) -> Place | None:
    """Where the hand has come to in a solution for the seat `own`, if it has one."""
    if past.stage == FIRST_ROUND or len(past.steps) > LONGEST:
        return None
    if past.steps and past.steps[-1].stage != FIRST_ROUND:
        before = place_of(book, past.before(len(past.steps) - 1), own)
        if before is not None:
            place = _play(before, past.steps[-1].move, own)
            # A tree ends at one player, who in a real hand may still choose to carry the pot.
            now = place.node.now
            return place if (now.turn, now.stage) == (past.seat, past.stage) else None
    now = past.now()
    players = now.live.bit_count()
    first = not past.steps or past.steps[-1].stage != past.stage
    if not first or players not in MENUS or (players > 2 and past.stage != SECOND_ROUND):
        return None
    ranges = [_widened(held) for held in read(book, past, False).ranges]
    ranges[own] = _own_range(book, past, own)
    solver = Solver(grow(now, _menu(now)), ranges)
    if now.stage == THE_DRAW:
        return _solve(solver, WORK_AT_THE_DRAW)
    for number, (seat, stage, count) in enumerate(past.steps):
        if stage == THE_DRAW and seat != own and now.live >> seat & 1:
            _let_him_pretend(solver, book, past.before(number), count, ranges)
    return _solve(solver, WORK_AFTER_IT)


def _let_him_pretend(
    solver: Solver, book: Book, past: DrawPast, count: int, ranges: list[Range]
) -> None:
    """A weak hand may have drawn like this to bluff, if that pays more than drawing plainly."""
    now, seat, count = solver.root.now, past.seat, min(count, DRAW_COUNTS - 1)
    held = _widened(read(book, past, False).ranges[seat])
    chances = likely_draws(count, policy_at(book, past).chances[count])
    held /= held @ chances
    others = [each for at, each in enumerate(ranges) if at != seat and now.live >> at & 1]
    plainly = now.pot * odds().usually @ showdown_shares(SECOND_ROUND, others) - now.paid[seat]
    solver.offer(seat, held * chances, held * WEAK, plainly, count)


def _menu(now: Betting) -> Menu:
    return (LIMIT_MENUS if now.big_bet else MENUS)[now.live.bit_count()]


def _solve(solver: Solver, work: int) -> Place:
    root = solver.root
    rounds = work // max(root.rows * root.now.live.bit_count(), 1)
    return Place(solver, root, 0, solver.run(min(max(rounds, FEWEST_ROUNDS), MOST_ROUNDS)))


def _widened(held: Range) -> Range:
    return np.asarray((1 - ANYTHING) * held + ANYTHING * (odds().dealt + 1 / GRADES) / 2)


def _own_range(book: Book, past: DrawPast, own: int) -> Range:
    """What it really holds: a solution must not count on hands that are not there."""
    held = odds().dealt
    for number, (seat, _, move) in enumerate(past.steps):
        if seat == own:
            earlier = past.before(number)
            now, (moves, chances) = earlier.now(), policy_at(book, earlier)
            move = _as_in_a_tree(now, move)
            held = _narrowed(now, held, move, chances[_likest(now, moves, move)])
    return held


def _as_in_a_tree(now: Betting, move: int) -> int:
    return min(move, DRAW_COUNTS - 1 if now.stage == THE_DRAW else now.price + now.room())


def _likest(now: Betting, moves: Sequence[int], move: int) -> int:
    """The move's slot, or else the nearest raise's, or else the last."""
    if move in moves:
        return moves.index(move)
    nearest = nearest_raise(now, moves, move)
    return len(moves) - 1 if nearest is None else nearest


def _narrowed(now: Betting, held: Range, move: int, chances: Range) -> Range:
    held = held * (chances + 1e-6)
    if now.stage == THE_DRAW:
        held = held @ odds().after[move]
    return np.asarray(held / held.sum())


def _play(place: Place, move: int, own: int) -> Place:
    solver, node, row, ranges = place
    now = node.now
    move, held = _as_in_a_tree(now, move), ranges[now.turn]
    slot = _likest(now, node.moves, move)
    chances = place.policy().chances[slot]
    rare = now.turn != own and move != FOLDS and held @ chances < RARE
    if node.moves[slot] != move or rare:
        then = after(now, move)
        fresh = Solver(grow(then, _menu(now)), ranges)
        sure, count = PLAUSIBLE * (chances + 1e-3) * held, move * (now.stage == THE_DRAW)
        fresh.offer(now.turn, sure, _widened(held), solver.best_values(node, row, ranges), count)
        return _solve(fresh, WORK_ON_A_SURPRISE)
    row += len(node.moves) + sum(child.rows for child in node.children[:slot])
    ranges = [*ranges]
    ranges[now.turn] = _narrowed(now, held, move, chances)
    return Place(solver, node.children[slot], row, ranges)
