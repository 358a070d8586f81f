"""What is in a file that was sent to the room. This runs in a worker process."""

import io
from collections.abc import Callable
from contextlib import suppress
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from homegame.history.archives import histories_in
from homegame.history.files import holds_hands
from homegame.table.text import Refused, sentence

ZIP = b"PK\x03\x04"
MOST_UNPACKED_BYTES = 40_000_000


def unpacked(
    data: bytes, is_wanted: Callable[[BinaryIO], bool] = holds_hands
) -> list[tuple[str, bytes]]:
    """A zip's files by name; or else the file itself, unnamed, whose reader will say what it is."""
    if not data.startswith(ZIP):
        return [("", data)]
    if reason := why_not_unpacked(data):
        raise Refused(f"{reason} Unpack it first.")
    try:
        return list(histories_in(io.BytesIO(data), is_wanted)) or [("", data)]
    except OSError as error:
        raise Refused(sentence(str(error))) from None


def why_not_unpacked(data: bytes) -> str:
    """Python cannot bound what the rarer kinds of compression unpack to."""
    with suppress(BadZipFile, RuntimeError, ValueError), ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if sum(member.file_size for member in members) > MOST_UNPACKED_BYTES:
            return f"This zip holds more than {MOST_UNPACKED_BYTES // 1_000_000} MB."
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            return "This zip is compressed in an unusual way."
    return ""
