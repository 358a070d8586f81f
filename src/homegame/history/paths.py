"""Histories on the disk: finding them in folders and zip archives, and reading each in turn."""

import gc
import io
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from homegame.history.files import TOP_OF_A_FILE, each_hand, holds_hands, marking_duplicates
from homegame.history.formats import LOGS, SUFFIXES, others, phh
from homegame.history.text import LONGEST_LINE, read_text
from homegame.history.verdict import Replay

STANDARD_INPUT = "-"
HANDS_PER_REPORT = 256


def read_hands(path: str | os.PathLike[str], hero: str = "") -> Iterator[Replay]:
    """Replay each hand of a history file, or of all such files in a folder or a zip archive.

    A bad hand is yielded with its status and reason, and reading goes on. A hand that came
    before, in any file or format, is a "duplicate". `hero` names the player who saved a log that
    does not say so itself.
    """
    os.stat(path)
    yield from marking_duplicates(play_files(history_files(os.fspath(path)), hero), set())


def play_files(
    files: Iterable[str], hero: str, tell: Callable[[int], object] = lambda done: None
) -> Iterator[Replay]:
    """Every hand of each. Now and then `tell` hears how many bytes have been read."""
    done = 0
    for file in files:
        size = size_of(file)
        try:
            for name, stream in opened(file):
                for nth, replay in enumerate(each_hand(stream, name, hero), 1):
                    if not nth % HANDS_PER_REPORT and size and name == file:
                        tell(done + stream.tell())
                    yield replay
        except OSError as error:
            yield Replay(file, 1, status="unreadable", reason=error.strerror or str(error))
        done += size
        tell(done)


def collect_seldom() -> None:
    """For a process that does little else. Hands make many objects, and hardly any cycle."""
    gc.freeze()
    gc.set_threshold(20_000)


def size_of(file: str) -> int:
    """0 for a pipe."""
    return os.path.getsize(file) if file != STANDARD_INPUT and os.path.isfile(file) else 0


def opened(file: str) -> Generator[tuple[str, BinaryIO], None, None]:
    """A file or, if it is a zip archive of histories, each of those. It closes them."""
    name = ""
    if is_zip(file):
        from homegame.history.archives import histories_in

        for name, data in histories_in(file):
            yield f"{file}/{name}", io.BytesIO(data)
    if file == STANDARD_INPUT:
        yield file, sys.stdin.buffer
    elif not name:
        with open(file, "rb") as stream:
            yield file, stream


def is_zip(file: str) -> bool:
    return file[-4:].lower() == ".zip"


def history_files(path: str) -> list[str]:
    """A file, or the histories in and under a folder.

    Hands in a format that is not read are among them, so that they are not passed over in silence.
    So are other text files, archives and spreadsheets, if there is nothing else.
    """
    if not os.path.isdir(path):
        return [path]
    files = [file for file in sorted(Path(path).rglob("[!.]*")) if file.is_file()]
    found = list(filter(is_history, files))
    found = found or [file for file in files if file.suffix.lower() in (".txt", *others.PACKED)]
    return [os.path.join(path, file.relative_to(path)) for file in found]


def is_history(file: Path) -> bool:
    """Notes, ledgers and other data are named as some histories are, so they are looked into."""
    suffix = file.suffix.lower()
    if suffix in phh.FORMAT.suffixes:
        return True
    if suffix not in (*SUFFIXES, *others.SUFFIXES, ".zip"):
        return False
    try:
        if suffix == ".zip":
            with closing(opened(str(file))) as histories:
                return next(histories)[0] != str(file)
        with file.open("rb") as stream:
            if suffix == ".txt":
                return holds_hands(stream)
            data = stream.read(TOP_OF_A_FILE) + stream.readline(LONGEST_LINE)
    except OSError:
        return True  # whoever reads it will say why
    top, logs = next(read_text(io.BytesIO(data))), [log for log in LOGS if suffix in log.suffixes]
    return any(log.recognise(top) for log in logs) or others.find_site(top) is not None
