"""Statistics and tables of the real hands in HOMEGAME_CORPUS.

`python -m benchmarks.statistics` times `homegame stats` on a million hands, and adds up the memory
of all its processes. The corpus has fewer, so it is repeated with new hand numbers and names.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path

from benchmarks.harness import Row, race
from homegame import read_hands, stats
from homegame.history.files import pieces_of, play_piece
from homegame.history.memo import memos
from homegame.history.paths import history_files
from homegame.history.statistics.all_in import shares_before_the_flop

SOURCES = {
    "PokerStars": ["pokerstars/cash", "pokerstars/tournament"],
    "GGPoker": ["ggpoker"],
    "PHH": ["phh/pluribus", "phh/online-cash"],
    "PokerNow": ["pokernow"],
}
NUMBER = re.compile(r"(?<=#)[A-Z]{0,2}\d+|(?<=\nhand = )\d+")
HANDS_PER_FILE = 500
HOMEGAME = [sys.executable, "-m", "homegame"]


def corpus(source: str) -> list[str]:
    root = os.environ.get("HOMEGAME_CORPUS") or sys.exit("set HOMEGAME_CORPUS to the real hands")
    return [file for part in SOURCES[source] for file in history_files(f"{root}/{part}")]


def rows() -> Iterator[Row]:
    if not os.environ.get("HOMEGAME_CORPUS"):
        return
    for source in SOURCES:
        files = corpus(source)
        whole, reading = race(partial(afresh, stats, files), partial(afresh, only_read, files))
        work = f"Statistics of real {source} files, reading included"
        yield Row(work, whole, reading, "only reading them", stats(files).hands, "hand")
    yield to_parquet()


def afresh(work, files: list[str]) -> None:
    """Each pass starts as a new process would, having seen none of these lines or all-ins."""
    memos.cache_clear()
    shares_before_the_flop.cache_clear()
    work(files)


def only_read(files: list[str]) -> None:
    for file in files:
        for _ in read_hands(file):
            pass


def to_parquet(hands: int = 20_000) -> Row:
    """Both commands, on one core from start to exit. pokerdf reads only tournaments."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        files = history_files(f"{os.environ['HOMEGAME_CORPUS']}/pokerstars")
        sessions = [real_hands([file]) for file in files]
        tournaments = [hands for hands in sessions if hands and "Tournament #" in hands[0][0]]
        real = [hands for hands in tournaments if len(hands) > 5 and pokerdf_reads(hands)]
        (folder / "in").mkdir()
        written = 0
        for nth in count():
            texts = [
                varied(*hand, nth, written + at) for at, hand in enumerate(real[nth % len(real)])
            ]
            text = re.sub(r"Tournament #\d+", f"Tournament #{10**9 + nth}", "".join(texts))
            (folder / "in" / f"HH{nth}.txt").write_text(text, "utf-8")
            if (written := written + len(texts)) >= hands:
                break
        ours, theirs = race(
            lambda: run([*HOMEGAME, "stats", "in", "--parquet", "ours", "--workers", "1"], folder),
            lambda: run([*POKERDF, "in"], folder, LOKY_MAX_CPU_COUNT="1"),
            repeat=1,
            clock=children_time,
        )
        from pyarrow.parquet import read_table

        theirs_hands = sum(
            len(read_table(file)["HandID"].unique()) for file in folder.glob("output/*/*.parquet")
        )
        our_hands = len(read_table(folder / "ours/hands.parquet"))
        assert our_hands == theirs_hands == written, (our_hands, theirs_hands, written)
    work = f"{written:,} tournament hands to Parquet, start to exit"
    return Row(work, ours, theirs, "pokerdf", written, "hand")


POKERDF = [sys.executable, "-c", "from pokerdf.main import main; main()", "convert"]


def pokerdf_reads(hands: list[tuple[str, list[str]]]) -> bool:
    from pokerdf.core.read_and_convert import apply_regex

    with suppress(Exception):
        return apply_regex("".join(text for text, _ in hands))["HandID"].nunique() == len(hands)
    return False


def run(command: list[str], folder: Path, **settings: str) -> None:
    subprocess.run(command, cwd=folder, env=os.environ | settings, check=True, capture_output=True)


def children_time() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def real_hands(files: list[str]) -> list[tuple[str, list[str]]]:
    """Each good hand's text, and its players other than the one who saved it."""
    found = []
    for file in files:
        with open(file, "rb") as stream:
            for piece in pieces_of(stream, file):
                replay = play_piece(piece)
                if replay.status == "ok" and replay.outline and NUMBER.search(piece[-1]):
                    record = replay.outline
                    others = [n for seat, n in enumerate(record.names) if seat != record.hero]
                    # pokerdf knows only the newer heading.
                    text = piece[-1].rstrip().replace("PokerStars Game #", "PokerStars Hand #")
                    found.append((text + "\n\n\n", others))
    return found


def varied(text: str, names: list[str], cast: int, number: int) -> str:
    """The hand under a new number, with the names of the `cast`th set of opponents."""
    text = NUMBER.sub(str(10**10 + number), text, count=1)
    for name in names:
        # Not a name that is also a word of the format's, or a part of another name.
        if len(name) > 5 and sum(name in other for other in names) == 1 and name not in WORDS:
            text = text.replace(name, f"{name}{cast}")
    return text


WORDS = "PokerStars Player button Dealer Summary"


def many_hands(source: str, casts: int) -> Iterator[str]:
    real, numbers = real_hands(corpus(source)), count()
    for nth in count():
        yield from (varied(text, names, nth % casts, next(numbers)) for text, names in real)


def measure(path: Path) -> str:
    import psutil

    began, before, peak = time.monotonic(), children_time(), 0
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen([*HOMEGAME, "stats", path, "--json"], stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
        seconds, cpu = time.monotonic() - began, children_time() - before
        output.seek(0)
        report = json.load(output)
    assert (report["duplicates"], report["left_out"]) == (0, {})
    counts = f"{report['hands']:,} | {len(report['players']):,}"
    return f"{counts} | {seconds:.1f} s | {cpu:.1f} s | {peak / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", default=["PokerStars", "GGPoker", "PHH"])
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--casts", type=int, default=50, help="how many sets of opponents")
    options = parser.parse_args()
    print("| Files | Hands | Players | By the clock | CPU | Memory |\n|---|--:|--:|--:|--:|--:|")
    for source in options.sources:
        with tempfile.TemporaryDirectory() as temporary:
            folder, whole = Path(temporary, "parts"), Path(temporary, "whole.txt")
            folder.mkdir()
            hands = islice(many_hands(source, options.casts), options.hands)
            with whole.open("w", encoding="utf-8") as file:
                while text := "".join(islice(hands, HANDS_PER_FILE)):
                    (folder / f"{file.tell():012}.txt").write_text(text, "utf-8")
                    file.write(text)
            print(f"| {source}, {HANDS_PER_FILE} hands a file | {measure(folder)} |", flush=True)
            print(f"| {source}, one file | {measure(whole)} |", flush=True)


if __name__ == "__main__":
    main()
