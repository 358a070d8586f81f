"""Zip archives, which is how GGPoker hands out its histories."""

import zlib
from collections.abc import Iterator
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from homegame.history.formats import SUFFIXES

LARGEST = 1 << 28  # bytes, of one file in an archive, which is held in memory


def files_in(path: str) -> Iterator[tuple[str, bytes]]:
    """The name and the contents of each that may be a history. An OSError says why it stops."""
    try:
        with ZipFile(path) as archive:
            for member in sorted(archive.infolist(), key=lambda member: member.filename):
                name = PurePosixPath(member.filename)
                if name.suffix.lower() not in SUFFIXES or name.name.startswith("."):
                    continue
                if member.file_size > LARGEST:
                    raise OSError(f"{name} is over {LARGEST >> 20} MB: unpack the archive first")
                with archive.open(member) as stream:
                    data = stream.read(LARGEST)
                yield f"{path}/{name}", data
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise OSError("the zip archive is damaged, or needs a password") from None
