"""What the commands for hand histories share: reading files, folders and standard input."""

import os
import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from homegame.cli.output import fail, printable
from homegame.cli.progress import progress_bar

if TYPE_CHECKING:
    from homegame.history import Replay

PROBLEMS_SHOWN = 10

Paths = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PATH...", help="History files, folders or zips of them, or - for standard input."
    ),
]
Hero = Annotated[
    str,
    typer.Option(metavar="NAME", help="Who saved a PokerNow log, if the log does not show that."),
]


def find_files(paths: list[str] | None) -> list[str]:
    from homegame.history.paths import history_files

    if not paths and sys.stdin.isatty():
        fail("name a hand history file or a folder, or pipe one in")
    files = []
    for path in paths or ["-"]:
        if path != "-" and not os.path.exists(path):
            fail(f"there is no file or folder {path}")
        files += history_files(path) or fail(
            f"{path} holds no .phh, .phhs or .txt file, and no PokerNow log"
        )
    return files


def read_files(files: list[str], prints_hands: bool, hero: str = "") -> Iterator["Replay"]:
    """Each hand of each file, with a progress bar where a person is waiting for a long job."""
    from homegame.history.files import marking_duplicates
    from homegame.history.paths import collect_seldom, play_files, size_of

    collect_seldom()
    size = sum(map(size_of, files)) or 1
    with progress_bar("Replaying", hidden=prints_hands and sys.stdout.isatty()) as show:
        replays = play_files(files, hero, lambda done: show(done / size))
        for replay in marking_duplicates(replays, set()):
            if replay.notice:
                print(printable(f"{replay.file}: {replay.notice}"), file=sys.stderr)
            yield replay


def problem(replay: "Replay") -> str:
    hand = f" hand {replay.number}" if replay.number else ""
    return printable(f"{replay.file}{hand}: {replay.status}: {replay.reason}")


def print_problems(first: Sequence["Replay"], total: int) -> None:
    """The first few of the hands that were left out."""
    for replay in first[:PROBLEMS_SHOWN]:
        print(problem(replay), file=sys.stderr)
    if (more := total - PROBLEMS_SHOWN) > 0:
        print(f"...and {more:,} more, which `homegame replay` lists", file=sys.stderr)


def counted_once(duplicates: int) -> str:
    copies = "duplicate was" if duplicates == 1 else "duplicates were"
    return f"{duplicates:,} {copies} skipped: a hand counts once, however often it is given."
