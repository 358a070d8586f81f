"""Reading and replaying hand histories. Real hands are used where HOMEGAME_CORPUS names them."""

import os
import random
import warnings
from collections import deque
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path

from pokerkit import HandHistory

from benchmarks.harness import Row, race
from homegame import Hand, game
from homegame.history import Record, read_bytes, record_of, write_hands
from homegame.history.memo import memos

TITLES = {"phh": "PHH", "pokerstars": "PokerStars text"}
REAL_FILES = {"GGPoker text": "ggpoker/*.txt", "PokerNow logs": "pokernow/*.csv"}


def rows() -> Iterator[Row]:
    corpus = os.environ.get("HOMEGAME_CORPUS")
    played = list(played_hands(2000))
    stars = {"one file of 2,000 generated hands": [as_file(played, "pokerstars")]}
    if corpus:
        phh = [file.read_bytes() for file in sorted(Path(corpus).glob("phh/pluribus/*.phhs"))]
        real = [file.read_bytes() for file in sorted(Path(corpus).glob("pokerstars/[ct]*/NL*"))]
        stars[f"{len(real)} small real files"] = real
    else:
        phh = [as_file(played[at : at + 500], "phh") for at in range(0, len(played), 500)]
    kind = "real" if corpus else "generated"

    # PokerKit is timed on the first file alone, to keep the run short.
    ours, theirs = race(lambda: replay_all(phh), lambda: replay_in_pokerkit(phh[0]), repeat=3)
    count = replay_all(phh)
    theirs *= count / replay_all(phh[:1])
    yield Row(f"Read and replay {kind} PHH", ours, theirs, "PokerKit", count, "hand")

    for name, files in stars.items():
        (ours,) = race(lambda files=files: replay_all(files), repeat=10)
        work = f"Read and replay PokerStars text, {name}"
        yield Row(work, ours, per=replay_all(files), unit="hand")

    if corpus:
        for name, pattern in REAL_FILES.items():
            files = [file.read_bytes() for file in sorted(Path(corpus).glob(pattern))]
            (ours,) = race(partial(replay_all, files), repeat=10)
            yield Row(f"Read and replay real {name}", ours, per=replay_all(files), unit="hand")

    for to, name in TITLES.items():
        (ours,) = race(lambda to=to: as_file(played, to), repeat=3)
        yield Row(f"Write {name}", ours, per=len(played), unit="hand")
    yield from other_games()


def other_games() -> Iterator[Row]:
    for name in ("plo8", "stud", "27-triple"):
        played = list(played_hands(500, name))
        for to, title in TITLES.items():
            file = as_file(played, to)
            read, write = race(partial(replay_all, [file]), partial(as_file, played, to), repeat=3)
            yield Row(f"Read and replay {title}, {name}", read, per=len(played), unit="hand")
            yield Row(f"Write {title}, {name}", write, per=len(played), unit="hand")


def replay_all(files: list[bytes]) -> int:
    # Each pass starts as a new process would, having seen none of these lines.
    memos.cache_clear()
    return sum(replay.status == "ok" for data in files for replay in read_bytes(data))


def replay_in_pokerkit(data: bytes) -> None:
    with warnings.catch_warnings(action="ignore"):
        for history in HandHistory.load_all(BytesIO(data)):
            deque(history, maxlen=1)


def as_file(records: list[Record], to: str) -> bytes:
    return "".join(write_hands(records, to)).encode()


def played_hands(count: int, name: str = "nlhe") -> Iterator[Record]:
    rng, rules = random.Random(1), game(name, blinds=(50, 100))
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]
    for number in range(count):
        hand = Hand(rules, [10_000] * len(names), number)
        while hand.actor is not None:
            chance = rng.random()
            if hand.drawing:
                hand.discard(hand.hole(hand.actor)[: hand.to_throw or rng.randrange(4)])
            elif chance < 0.6 and hand.can_fold:
                hand.fold()
            elif chance > 0.8 and hand.min_raise_to and hand.max_raise_to:
                hand.raise_to(min(hand.min_raise_to + rng.randrange(300), hand.max_raise_to))
            else:
                hand.check_or_call()
        yield record_of(hand, names=names, number=str(number))
