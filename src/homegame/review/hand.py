"""The review of one seat's decisions in one hand."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from homegame.history import Record
from homegame.review.decision import Judge
from homegame.review.heads_up import STREETS, HeadsUp, is_heads_up
from homegame.review.prizes import PrizePool
from homegame.review.reading import RangeReader
from homegame.review.results import GivenRange, HandReview, ReviewedDecision
from homegame.review.solving import SolvedStreet, Unsolved
from homegame.review.turns import Turn, turns_of
from homegame.review.weights import Weights
from homegame.review.work import Progress, Work
from homegame.solver.spot import is_holdem

FLOP, TURN, RIVER, NO_STREET = range(1, 5)
EFFORT = {FLOP: 10.0, TURN: 1.0, RIVER: 0.02}  # for the progress bar


class SeatedHand(Struct, frozen=True):
    """A hand of a night, with what `review_hand` would be told of it."""

    record: Record
    seat: int | None = None
    prizes: Sequence[float] = ()
    other_stacks: Sequence[int] = ()


def review_hand(
    record: Record,
    seat: int | None = None,
    *,
    ranges: Iterable[GivenRange] = (),
    prizes: Sequence[float] = (),
    other_stacks: Sequence[int] = (),
    flops: bool = False,
    time_limit: float | None = None,
    memory: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> HandReview:
    """Judge each decision of a seat, by default the hero's, on what it could see at the time.

    ranges        Hold'em ranges to use in place of those that would be assumed.
    prizes        A tournament's, from first place down. `other_stacks` are at its other tables.
    flops         Solve heads-up flops too, which is slow. Turns and rivers always are.
    time_limit    Seconds for solving; what is left gets an estimate. With 0, nothing is solved.
    memory        The most bytes for one solution.
    progress      Is told how far it is. If it raises KeyboardInterrupt, no more is solved.
    """
    work = Work(time_limit, memory, threads, progress)
    reviewer = Reviewer(SeatedHand(record, seat, prizes, other_stacks))
    review = reviewer.review(FLOP if flops else TURN, work, list(ranges))
    work.finish()
    return review


class Settled(NamedTuple):
    """A street that was solved to its target: what it rested on, and what came of it."""

    grounds: object
    decisions: list[ReviewedDecision]
    ranges_after: list[Weights]


class Reviewer:
    """Reviews one hand, as often as it is asked. A change of range solves no earlier street."""

    def __init__(self, hand: SeatedHand) -> None:
        record = hand.record
        seat = record.hero if hand.seat is None else hand.seat
        if not record.finished:
            raise ValueError("a hand is reviewed only once it is over")
        if seat is None:
            raise ValueError("this hand does not say whose it is: name a seat")
        if seat not in range(len(record.stacks)):
            raise ValueError(f"the seats are 0 to {len(record.stacks) - 1}, not {seat!r}")
        self.record, self.seat = record, seat
        self.settled: dict[int, Settled] = {}
        self.prizes = PrizePool(hand.prizes, hand.other_stacks, len(record.stacks))
        by_street = groupby(turns_of(record, seat), lambda turn: turn.view.street)
        self.streets = {street: list(turns) for street, turns in by_street}
        self.heads_up = {
            street: HeadsUp(turns)
            for street, turns in self.streets.items()
            if is_heads_up(turns[0].view)
        }

    def review(self, solve_from: int, work: Work, given: Sequence[GivenRange] = ()) -> HandReview:
        record = self.record
        if given and not is_holdem(record.game):
            raise ValueError("ranges are only for hold'em with one board")
        reader = (
            RangeReader(record, given, self.prizes.for_bots) if is_holdem(record.game) else None
        )
        judge = Judge(record, reader, self.prizes)
        review = HandReview(
            number=record.number,
            seat=self.seat,
            player=record.players[self.seat],
            game=record.game.title,
            currency=record.currency,
            decimals=record.decimals,
            big_blind=record.game.min_bet,
            decisions=[],
        )
        to_solve = [street for street in self.heads_up if street >= solve_from]
        for street, turns in self.streets.items():
            why_not = ""
            if reader:
                reader.begin(turns[0].view)
            if reader and street in to_solve:
                grounds = list(review.unsolved), [each for each in given if each.street <= street]
                if (known := self.settled.get(street)) and known.grounds == grounds:
                    review.decisions += known.decisions
                    reader.now = list(known.ranges_after)
                    continue
                try:
                    solved = self.solve(street, to_solve, reader, work)
                    decisions = self.follow(turns, judge, solved)
                    review.decisions += decisions
                    if not work.stopped:
                        self.settled[street] = Settled(grounds, decisions, list(reader.now))
                    continue
                except Unsolved as reason:
                    reader.now, why_not = list(reader.at_start), f": {reason}"
            decisions = self.follow(turns, judge, None)
            if street in self.heads_up:
                review.unsolved.append(STREETS[street])
                for decision in decisions:
                    decision.notes.insert(0, f"The {STREETS[street]} was not solved{why_not}.")
            review.decisions += decisions
        review.stopped = work.stopped
        return review

    def solve(
        self, street: int, to_solve: list[int], reader: RangeReader, work: Work
    ) -> SolvedStreet:
        whole = sum(EFFORT[each] for each in to_solve)
        before = sum(EFFORT[each] for each in to_solve if each < street)
        number = self.record.number
        doing = f"Solving the {STREETS[street]}" + f" of hand {number}" * bool(number)

        def report(done: float) -> None:
            work.report((before + done * EFFORT[street]) / whole, doing)

        if work.seconds_left:
            with suppress(KeyboardInterrupt):
                report(0.0)
        return SolvedStreet(self.heads_up[street], reader, work, report)

    def follow(
        self, turns: list[Turn], judge: Judge, solved: SolvedStreet | None
    ) -> list[ReviewedDecision]:
        decisions = []
        for turn in turns:
            if turn.seat == self.seat:
                decisions.append(judge.decide(turn, solved.answer() if solved else None))
                if judge.reader and (street := self.heads_up.get(turn.view.street)):
                    decisions[-1].spot = street.spot(judge.reader, turn)
            if judge.reader and turn.move.kind != "fold":
                judge.reader.see(turn, solved.play() if solved else None)
        return decisions
