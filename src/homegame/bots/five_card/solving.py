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
    from typing import Any

    from homegame.bots.abstraction.sizes import Menu
    from homegame.bots.five_card.betting import LARGEST, NO_MOVE, OVER, SEATS, THE_DRAW, Betting
    from homegame.bots.five_card.training import WIDTH, transform
    from homegame.rules.state import count_of

    # The most moves times the grades; and a range, followed by its sum.
    CHOICES, REACH = 264, 48

TINY = 1e-12


class Node:
    """Without moves the hand is over, or else the root's actor has chosen to go elsewhere."""

    claims: list[int]
    rivals: list[list[int]]
    amounts: list[list[float]]

    def __init__(self, now: Betting, moves: list[int], children: list[Node]) -> None:
        if not len(moves) == len(children) <= CHOICES // WIDTH:
            raise ValueError("a node has a child for each of up to six moves")
        self.now, self.moves, self.children, self.width = now, moves, children, len(moves)
        self.turn, self.live, self.draws = now.turn, now.live, now.stage == THE_DRAW
        self.first = moves[0] if self.draws and moves else 0  # the count of the first draw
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
    if (now.raises or count_of(now.live) > 2) and totals[LARGEST] < now.price + now.room():
        totals[LARGEST] = NO_MOVE
    moves = [total for total in totals if total != NO_MOVE]
    return Node(now, moves, [grow(after(now, move), menu) for move in moves])


class Solver:
    """`elsewhere` is what each grade of the root's actor gets by going there, and `least` is how
    often it makes the first move none the less."""

    reach: list[Any]
    learner: int
    weight: float
    judging: bool

    def __init__(self, root: Node, elsewhere: Any = None, least: Any = None) -> None:
        self.root, self.seats = root, root.now.live
        # By row and grade: regrets, and how often each move has been played.
        self.cells = self.table = np.zeros((2, root.rows, WIDTH), np.float32)
        self.draws, self.results = grades.odds().after, grades.odds().before
        if elsewhere is not None:
            self.elsewhere, self.least = elsewhere.tolist(), least.tolist()

    def hold(self, ranges: Any) -> None:
        held = np.ones((SEATS, REACH), np.float32)
        held[: len(ranges), :WIDTH] = ranges
        self.ranges = held
        for seat in range(SEATS):
            self.reach[seat] = cython.address(self.ranges[seat, 0])

    def run(self, ranges: Any, rounds: int) -> None:
        """Each range sums to 1. Afterwards the table holds the average strategy."""
        if not cython.compiled:
            values = [0.0] * WIDTH
        self.hold(ranges)
        for done in range(rounds):
            self.weight = done + 1
            for seat in range(SEATS):
                if self.seats >> seat & 1:
                    self.learner = seat
                    self.walk(self.root, 0, values)
        # A hand that never comes to a spot plays there by its regrets.
        self.table[0] = 1e6 * self.table[1] + 1e-9 * self.table[0]
        self.judging = True

    def chances(self, node: Node, row: int) -> grades.Range:
        """`[move, grade]`"""
        if not cython.compiled:
            chances = [0.0] * CHOICES
        if not 0 <= row <= self.root.rows - node.rows:
            raise ValueError("the node is not at that row")
        self.match(row, node.width, chances)
        return np.array([chances[at] for at in range(node.width * WIDTH)]).reshape(-1, WIDTH)

    def best_values(self, node: Node, row: int, ranges: Any) -> grades.Range:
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
            chances, worth, mean = [0.0] * CHOICES, [0.0] * CHOICES, [0.0] * WIDTH
        below, weight, none = row + node.width, self.weight, 0
        for slot in range(node.width):
            child, won = node.children[slot], cython.address(worth[slot * WIDTH])
            self.walk(child, below, won)
            if node.draws and child.now is not node.now:
                transform(won, cython.address(self.results[node.first + slot, 0, 0]))
            below += child.rows
        if self.judging:
            for grade in range(WIDTH):
                values[grade] = worth[grade]
                for slot in range(1, node.width):
                    values[grade] = max(values[grade], worth[slot * WIDTH + grade])
            return
        self.match(row, node.width, chances)
        for grade in range(WIDTH):
            mean[grade] = 0
        for slot in range(node.width):
            made, won = cython.address(chances[slot * WIDTH]), cython.address(worth[slot * WIDTH])
            for grade in range(WIDTH):
                mean[grade] += made[grade] * won[grade]
        for slot in range(node.width):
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
        for grade in range(0 if row or self.judging else WIDTH):
            chances[grade] = max(chances[grade], self.least[grade])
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
                if node.draws and child.now is not node.now:
                    transform(further, cython.address(self.draws[node.first + slot, 0, 0]))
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
        if not node.width and node.now.stage != OVER:
            for grade in range(WIDTH):
                values[grade] = self.elsewhere[grade] if own == node.turn else 0
            return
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
