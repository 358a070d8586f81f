"""Counted hands for the page, which only adds them up. This runs in a worker process."""

import io
import time
from collections.abc import Iterator
from itertools import islice
from math import isnan

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import replace

from homegame.events.settings import Settings
from homegame.history import Record, Replay
from homegame.history.files import Piece, cut_up, play_piece, stretches_of
from homegame.history.formats.format import Log
from homegame.history.statistics.counting import POSITIONS, RATES
from homegame.history.statistics.entering import Clerk
from homegame.history.statistics.sheet import packed_hand_name, unpacked
from homegame.history.statistics.stakes import CHIPS, TOURNAMENT_CHIPS, UNNAMED_MONEY, Stakes
from homegame.server import uploads
from homegame.server.exports import labelled
from homegame.server.imports import story_in
from homegame.table.old_hands import decode_hand
from homegame.table.past import Reader
from homegame.table.text import Refused

# Of the processor's time, after which a request gets what there is. Others wait meanwhile.
SECONDS_FOR_FILES, SECONDS_FOR_A_NIGHT = 10, 1
MOST_PROBLEMS = 20
OWN_TABLES = "Of a large tournament, only the hands at your own tables are counted."
TOO_SLOW = "The rest was not read, for it takes too long here. `homegame stats` reads it all."


class CountedSeat(Struct, array_like=True):
    name: int  # among the answer's `names`
    position: int
    chances: int  # a bit for each of its `rates`, as in `times`
    times: int
    bets: int
    calls: int
    folds: int
    net: int
    adjusted: float | None
    won: bool
    cards: list[int]
    start: str  # such as "AKs"


class CountedHand(Struct):
    identity: str
    source: int  # which of the request's files it is in
    place: int  # its place there from 0, or its number at a table
    number: str
    time: str
    stakes: int
    hero: int | None
    pot: int
    made: str  # what took the main pot, if it was shown
    seats: list[CountedSeat]


class CountedStakes(Struct):
    game: str
    unit: str
    currency: str
    decimals: int
    big_blind: int


class Counted(Struct):
    hands: list[CountedHand] = []
    names: list[str] = []
    stakes: list[CountedStakes] = []
    left_out: int = 0
    problems: list[tuple[int, str]] = []  # the first few, each with its file
    next: int | None = None  # the table's hand to ask for next
    rates: tuple[str, ...] = RATES
    positions: tuple[str, ...] = POSITIONS


class Tally:
    def __init__(self, seconds: float) -> None:
        self.answer, self._clerk = Counted(), Clerk()
        self._ends = time.process_time() + seconds
        self._notes: list[tuple[int, int, str]] = []

    def is_late(self) -> bool:
        return time.process_time() > self._ends

    def check_the_time(self) -> None:
        if self.is_late():
            raise Refused(TOO_SLOW)

    def add(self, given: Replay | Record, source: int, place: int) -> None:
        if self._clerk.add(given):
            hand = given if isinstance(given, Record) else given.hand
            pots = hand.pots if hand else ()
            self._notes.append((source, place, pots[0].wins[0].hand if pots else ""))
            return
        verdict = self._clerk.sheet.left_out.pop()
        self.answer.left_out += 1
        if len(self.answer.problems) < MOST_PROBLEMS:
            self.answer.problems.append(
                (source, f"{verdict.status.capitalize()}: {verdict.reason}")
            )

    def encoded(self) -> bytes:
        sheet, answer = self._clerk.sheet, self.answer
        names: dict[str, int] = {}
        stakes: dict[Stakes, int] = {}
        rows = zip(sheet.names, sheet.seat_rows().tolist(), strict=True)
        for hand, (source, place, made) in zip(sheet.hands, self._notes, strict=True):
            seats, pot = [], 0
            for name, (*counts, cards, _, paid, won, net, adjusted) in islice(rows, hand.players):
                position, chances, times, bets, calls, folds = map(int, counts)
                pot += int(paid)
                seat = CountedSeat(
                    names.setdefault(name, len(names)),
                    *(position, chances, times, bets, calls, folds),
                    net=int(net),
                    adjusted=None if isnan(adjusted) else adjusted,
                    won=won > 0,
                    cards=[card for card in unpacked(int(cards)) if card is not None],
                    start=packed_hand_name(int(cards)) if hand.stakes.two_cards else "",
                )
                seats.append(seat)
            told = CountedHand(
                *(str(hand.identity), source, place, hand.number[:30]),
                time=hand.time.isoformat(timespec="seconds") if hand.time else "",
                stakes=stakes.setdefault(hand.stakes, len(stakes)),
                hero=hand.hero,
                pot=pot,
                made=made,
                seats=seats,
            )
            answer.hands.append(told)
        answer.names, answer.stakes = list(names), [told_stakes(each) for each in stakes]
        return encode(answer)


def told_stakes(stakes: Stakes) -> CountedStakes:
    currency = "" if stakes.unit in (CHIPS, TOURNAMENT_CHIPS, UNNAMED_MONEY) else stakes.unit
    return CountedStakes(stakes.title, stakes.unit, currency, stakes.decimals, stakes.big_blind)


def count_files(files: list[bytes]) -> bytes:
    tally = Tally(SECONDS_FOR_FILES)
    for source, data in enumerate(files):
        try:
            tally.check_the_time()
            for place, hand in enumerate(hands_in(data)):
                tally.check_the_time()
                tally.add(played(hand), source, place)
        except Refused as refused:
            tally.answer.problems.append((source, refused.reason))
    return tally.encoded()


def hands_in(data: bytes) -> Iterator[Replay | Piece]:
    """A hand's place is its place here. Only a log's have to be played to be found."""
    for _, held in uploads.unpacked(data):
        for kind, line, blocks in stretches_of(io.BytesIO(held)):
            if isinstance(kind, Log):
                yield from kind.read(blocks, "", "")
            else:
                yield from cut_up(kind, line, blocks, "")


def played(hand: Replay | Piece) -> Replay:
    return hand if isinstance(hand, Replay) else play_piece(hand)


def count_night(
    stored: list[bytes],
    then: int | None,
    reader: Reader,
    table_id: str,
    settings: Settings,
    names: dict[int, str],
    is_partial: bool = False,
) -> bytes:
    """Each hand is first cut down to what the reader may see. `then` is the hand after these."""
    tally = Tally(SECONDS_FOR_A_NIGHT)
    tally.answer.next, tally.answer.problems = then, [(0, OWN_TABLES)] * is_partial
    for hand in map(decode_hand, stored):
        if not hand.void:
            record = labelled(hand, reader, table_id, settings, names)
            tally.add(replace(record, number=str(hand.number)), 0, hand.number)
        if tally.is_late():
            tally.answer.next = hand.number + 1
            break
    return tally.encoded()


def stories_at(data: bytes, places: list[int], key: bytes) -> bytes:
    """Some of a file's hands by their places, for the replayer."""
    wanted, stories = set(places), {}
    for place, hand in enumerate(islice(hands_in(data), max(wanted) + 1)):
        if place in wanted and (record := (replay := played(hand)).record):
            stories[place] = story_in(replay, record, place + 1, key)
    if len(stories) < len(wanted):
        raise Refused("That hand is no longer in its file. Open the files again.")
    return encode(stories)
