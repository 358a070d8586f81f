# cython: initializedcheck=False
"""External-sampling Monte Carlo CFR in which the learner holds every grade of hand at once.

The others hold real cards and sample their moves. They cannot see the learner's, so one walk
teaches it the rarest hands as much as the commonest, and its draws are averaged rather than dealt.
"""

from __future__ import annotations

import cython
import numpy as np

from homegame.bots.five_card import grades

if not cython.compiled:
    from typing import Any

    from homegame.bots.abstraction.draw import STRAIGHT, TWO_PAIR, arrange, best_draw
    from homegame.bots.abstraction.sizes import Menu
    from homegame.bots.five_card.betting import NO_MOVE, OVER, SLOTS, THE_DRAW, Betting
    from homegame.bots.training.cfr import Decision, pick
    from homegame.deck.evaluator import strength
    from homegame.rules.shuffle import seeded_bits, shuffle

    # A row of cells has one for each grade, and then the count of the learner's visits.
    WIDTH, STRIDE, MOST_SPOTS, PLACES = grades.GRADES, 48, 300_000, 1 << 19
    # A spot is left out of the average until it has been learnt from this often.
    LEARNT = 100

# Deals without a strong hand are passed over this often, and count for that much more.
KEPT_WITH_TWO_PAIR, KEPT_WITH_LESS = 0.5, 0.3
AVERAGES_EVERY = 8
TINY = 1e-9
# Many lines lead to one spot. It learns from each as often as the hand takes it, plus this.
CURIOSITY = 0.01


class RangeTrainer:
    """`table[grade, column]` holds a move's regret, and how often it has been played."""

    rng: int
    learner: int
    luck: float
    weight: float
    averaging: float
    pack: list[int]
    dealt: list[int]  # each seat's grade
    drawn: list[list[int]]  # its strength after drawing 0 to 3 cards
    grade_of: list[int]  # by strength
    place_of: list[float]
    draw_grades: list[int]

    def __init__(self, tables: list[Betting], menu: Menu, seed: int = 0) -> None:
        if menu is None or not tables or grades.GRADES != WIDTH:
            raise ValueError("a trainer needs tables, a menu, and the grades that it was built for")
        self.tables, self.menu, self.seed, self.rounds = tables, menu, seed, 0
        self.walk, self.width = self, tables[0].width()
        cells = np.zeros((2, MOST_SPOTS * self.width, STRIDE), np.float32)
        self.cells, self.table = cells, cells.transpose(2, 1, 0)
        self.index = np.zeros((PLACES, 2), np.int64)
        self.spots: list[int] = []
        self.lines: list[Betting] = []
        dealt, after, before, usually = grades.odds()
        # By the count drawn: values go back across the draw, and reach goes forward.
        self.results = before
        self.sources = np.minimum(dealt[:, None] * after / (dealt @ usually + TINY), 1)
        for value in range(1, 7463):
            self.grade_of[value], self.place_of[value] = grades.made_grade(value)
        self.draw_grades = list(grades.DRAW_GRADES)

    def decisions(self) -> list[Decision]:
        return [(spot, n * self.width, self.width, WIDTH) for n, spot in enumerate(self.spots)]

    def restore(self, decisions: list[Decision]) -> None:
        for decision in decisions:
            self.column_of(decision[0])

    def column_of(self, spot: int) -> int:
        place = spot % (PLACES - 1)
        while self.index[place, 0] != spot:
            if not self.index[place, 0]:
                if len(self.spots) == MOST_SPOTS:
                    raise MemoryError("this game has more spots than the trainer has room for")
                self.index[place, 0], self.index[place, 1] = spot, len(self.spots) * self.width
                self.spots.append(spot)
            else:
                place = (place + 7919) % PLACES
        column: int = self.index[place, 1]
        return column

    def chance(self) -> float:
        return (seeded_bits(cython.address(self.rng)) + 0.5) / 65536

    def run_round(self, walks: int) -> None:
        """A round depends only on the seed and the rounds before, and round t counts t times."""
        if not cython.compiled:
            values, reach = [0.0] * WIDTH, [0.0] * WIDTH
        for grade in range(WIDTH):
            reach[grade] = 1
        self.rounds += 1
        self.rng = int(np.random.SeedSequence([self.seed, self.rounds]).generate_state(1, "u8")[0])
        for walk in range(walks):
            table = self.tables[int(self.chance() * len(self.tables))]
            self.learner, self.luck = int(self.chance() * table.players), self.chance()
            weight = self.deal(table.players)
            self.weight = self.rounds * weight / table.first_pot
            self.averaging = 0 if walk % AVERAGES_EVERY else weight * self.rounds**2 / 1000.0
            self.line(0).copy_from(table)
            self.value(0, reach, values)

    def deal(self, players: int) -> float:
        """Return how many deals this one stands for. Each seat draws from a pack of its own."""
        if not cython.compiled:
            cards, kept = [0] * 5, [0] * 5
        for card in range(52):
            self.pack[card] = card
        while True:
            shuffle(self.pack, 0, 5 * players, 52, True, cython.address(self.rng))
            best = 0
            for seat in range(players):
                for at in range(5):
                    cards[at] = self.pack[5 * seat + at]
                self.drawn[seat][0] = strength(cards, 5)
                best = max(best, self.drawn[seat][0] * (seat != self.learner))
            share = (
                1.0
                if best >= STRAIGHT
                else KEPT_WITH_TWO_PAIR
                if best >= TWO_PAIR
                else KEPT_WITH_LESS
            )
            if self.chance() < share:
                break
        for seat in range(players):
            for at in range(5):
                cards[at] = self.pack[5 * seat + at]
            made = self.grade_of[self.drawn[seat][0]]
            self.dealt[seat] = max(made, self.draw_grades[best_draw(cards) >> 3])
            for count in range(1, 4):
                arrange(cards, count, kept)
                self.replace(cards, kept, count)
                self.drawn[seat][count] = strength(kept, 5)
        return 1 / share

    def replace(self, cards: list[int], kept: list[int], count: int) -> None:
        at = 0
        while at < count:
            card, is_new = seeded_bits(cython.address(self.rng)) * 52 >> 16, True
            for other in range(5):
                is_new = is_new and card != cards[other] and card != kept[other]
            if is_new:
                kept[at] = card
                at += 1

    def line(self, depth: int) -> Betting:
        if depth == len(self.lines):
            self.lines.append(Betting())
        return self.lines[depth]

    def value(self, depth: int, reach: list[float], values: Any) -> None:
        """What each grade wins from here. `reach` is how often its own choices lead this way."""
        if not cython.compiled:
            totals, chances = [0] * SLOTS, [0.0] * SLOTS
        now, column = self.lines[depth], 0
        while now.stage != OVER and now.live >> self.learner & 1:
            now.fill(self.menu, totals)
            column, seat = self.column_of(now.spot(self.luck)), now.turn
            if seat == self.learner:
                break
            if self.averaging and self.cells[0, column, WIDTH] >= LEARNT:
                self.add_to_average(column, totals)
            grade = (
                self.dealt[seat]
                if now.drew[seat] < 0
                else self.grade_of[self.drawn[seat][now.drew[seat]]]
            )
            total, last = 0.0, 0
            for slot in range(self.width):
                chances[slot] = 0
                if totals[slot] != NO_MOVE:
                    chances[slot] = max(self.cells[0, column + slot, grade], TINY)
                    total, last = total + chances[slot], slot
            now.play(totals[pick(chances, last + 1, self.chance() * total)])
            now.pass_turn()
        if now.stage != OVER and now.live >> self.learner & 1:
            self.learn(depth, column, totals, reach, values)
        else:
            self.settle(now, values)

    def match_regrets(self, column: int, totals: list[int], chances: list[float]) -> None:
        """`chances` runs slot by slot, and in each grade by grade."""
        if not cython.compiled:
            sums = [0.0] * WIDTH
        for grade in range(WIDTH):
            sums[grade] = 0
        for slot in range(self.width):
            if totals[slot] != NO_MOVE:
                regrets, least = cython.address(self.cells[0, column + slot, 0]), TINY
                for grade in range(WIDTH):
                    chances[slot * WIDTH + grade] = max(regrets[grade], least)
                    sums[grade] += chances[slot * WIDTH + grade]
        for slot in range(self.width):
            if totals[slot] != NO_MOVE:
                for grade in range(WIDTH):
                    chances[slot * WIDTH + grade] /= sums[grade]

    def add_to_average(self, column: int, totals: list[int]) -> None:
        if not cython.compiled:
            chances = [0.0] * (SLOTS * WIDTH)
        self.match_regrets(column, totals, chances)
        for slot in range(self.width):
            if totals[slot] != NO_MOVE:
                played, weight = cython.address(self.cells[1, column + slot, 0]), self.averaging
                for grade in range(WIDTH):
                    played[grade] += weight * chances[slot * WIDTH + grade]

    def learn(
        self, depth: int, column: int, totals: list[int], reach: list[float], values: list[float]
    ) -> None:
        if not cython.compiled:
            further = [0.0] * WIDTH
            chances, worth, mean = [0.0] * (SLOTS * WIDTH), [0.0] * (SLOTS * WIDTH), [0.0] * WIDTH
        now, then, curiosity = self.lines[depth], self.line(depth + 1), CURIOSITY
        self.match_regrets(column, totals, chances)
        for grade in range(WIDTH):
            mean[grade] = 0
        for slot in range(self.width):
            if totals[slot] != NO_MOVE:
                then.copy_from(now)
                then.play(totals[slot])
                then.pass_turn()
                for grade in range(WIDTH):
                    further[grade] = reach[grade] * chances[slot * WIDTH + grade]
                if now.stage == THE_DRAW:
                    transform(further, cython.address(self.sources[slot, 0, 0]))
                self.value(depth + 1, further, cython.address(worth[slot * WIDTH]))
                if now.stage == THE_DRAW:
                    transform(
                        cython.address(worth[slot * WIDTH]),
                        cython.address(self.results[slot, 0, 0]),
                    )
                for grade in range(WIDTH):
                    mean[grade] += chances[slot * WIDTH + grade] * worth[slot * WIDTH + grade]
        for slot in range(self.width):
            if totals[slot] != NO_MOVE:
                regrets, weight = cython.address(self.cells[0, column + slot, 0]), self.weight
                for grade in range(WIDTH):
                    gain = worth[slot * WIDTH + grade] - mean[grade]
                    regrets[grade] += weight * (reach[grade] + curiosity) * gain
        self.cells[0, column, WIDTH] += 1
        for grade in range(WIDTH):
            values[grade] = mean[grade]

    def settle(self, now: Betting, values: list[float]) -> None:
        if not cython.compiled:
            amounts, rivals = [0.0] * 9, [0] * 9
        won: float = -now.paid[self.learner]
        for grade in range(WIDTH):
            values[grade] = won
        for claim in range(now.claims(self.learner, amounts, rivals)):
            best = 0
            for seat in range(now.players):
                if rivals[claim] >> seat & 1:
                    best = max(best, self.drawn[seat][now.drew[seat]])
            won, beaten = amounts[claim], self.grade_of[best] if best else -1
            for grade in range(beaten + 1, WIDTH):
                values[grade] += won
            if best:
                values[beaten] += won * (1 - self.place_of[best])


def transform(row: Any, matrix: Any) -> None:
    """Multiply a row by a matrix, in place."""
    if not cython.compiled:
        sums = [0.0] * WIDTH
    for grade in range(WIDTH):
        sums[grade] = 0
    for source in range(WIDTH):
        for grade in range(WIDTH):
            sums[grade] += row[source] * matrix[source * WIDTH + grade]
    for grade in range(WIDTH):
        row[grade] = sums[grade]
