"""The review of a hand and of a night. These are tasks, and run in a job's process."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from msgspec import Meta, Struct

from homegame.history import Record
from homegame.review import (
    GivenRange,
    HandReview,
    NightReview,
    SeatedHand,
    review_night,
)
from homegame.review.hand import FLOP, TURN, Reviewer
from homegame.review.work import Work
from homegame.server import limits
from homegame.server.desks import Desk
from homegame.server.sealing import unseal
from homegame.table.old_hands import decode_hand
from homegame.table.past import Reader
from homegame.table.text import Refused, counted, sentence

# A night is solved for as long as it may be, less when others are waiting for theirs.
NIGHT_SECONDS, LEAST_NIGHT_SECONDS = 30.0, 6.0
SOLVING_SHARE = 0.75  # of a task's time. The rest is for the words.
NOT_YOURS = "Only a hand that you played to its end can be reviewed."
HANDS_AT_HAND = 8

# This process's latest, so that a new river range does not wait for the turn again. Each is found
# only by the hand as it was stored or sealed, so no guess at a seat's cards can be timed.
at_hand: dict[tuple[bytes, int | None, tuple[float, ...]], Reviewer] = {}


class HandQuestion(Struct, kw_only=True):
    ranges: Annotated[list[GivenRange], Meta(max_length=40)] = []
    flops: bool = False


class FileHandQuestion(HandQuestion):
    hand: bytes  # as it was sealed
    seat: int | None = None


class FileNightQuestion(Struct):
    hands: Annotated[list[tuple[bytes, int]], Meta(max_length=limits.HANDS_REVIEWED)]  # and seats


class Viewpoint(Struct):
    """Who looks back at a table's hands."""

    reader: Reader
    prizes: list[int]  # of a tournament on one table, whose hands may have been stored without

    def seated(self, stored: bytes) -> SeatedHand | None:
        """The only way from a stored hand to a review, which so has no card but his own."""
        hand = decode_hand(stored)
        record = hand.record_for(self.reader)
        if hand.void or record.hero is None:
            return None
        left = len(hand.players) + len(hand.other_stacks)
        prizes = (hand.prizes or self.prizes)[:left]
        return SeatedHand(record, record.hero, prizes, hand.other_stacks)


@contextmanager
def in_plain_words() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except ValueError as error:
        raise Refused(sentence(str(error).rstrip("."))) from None


def reviewer_of(source: bytes, hand: SeatedHand) -> Reviewer:
    key = source, hand.seat, tuple(hand.prizes)
    at_hand[key] = at_hand.pop(key) if key in at_hand else Reviewer(hand)
    if len(at_hand) > HANDS_AT_HAND:
        del at_hand[next(iter(at_hand))]
    return at_hand[key]


def of_hand(desk: Desk, source: bytes, hand: SeatedHand, question: HandQuestion) -> HandReview:
    """Until the solver is done, the job's news is all that can be said without it."""
    with in_plain_words():
        reviewer, given, first = reviewer_of(source, hand), question.ranges, None
        if not question.flops:
            first = reviewer.review(TURN, Work(0, None, 1, None), given)
        if first and not first.unsolved:
            return first
        desk.progress(0, first)
        work = Work(
            time_limit=SOLVING_SHARE * desk.seconds,
            memory=desk.memory,
            threads=1,
            progress=lambda progress: desk.progress(progress.done, first),
        )
        return reviewer.review(FLOP if question.flops else TURN, work, given)


def of_night(desk: Desk, hands: list[SeatedHand]) -> NightReview:
    with in_plain_words():
        return review_night(
            hands,
            time_limit=max(LEAST_NIGHT_SECONDS, NIGHT_SECONDS / (1 + desk.waiting)),
            memory=desk.memory,
            threads=1,
            progress=lambda progress: desk.progress(progress.done, progress.doing),
        )


def of_room_hand(
    desk: Desk, stored: bytes, viewpoint: Viewpoint, question: HandQuestion
) -> HandReview:
    if not (hand := viewpoint.seated(stored)):
        raise Refused(NOT_YOURS)
    return of_hand(desk, stored, hand, question)


def of_room_night(desk: Desk, stored: list[bytes], viewpoint: Viewpoint, most: int) -> NightReview:
    hands = [hand for each in stored[-most:] if (hand := viewpoint.seated(each))]
    if not hands:
        raise Refused("You have not played a hand to its end here.")
    night = of_night(desk, hands)
    if len(stored) > most:
        night.notes.append(f"Only your last {counted(len(hands), 'hand')} were reviewed.")
    return night


def seated_at(record: Record, seat: int | None) -> SeatedHand:
    seat = record.hero if seat is None else seat
    if seat not in range(len(record.stacks)):
        raise Refused("Choose a player who was dealt in.")
    return SeatedHand(record, seat)


def of_file_hand(desk: Desk, question: FileHandQuestion, key: bytes) -> HandReview:
    hand = seated_at(unseal(question.hand, key), question.seat)
    return of_hand(desk, question.hand, hand, question)


def of_file_night(desk: Desk, question: FileNightQuestion, key: bytes) -> NightReview:
    return of_night(desk, [seated_at(unseal(hand, key), seat) for hand, seat in question.hands])
