"""Zip archives, which is how GGPoker hands out its histories."""

import io
import zlib
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath
from typing import BinaryIO
from zipfile import BadZipFile, ZipFile

from homegame.history.files import holds_hands
from homegame.history.formats import SUFFIXES, others

LOOKED_INTO = (*SUFFIXES, *others.SUFFIXES)
LARGEST = 1 << 28  # bytes, of one file in an archive, which is held in memory


def histories_in(
    source: str | BinaryIO, is_wanted: Callable[[BinaryIO], bool] = holds_hands
) -> Iterator[tuple[str, bytes]]:
    """Each one's name in the archive, and its contents. An OSError says why the rest is lost."""
    try:
        with ZipFile(source) as archive:
            for member in sorted(archive.infolist(), key=lambda member: member.filename):
                name = PurePosixPath(member.filename)
                if name.suffix.lower() not in LOOKED_INTO or name.name.startswith("."):
                    continue
                if member.file_size > LARGEST:
                    raise OSError(f"{name} is over {LARGEST >> 20} MB: unpack the archive first")
                with archive.open(member) as stream:
                    data = stream.read(member.file_size)
                if is_wanted(io.BytesIO(data)):
                    yield str(name), data
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise OSError("the zip archive is damaged, or needs a password") from None
