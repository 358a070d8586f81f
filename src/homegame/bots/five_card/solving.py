# cython: initializedcheck=False
"""The rest of a hand of draw as a tree, solved for everyone's range at once by linear CFR+.

Card removal is ignored, so a showdown is a product of running sums. Every draw leads to the same
betting, so nodes are shared, and a decision is known by its *row* in the table of regrets.
"""

from __future__ import annotations

import cython
import numpy as np

from homegame.bots.five_card import grades

if not cython.compiled:
    from collections.abc import Sequence
    from typing import Any

    from homegame.bots.abstraction.sizes import Menu
    from homegame.bots.five_card.betting import LARGEST, NO_MOVE, OVER, SEATS, THE_DRAW, Betting
    from homegame.bots.five_card.training import WIDTH, transform
    from homegame.rules.state import count_of

    # The most moves times the grades; and a range, followed by its sum.
    CHOICES, REACH = 264, 48

TINY = 1e-12


class Node:
    claims: list[int]
    rivals: list[list[int]]
    amounts: list[list[float]]

    def __init__(self, now: Betting, moves: Sequence[int], children: Sequence[Node]) -> None:
        if not len(moves) == len(children) <= CHOICES // WIDTH:
            raise ValueError("a node has a child for each of up to six moves")
        self.now, self.moves, self.children = now, tuple(moves), tuple(children)
        self.width = len(moves)
        self.turn, self.live, self.draws = now.turn, now.live, now.stage == THE_DRAW
        self.rows: int = self.width + sum([child.rows for child in children])
        for seat in range(self.now.players if now.stage == OVER else 0):
            self.claims[seat] = self.now.claims(seat, self.amounts[seat], self.rivals[seat])


def after(now: Betting, move: int) -> Betting:
    then = Betting()
    then.copy_from(now)
    then.play(move)
    then.pass_turn()
    return then


def grow(now: Betting, menu: Menu) -> Node:
    if now.stage == OVER:
        return Node(now, [], [])
    totals = now.totals(menu)
    if now.stage == THE_DRAW:
        return Node(now, totals[:4], [grow(after(now, 0), menu)] * 4)
    # Three pots is only an opening bet, between two players. Any other largest bet is all-in.
    if (now.raises or count_of(now.live) > 2) and totals[LARGEST] != now.price + now.room():
        totals[LARGEST] = NO_MOVE
    moves = [total for total in totals if total != NO_MOVE]
    return Node(now, moves, [grow(after(now, move), menu) for move in moves])


class Solver:
    """A player may be given the choice of coming to the root or taking a stated value instead. The
    solution then holds each of his hands to that value where it can."""

    reach: list[Any]
    counts: list[int]
    learner: int
    weight: float
    judging: bool

    def __init__(self, root: Node, ranges: list[grades.Range]) -> None:
        """Each range sums to 1."""
        self.root, self.seats, self.choosers = root, root.now.live, 0
        # By row and grade: regrets, and how often each move has been played. After the tree's
        # rows each seat has two, for coming and for staying away.
        self.cells = self.table = np.zeros((2, root.rows + 2 * SEATS, WIDTH), np.float32)
        self.draws, self.results = grades.odds().after, grades.odds().before
        self.choices = self.offered = np.zeros((SEATS, 3, WIDTH), np.float32)
        self.hold(ranges)

    def hold(self, ranges: list[grades.Range]) -> None:
        self.ranges = self.held = np.ones((SEATS, REACH), np.float32)
        self.held[: len(ranges), :WIDTH] = ranges
        for seat in range(SEATS):
            self.reach[seat] = cython.address(self.ranges[seat, 0])

    def offer(self, seat: int, sure: Any, free: Any, elsewhere: Any, count: int = 0) -> None:
        """The `sure` hands come, and the `free` ones choose. Those that come draw `count` cards."""
        if not (0 <= seat < SEATS and 0 <= count < grades.DRAW_COUNTS):
            raise ValueError("there is no such seat or draw")
        self.offered[seat] = sure, free, elsewhere
        self.counts[seat], self.choosers = count, self.choosers | 1 << seat
        self.arrive(seat)

    def run(self, rounds: int) -> list[grades.Range]:
        """Return the ranges at the root. Afterwards the table holds the average strategy."""
        if not cython.compiled:
            values = [0.0] * WIDTH
        for done in range(rounds):
            self.weight = done + 1
            for seat in range(SEATS):
                if self.seats >> seat & 1:
                    self.learner = seat
                    self.walk(self.root, 0, values)
                    if self.choosers >> seat & 1:
                        self.reconsider(seat, values)
        came = self.table[1, self.root.rows :: 2]
        ranges = np.where(came.any(axis=1, keepdims=True), came, self.held[:, :WIDTH])
        # A hand that never comes to a spot plays there by its regrets.
        self.table[0] = 1e6 * self.table[1] + 1e-9 * self.table[0]
        self.judging = True
        return list(ranges / ranges.sum(axis=1, keepdims=True))[: self.root.now.players]

    def reconsider(self, seat: int, values: list[float]) -> None:
        if not cython.compiled:
            worth = [0.0] * CHOICES
        others = self.chance_of(self.seats & ~(1 << seat))
        for grade in range(WIDTH):
            worth[grade], worth[WIDTH + grade] = (
                values[grade],
                others * self.choices[seat, 2, grade],
            )
        if self.counts[seat]:
            transform(worth, cython.address(self.results[self.counts[seat], 0, 0]))
        self.regret(self.root.rows + 2 * seat, 2, worth, values)
        self.arrive(seat)

    def arrive(self, seat: int) -> None:
        if not cython.compiled:
            chances = [0.0] * CHOICES
        row, reach = self.root.rows + 2 * seat, self.reach[seat]
        self.match(row, 2, chances)
        for grade in range(WIDTH):
            # The free hands stay away until they have seen a reason to come.
            comes = chances[grade] if self.cells[0, row, grade] else 0
            reach[grade] = self.choices[seat, 0, grade] + self.choices[seat, 1, grade] * comes
        if self.counts[seat]:
            transform(reach, cython.address(self.draws[self.counts[seat], 0, 0]))
        reach[WIDTH] = 0
        for grade in range(WIDTH):
            reach[WIDTH] += reach[grade]
            self.cells[1, row, grade] += self.weight * self.weight * reach[grade]

    def chances(self, node: Node, row: int) -> grades.Range:
        """`[move, grade]`"""
        if not cython.compiled:
            chances = [0.0] * CHOICES
        if not 0 <= row <= self.root.rows - node.rows:
            raise ValueError("the node is not at that row")
        self.match(row, node.width, chances)
        return np.array([chances[at] for at in range(node.width * WIDTH)]).reshape(-1, WIDTH)

    def best_values(self, node: Node, row: int, ranges: list[grades.Range]) -> grades.Range:
        """The most that each grade of the node's actor can win from the others' strategies."""
        if not cython.compiled:
            values = [0.0] * WIDTH
        if not 0 <= row <= self.root.rows - node.rows:
            raise ValueError("the node is not at that row")
        self.hold(ranges)
        self.learner = node.turn
        self.walk(node, row, values)
        return np.array([values[grade] for grade in range(WIDTH)])

    def match(self, row: int, width: int, chances: list[float]) -> None:
        """Unlike the trainer's, these regrets are never below 0 and every slot is a move."""
        if not cython.compiled:
            sums = [0.0] * WIDTH
        count, one, tiny = width, 1, TINY
        for grade in range(WIDTH):
            sums[grade] = 0
        for slot in range(width):
            regrets = cython.address(self.cells[0, row + slot, 0])
            for grade in range(WIDTH):
                sums[grade] += regrets[grade]
        for grade in range(WIDTH):
            sums[grade] = one / (sums[grade] + count * tiny)
        for slot in range(width):
            regrets = cython.address(self.cells[0, row + slot, 0])
            made = cython.address(chances[slot * WIDTH])
            for grade in range(WIDTH):
                made[grade] = (regrets[grade] + tiny) * sums[grade]

    def walk(self, node: Node, row: int, values: Any) -> None:
        """What each of the learner's grades wins from here, times the others' chance of coming."""
        if not node.width or not node.live >> self.learner & 1:
            self.settle(node, values)
        elif node.turn == self.learner:
            self.choose(node, row, values)
        else:
            self.watch(node, row, values)

    def choose(self, node: Node, row: int, values: list[float]) -> None:
        if not cython.compiled:
            worth = [0.0] * CHOICES
        below = row + node.width
        for slot in range(node.width):
            child, won = node.children[slot], cython.address(worth[slot * WIDTH])
            self.walk(child, below, won)
            if node.draws:
                transform(won, cython.address(self.results[slot, 0, 0]))
            below += child.rows
        if self.judging:
            for grade in range(WIDTH):
                values[grade] = worth[grade]
                for slot in range(1, node.width):
                    values[grade] = max(values[grade], worth[slot * WIDTH + grade])
        else:
            self.regret(row, node.width, worth, values)

    def regret(self, row: int, width: int, worth: list[float], values: list[float]) -> None:
        """Learn from what each move was worth, and give the `values` of the moves as they were."""
        if not cython.compiled:
            chances, mean = [0.0] * CHOICES, [0.0] * WIDTH
        weight, none = self.weight, 0
        self.match(row, width, chances)
        for grade in range(WIDTH):
            mean[grade] = 0
        for slot in range(width):
            made, won = cython.address(chances[slot * WIDTH]), cython.address(worth[slot * WIDTH])
            for grade in range(WIDTH):
                mean[grade] += made[grade] * won[grade]
        for slot in range(width):
            regrets = cython.address(self.cells[0, row + slot, 0])
            won = cython.address(worth[slot * WIDTH])
            for grade in range(WIDTH):
                gain = regrets[grade] + weight * (won[grade] - mean[grade])
                regrets[grade] = gain if gain > none else none
        for grade in range(WIDTH):
            values[grade] = mean[grade]

    def watch(self, node: Node, row: int, values: list[float]) -> None:
        if not cython.compiled:
            chances, further, lanes = [0.0] * CHOICES, [0.0] * REACH, [0.0] * 4
            worth, sums = [0.0] * WIDTH, [0.0] * WIDTH
        self.match(row, node.width, chances)
        reach, below = self.reach[node.turn], row + node.width
        weight, none, tiny = 0 if self.judging else self.weight * self.weight, 0, TINY
        for grade in range(WIDTH):
            sums[grade] = 0
        self.reach[node.turn] = further
        for slot in range(node.width):
            child, played = node.children[slot], cython.address(self.cells[1, row + slot, 0])
            made = cython.address(chances[slot * WIDTH])
            for grade in range(WIDTH):
                # Numbers too small for a float's full precision are slow on some processors.
                share = reach[grade] * made[grade]
                further[grade] = share if share > tiny else none
                played[grade] += weight * further[grade]
            for lane in range(4):
                lanes[lane] = 0
            for grade in range(WIDTH // 4):
                for lane in range(4):
                    lanes[lane] += further[4 * grade + lane]
            further[WIDTH] = lanes[0] + lanes[1] + lanes[2] + lanes[3]
            if further[WIDTH]:
                if node.draws:
                    transform(further, cython.address(self.draws[slot, 0, 0]))
                self.walk(child, below, worth)
                for grade in range(WIDTH):
                    sums[grade] += worth[grade]
            below += child.rows
        self.reach[node.turn] = reach
        for grade in range(WIDTH):
            values[grade] = sums[grade]

    def settle(self, node: Node, values: list[float]) -> None:
        if not cython.compiled:
            shares, beaten = [0.0] * WIDTH, [0.0] * WIDTH
        own, half = self.learner, 0.5
        amount = -node.now.paid[own] * self.chance_of(self.seats & ~(1 << own))
        for grade in range(WIDTH):
            values[grade] = amount
        for claim in range(node.claims[own]):
            rivals = node.rivals[own][claim]
            amount = node.amounts[own][claim] * self.chance_of(self.seats & ~rivals & ~(1 << own))
            for grade in range(WIDTH):
                shares[grade] = amount
            for seat in range(node.now.players if rivals else 0):
                if rivals >> seat & 1:
                    reach, below = self.reach[seat], 0
                    for grade in range(WIDTH):
                        beaten[grade] = below
                        below += reach[grade]
                    for grade in range(WIDTH):
                        shares[grade] *= beaten[grade] + half * reach[grade]
            for grade in range(WIDTH):
                values[grade] += shares[grade]

    def chance_of(self, seats: int) -> float:
        """That these all play so as to come here."""
        chance, seat = 1.0, 0
        while seats >> seat:
            if seats >> seat & 1:
                chance *= self.reach[seat][WIDTH]
            seat += 1
        return chance
