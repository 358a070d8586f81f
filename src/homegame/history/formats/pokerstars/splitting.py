"""Telling PokerStars text from other text, and where each of its hands starts."""

import re
from collections.abc import Iterable, Iterator

from homegame.history.formats.pokerstars.header import LINE_OF_A_HAND, SUMMARY, TITLE
from homegame.history.text import MAX_HAND, hands_in

REST_OF_SUMMARY = re.compile(
    r"(?:\s*+(?:Total pot|\w* ?Board|Hand was|Carried|Side bet|Homegame"
    r"|Seat (?!.* in chips)).*+)*+\s*"
)
CLOCK = re.compile(r":\d\d")
NUMBERED = re.compile(r"\d{5}")


def recognise(text: str) -> int:
    """Text that no format knows is read as this one, since it may be a hand that lost its top."""
    return next(find_starts(text), len(text))


def split(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    return part_headless(hands_in(blocks, find_starts, LINE_OF_A_HAND))


def find_starts(text: str) -> Iterator[int]:
    """A hand starts at its header, even in the middle of a line that was cut off."""
    at = 0
    while clock := CLOCK.search(text, at):
        begin = text.rfind("\n", at, clock.start()) + 1 or at
        at = text.find("\n", begin) + 1 or len(text)
        line = text[begin:at]
        title = TITLE.match(line) or TITLE.search(line)
        if title:
            if ' said, "' not in line[: title.start()]:
                yield begin + title.start()
        elif "PokerStars" in line and "(" in line and NUMBERED.search(line) and ', "' not in line:
            yield begin


def part_headless(pieces: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """Cut again after a summary that is followed by a hand whose header is damaged or gone."""
    for line, text in pieces:
        done = 0
        while 0 <= (summary := text.find(SUMMARY, done)) < text.rfind("***") - len(SUMMARY):
            rest = REST_OF_SUMMARY.match(text, summary + len(SUMMARY))
            if not rest or not LINE_OF_A_HAND.search(text, rest.end()) or len(text) > MAX_HAND:
                break
            yield line, text[done : rest.end()]
            line, done = line + text.count("\n", done, rest.end()), rest.end()
        yield line, text[done:]
