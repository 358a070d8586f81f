# cython: boundscheck=True, wraparound=True, binding=True
"""From a stream of bytes to the text of one hand at a time, in constant memory."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, BinaryIO

import cython

if not cython.compiled:
    PyUnicode_FindChar: Any = None

BLOCK = 1 << 16  # bytes; a larger one costs a small file more than it saves a long one
LONGEST_LINE = 1 << 18
MAX_HAND = 100_000  # characters; the longest real hands have a few thousand


def read_text(stream: BinaryIO, top: bytes = b"") -> Iterator[str]:
    """Blocks of text, with "\\n" for every line ending and plain spaces for non-breaking ones.

    `top` is what has been read of the stream already.
    """
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    decoder = None
    while block := top + stream.read(max(BLOCK - len(top), 0)):
        block, top = block + stream.readline(LONGEST_LINE), b""
        # Plain ASCII says nothing of the encoding of what follows it.
        if decoder is None and (is_utf_16(block) or not block.isascii()):
            decoder = codecs.getincrementaldecoder(encoding_of(block))("replace")
        text = decoder.decode(block) if decoder else block.decode()
        if not text.isascii():
            text = text.replace("\ufeff", "").replace("\xa0", " ")
        yield newlines.decode(text)
    yield newlines.decode("", final=True)


def is_utf_16(block: bytes) -> bool:
    return block.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or block[:2].count(0) == 1


def encoding_of(block: bytes) -> str:
    # Valid UTF-8 is never an accident, however odd the players' names look.
    with suppress(UnicodeDecodeError):
        if block.startswith(codecs.BOM_UTF8) or (not is_utf_16(block) and block.decode()):
            return "utf_8"
    from charset_normalizer import from_bytes

    # A block that was cut after a line feed may have lost the other half of it, in UTF-16.
    whole = block[:-1] if len(block) % 2 and block.endswith(b"\n") else block
    matches = from_bytes(
        whole,
        cp_isolation=["utf_16", "utf_16_le", "utf_16_be"] if is_utf_16(block) else ["cp1252"],
        threshold=100,
        steps=1,
        chunk_size=128 if is_utf_16(block) else 1,  # only the byte order is a matter of looks
        preemptive_behaviour=False,
    )
    best = matches.best()
    return "utf_8" if best is None else best.encoding


def hands_in(
    blocks: Iterable[str], find_starts: Callable[[str], Iterable[int]], sign: re.Pattern[str]
) -> Iterator[tuple[int, str]]:
    """Above the first hand is a title or, if it shows the `sign` of one, a hand with no top."""
    pieces = split_hands(blocks, find_starts)
    _, above = next(pieces)
    return chain([(1, above)], pieces) if sign.search(above) else pieces


def split_hands(
    blocks: Iterable[str], find_starts: Callable[[str], Iterable[int]]
) -> Iterator[tuple[int, str]]:
    """Cut text where hands start, and give each piece with the number of its first line.

    The first piece is whatever comes before the first hand. Of a piece that is too long to be a
    hand, only a little over `MAX_HAND` characters are kept.
    """
    line, piece, piece_lines = 1, "", 0
    for text in whole_lines(blocks):
        done = 0
        for start in find_starts(text):
            yield line, piece + text[done:start]
            line += piece_lines + count_lines(text, done, start)
            piece, piece_lines, done = "", 0, start
        piece_lines += count_lines(text, done, len(text))
        if len(piece) <= MAX_HAND:
            piece += text[done:]
    yield line, piece


def whole_lines(blocks: Iterable[str]) -> Iterator[str]:
    rest = ""
    for block in blocks:
        text = rest + block
        end = text.rfind("\n") + 1 or (len(text) if len(text) > MAX_HAND else 0)
        if end:
            yield text[:end]
        rest = text[end:]
    yield rest


def count_lines(text: str, start: int, end: int) -> int:
    """As `str.count` of line breaks, in half the time."""
    count = 0
    while start := PyUnicode_FindChar(text, "\n", start, end, 1) + 1:
        count += 1
    return count
