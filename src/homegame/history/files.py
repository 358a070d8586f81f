# cython: boundscheck=True, wraparound=True, binding=True
"""A file's contents: reading any format one hand at a time, and writing many hands."""

import io
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import BinaryIO

from homegame.history.formats import REGISTRY, format_named, others
from homegame.history.formats.format import Format, Log
from homegame.history.identity import identity
from homegame.history.record import Record
from homegame.history.stretches import Kind, stretches
from homegame.history.text import MAX_HAND, read_text
from homegame.history.verdict import Fault, Replay

# One hand's format, file, first line and text. With no format, the text is why it is not read.
Piece = tuple[str, str, int, str]
TOP_OF_A_FILE = 1 << 14  # bytes


def read_bytes(data: bytes, name: str = "", hero: str = "") -> Iterator[Replay]:
    """As `read_hands`, for the contents of a file."""
    return read_stream(io.BytesIO(data), name, hero)


def read_stream(
    stream: BinaryIO, name: str = "", hero: str = "", seen: set[int] | None = None
) -> Iterator[Replay]:
    """As `read_hands`, for an open binary file. The contents tell the format, not the name.

    Files that share one `seen` count a hand once between them.
    """
    return marking_duplicates(each_hand(stream, name, hero), set() if seen is None else seen)


def marking_duplicates(replays: Iterable[Replay], seen: set[int]) -> Iterator[Replay]:
    for replay in replays:
        if replay.outline is not None and replay.hand is not None:
            replay.identity = identity(replay.outline, replay.hand)
            if replay.status in ("ok", "unfinished"):
                # A copy that was cut off before its result does not stand in for a whole one.
                key = replay.identity if replay.status == "ok" else ~replay.identity
                replay.duplicate = key in seen or replay.identity in seen
                seen.add(key)
                if replay.duplicate and replay.status == "ok":
                    replay.blame(Fault("duplicate", "this hand came before, and counts once"))
        yield replay


def each_hand(stream: BinaryIO, name: str, hero: str) -> Iterator[Replay]:
    for kind, line, blocks in stretches_of(stream):
        if isinstance(kind, Log):
            yield from kind.read(blocks, name, hero)
        else:
            yield from map(play_piece, cut_up(kind, line, blocks, name))


def pieces_of(stream: BinaryIO, name: str) -> Iterator[Piece]:
    """A file's hands, to be played in any order and any process. A log has none that can be."""
    for kind, line, blocks in stretches_of(stream):
        if isinstance(kind, Log):
            return
        yield from cut_up(kind, line, blocks, name)


def stretches_of(stream: BinaryIO) -> Iterator[tuple[Kind, int, Iterator[str]]]:
    top = stream.read(others.TOP)
    if cause := others.why_not_text(top):
        return iter([(cause, 1, iter(()))])
    return stretches(read_text(stream, top))


def holds_hands(stream: BinaryIO) -> bool:
    """Whether it has any, in whatever format. Notes, ledgers and tournament summaries do not."""
    if others.LINE_OF_PLAY.search(stream.read(TOP_OF_A_FILE).replace(b"\0", b"")):
        return True
    stream.seek(0)
    for kind, _, blocks in stretches_of(stream):
        if isinstance(kind, Log):
            return bool(kind.suffixes)
        if isinstance(kind, str):
            return kind != others.NO_HAND
        if any(form for form, _, _, _ in cut_up(kind, 1, blocks, "")):
            return True
    return False


def why_not_read(top: bytes) -> str:
    """What a file that starts so is, if it is in a format that is not read. Otherwise ""."""
    kind, _, blocks = next(stretches_of(io.BytesIO(top)))
    if isinstance(kind, Log):
        return ""
    form, _, _, text = next(cut_up(kind, 1, blocks, ""))
    return "" if form else text


def cut_up(kind: Format | str, line: int, blocks: Iterator[str], name: str) -> Iterator[Piece]:
    if isinstance(kind, str):
        yield "", name, line, kind
        return
    first, place = next(filter(None, blocks), ""), 0
    for place, text in kind.split(chain([first], blocks)):
        if len(text) > MAX_HAND and kind.recognise(text) >= len(text):
            # It is long because nothing in it starts a hand, so its length is not the trouble.
            yield "", name, line + place - 1, others.why_no_hand(text)
        else:
            yield kind.name, name, line + place - 1, text
    if not place:
        yield "", name, line, others.why_no_hand(first)


def play_piece(piece: Piece) -> Replay:
    form, name, line, text = piece
    replay = Replay(name, line)
    try:
        if not form:
            raise Fault("unreadable", text)
        if len(text) > MAX_HAND and len(text.rstrip()) > MAX_HAND:
            raise Fault("unreadable", f"a hand has at most {MAX_HAND:,} characters")
        REGISTRY[form].read(replay, text)
    except Fault as fault:
        replay.blame(fault)
    return replay


def write_hands(records: Iterable[Record], to: str) -> Iterator[str]:
    """The text of each hand, as "phh" or "pokerstars". Joined together they are a file."""
    return format_named(to).write(records)
