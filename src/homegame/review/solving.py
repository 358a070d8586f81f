"""One heads-up street, solved from its start with the ranges that reached it."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from homegame.review.heads_up import DETAILS, Detail, HeadsUp
from homegame.review.reading import RangeReader
from homegame.review.weights import Weights, as_range, pair_of, weights_of, without
from homegame.review.work import Work
from homegame.rules import Move
from homegame.solver import Node, Solution, Spot, TooLarge
from homegame.solver.footprint import free_memory

TARGETS = {"flop": 0.01, "turn": 0.005, "river": 0.001}
ROUGHEST = 0.03  # a solution that was stopped with more exploitability than this is not used
# The largest tree, as a `Spot.work`, and about how much of that is solved in a second.
MOST_WORK = {"flop": 150e6, "turn": 3e6, "river": 1e6}
WORK_PER_SECOND = 3e6
OUTSIDER = 1e-3  # the least weight of the reviewed hand, which the range may lack
RARE = 0.04  # of a street's deals: the solution says little about a line that fewer reach
# A share of the time that is left, so that the streets after it have some too.
TIME = {"flop": 0.8, "turn": 0.9, "river": 1.0}


class Unsolved(Exception):
    """Why a street that could be solved was not, as a clause."""


@dataclass(frozen=True, slots=True)
class SolverAnswer:
    """What the solver says of the reviewed hand at one turn."""

    moves: list[Move]
    chances: list[float]
    values: list[float]
    played: int
    equity: float
    error: float  # in chips
    off_the_line: bool  # the betting so far is not what the solver does
    cut_down: bool
    converged: bool


class SolvedStreet:
    """Follows the street's turns: ask about each in order, and then `play` it."""

    def __init__(
        self, street: HeadsUp, reader: RangeReader, work: Work, report: Callable[[float], None]
    ) -> None:
        self.reader, self.work, self.report = reader, work, report
        self.street, self.view, self.name, self.line = street, street.view, street.name, street.line
        self.at, self.reach = 0, 1.0
        self.off_the_line = self.cut_down = False
        self.solution, self.node = self.solve()

    def answer(self) -> SolverAnswer:
        if self.reach < RARE:
            self.solution, self.node = self.solve()
            self.reach, self.off_the_line = 1.0, True
        node, solution = self.node, self.solution
        row = list(map(pair_of, node.hands)).index(pair_of(self.view.hole))
        chances, values = node.strategy[row], node.move_values[row]
        # The solver's error is a mean over hands and lines. It may all lie in this line, and
        # what this hand still loses by its own mix shows how far it is from settled.
        error = 2 * solution.exploitability * self.view.pot / math.sqrt(self.reach)
        error += float(values.max() - chances @ values)
        return SolverAnswer(
            list(node.moves),
            chances.tolist(),
            values.tolist(),
            node.moves.index(self.line[self.at]),
            float(node.equity[row]),
            error,
            self.off_the_line,
            self.cut_down,
            solution.stopped not in ("time", "interrupt"),
        )

    def play(self) -> Weights | None:
        """How often each hand makes the turn's move, unless the solver seldom gets here."""
        node, move, reach = self.node, self.line[self.at], self.reach
        actor, made = node.actor or 0, node.strategy[:, node.moves.index(move)]
        chances = weights_of(dict(zip(node.hands, made, strict=True)))
        held = weights_of(node.player(actor).range)
        if self.street.seats[actor] != self.view.seat:
            held = without(held, self.view.hole)
        self.reach *= float(held @ chances) / max(float(held.sum()), 1e-30)
        self.node, self.at = node.after(move), self.at + 1
        return chances if reach >= RARE else None

    def solve(self) -> tuple[Solution, Node]:
        """From the present turn: the moves before it are forced, on the ranges that made them."""
        work, before = self.work, self.line[: self.at]
        if not (seconds := work.seconds_left * TIME[self.name]):
            work.ran_out()
            raise Unsolved(self.why_stopped())
        try:
            spot = self.largest_spot(before, seconds)
            solution = spot.solve(
                TARGETS[self.name],
                work.threads,
                time_limit=seconds if math.isfinite(seconds) else None,
                memory=work.memory,
                progress=lambda progress: self.report(progress.done),
            )
        except TooLarge:
            raise Unsolved("it needs too much memory") from None
        except ValueError:
            raise Unsolved("the solver's rules do not allow its betting") from None
        if solution.stopped == "interrupt":
            work.stopped = "interrupt"
        elif solution.stopped == "time":
            work.ran_out()
        if solution.exploitability > ROUGHEST:
            raise Unsolved(self.why_stopped())
        return solution, solution.at(before)

    def largest_spot(self, before: list[Move], seconds: float) -> Spot:
        street, memory = self.street, self.work.memory or free_memory()
        in_time = seconds * WORK_PER_SECOND if self.name == "flop" else math.inf
        for detail in DETAILS:
            try:
                spot = Spot(
                    [self.range_of(seat, detail) for seat in street.seats],
                    self.view.board,
                    self.view.pot,
                    street.stack,
                    *street.sizes(before, detail),
                    game=street.rules(),
                    played=self.line,
                    locks={tuple(before[:at]): {move: 1.0} for at, move in enumerate(before)},
                )
            except TooLarge:
                if detail is DETAILS[-1]:
                    raise
                continue
            if spot.work <= min(MOST_WORK[self.name], in_time) and spot.size <= memory:
                break
        if spot.work > 2 * in_time:
            self.work.ran_out()
            raise Unsolved(self.why_stopped())
        self.cut_down = detail.raisers < 2 and not self.view.game.limit
        return spot

    def why_stopped(self) -> str:
        return "it was stopped" if self.work.stopped == "interrupt" else "there was no time"

    def range_of(self, seat: int, detail: Detail) -> dict[tuple[int, int], float]:
        weights = self.reader.now[seat]
        weights = weights / weights.max()
        least_first = np.sort(weights)
        kept = np.searchsorted(least_first.cumsum(), detail.left_out * weights.sum())
        trimmed = np.where(weights < least_first[kept], 0.0, weights)
        if seat == self.view.seat:
            own = pair_of(self.view.hole)
            trimmed[own] = max(weights[own], OUTSIDER)
        elif not without(trimmed, self.view.hole).any():
            return as_range(weights)
        return as_range(trimmed)
