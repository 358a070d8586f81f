"""The review of the real hands in HOMEGAME_CORPUS.

`python -m benchmarks.review` measures how far it can be trusted. In the Pluribus hands every
player's cards are known.
"""

import argparse
import os
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from unittest.mock import patch

from benchmarks.harness import Row
from homegame import equity, read_hands
from homegame.history import Record
from homegame.history.paths import history_files
from homegame.review import SeatedHand, review_hand, review_night, solving
from homegame.review.hand import FLOP, NO_STREET, RIVER, TURN, Reviewer
from homegame.review.heads_up import STREETS
from homegame.review.work import Work

TIMED = {RIVER: 40, TURN: 20, FLOP: 3}


def records(part: str) -> Iterator[Record]:
    for file in history_files(f"{os.environ['HOMEGAME_CORPUS']}/{part}"):
        yield from (each.record for each in read_hands(file) if each.status == "ok")


def pluribus(hands: int) -> list[SeatedHand]:
    found = islice(records("phh/pluribus"), hands)
    return [SeatedHand(record, record.players.index("Pluribus")) for record in found]


def reaching(street: int, count: int) -> Iterator[SeatedHand]:
    """Heads-up pots of a home game, whose wide ranges are the slowest to solve."""
    night = records("pokernow/settings-changed.csv")
    hands = (SeatedHand(record) for record in night if record.hero is not None)
    return islice((hand for hand in hands if street in Reviewer(hand).heads_up), count)


def solve_from(hand: SeatedHand, street: int):
    return Reviewer(hand).review(street, Work(None, None, 1, None))


def rows() -> Iterator[Row]:
    if not os.environ.get("HOMEGAME_CORPUS"):
        return
    for street, count in TIMED.items():
        seconds = []
        for hand in reaching(street, count):
            start = time.process_time()
            solve_from(hand, street)
            seconds.append(time.process_time() - start)
        work = f"Review of a hand, solved from the {STREETS[street]}"
        yield Row(f"{work}: median of {len(seconds)}", statistics.median(seconds))
        yield Row(f"{work}: slowest", max(seconds))
    night, start = pluribus(200), time.process_time()
    review_night(night, time_limit=0)
    yield Row("Review of 200 hands, before any solving", time.process_time() - start)


def equities(hands: list[SeatedHand]) -> None:
    """Against the likely range, beside the equity against the cards that were really held."""
    pairs = defaultdict(list)
    for record in (hand.record for hand in hands):
        for seat in {event.seat for event in record.log if event.street} - {None}:
            for each in review_hand(record, seat, time_limit=0).decisions:
                rivals = [record.holes[held.seat] for held in each.ranges if held.seat != seat]
                real = equity([each.cards, *rivals], each.boards[0], trials=2000, threads=1, seed=0)
                pairs[min(int(each.equity * 5), 4)].append((each.equity, real.shares[0]))
    for _, found in sorted(pairs.items()):
        likely, real = map(statistics.fmean, zip(*found, strict=True))
        print(f"{len(found):5} decisions with a likely equity of {likely:.1%} had {real:.1%}")


def verdicts(hands: list[SeatedHand], street: int) -> None:
    tally, cost = Counter(), 0.0
    for hand in hands:
        review = solve_from(hand, street)
        tally.update(each.verdict for each in review.decisions)
        mistakes = [each.cost for each in review.decisions if each.verdict == "mistake"]
        cost += sum(mistakes) / review.big_blind
    print(f"{dict(tally)}; mistakes cost {100 * cost / len(hands):.1f} big blinds in 100 hands")


def errors(street: int, count: int) -> None:
    """How far a cost moves when the solver's target is ten times as fine."""
    finer, moved, undone = {name: aim / 10 for name, aim in solving.TARGETS.items()}, [], 0
    for hand in reaching(street, count):
        usual = solve_from(hand, street).decisions
        with patch.dict(solving.TARGETS, finer):
            exact = solve_from(hand, street).decisions
        for one, other in zip(usual, exact, strict=True):
            if one.basis == "solver" and one.street == street:
                moved.append(abs(one.cost - other.cost) / (one.pot + one.to_call))
                undone += one.verdict == "mistake" and other.verdict == "good"
    print(
        f"{len(moved)} decisions on the {STREETS[street]}: costs moved by"
        f" {statistics.fmean(moved):.2%} of the pot, and at most {max(moved):.2%};"
        f" {undone} mistakes became good"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--solve-from", choices=[*STREETS[1:], "none"], default="turn")
    options = parser.parse_args()
    night = pluribus(options.hands)
    equities(night)
    verdicts(
        night, {name: at for at, name in enumerate(STREETS)}.get(options.solve_from, NO_STREET)
    )
    errors(RIVER, 60)
    errors(TURN, 12)
