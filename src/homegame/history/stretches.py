# cython: boundscheck=True, wraparound=True, binding=True
"""Files get joined together, so one may hold a *stretch* in each of several formats."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

import cython

from homegame.history.formats import LOGS, REGISTRY, others
from homegame.history.formats.format import NOWHERE, Format, Log
from homegame.history.text import count_lines, whole_lines

if not cython.compiled:
    PyUnicode_FindChar: Any = None

Kind = Format | Log | str  # or else why it is not read
MOST_LEAD_IN = 200  # lines
COMMONEST = ("Seat ", "Dealt ", "*** ", "Table ", "Total ", "Board ", "Uncalled ")
QUOTES = ("'" * 3, '"' * 3)
LATE_LOG = "this is a PokerNow log or ledger, which is read only as a file of its own"


def stretches(blocks: Iterable[str]) -> Iterator[tuple[Kind, int, Iterator[str]]]:
    """Each one's kind, the number of its first line, and its blocks of text."""
    for (kind, line), parts in groupby(marked(blocks), itemgetter(0)):
        yield kind, line, map(itemgetter(1), parts)


def marked(blocks: Iterable[str]) -> Iterator[tuple[tuple[Kind, int], str]]:
    kind: Kind | None = None
    line = first_line = 1
    rest = passed = ""
    for block in whole_lines(blocks):
        if not block:
            continue
        text, done, at = rest + block, 0, 0
        line += count_lines(passed, 0, len(passed))  # only now, since most files have one block
        if kind is None:
            first = first_kind(text[: others.TOP]) or first_kind(text)
            # Text that shows no format may be a PokerStars hand that has lost its top.
            kind, at = first or (REGISTRY["pokerstars"], 0)
        lines = "\n" + text
        while change := next_change(kind, lines, at):
            following, at = change
            start = lead_in(following, text, done, at)
            yield (kind, first_line), text[done:start]
            line += count_lines(text, done, start)
            kind, first_line, done = following, line, start
        # The last lines may turn out to be the top of the next block's first hand.
        forms = [form for form in REGISTRY.values() if form is not kind]
        end = min([lead_in(form, text, done, len(text)) for form in forms])
        passed, rest = text[done:end], text[end:]
        yield (kind, first_line), passed
    yield (kind or others.NO_HAND, first_line), rest


def first_kind(text: str) -> tuple[Kind, int] | None:
    """The kind that shows first in a file, and where. It takes any title that is above it."""
    for log in LOGS:
        if log.recognise(text[: text.find("\n") + 1]):  # by its header, as nearly always
            return log, 0
    places = {name: form.recognise(text) for name, form in REGISTRY.items()}
    name = min(places, key=places.__getitem__)
    at = others.find_site(text[: places[name] + others.LONGEST_SIGN])
    at = NOWHERE if at is None else at
    for log in LOGS:
        if log.recognise(text[: min(at, places[name])]):
            return log, 0
    if at <= places[name]:
        return others.why_not_site(text, at), at
    return (REGISTRY[name], places[name]) if places[name] < len(text) else None


def next_change(kind: Kind, text: str, start: int) -> tuple[Kind, int] | None:
    """The next line from `start` on that is of another kind, in a block put after a line break."""
    own = kind.name if isinstance(kind, Format) else "log" if isinstance(kind, Log) else ""
    quotes = [0, 0]
    for found in signs_in(text, start, own):
        at = found.start(1)
        if own == "phh":  # It may quote anything, in a string of many lines.
            quotes = [
                n + text.count(mark, start, at) for n, mark in zip(quotes, QUOTES, strict=True)
            ]
            start = at
            if quotes[0] % 2 or quotes[1] % 2:
                continue
        if re.compile(others.SIGN).match(text, at):
            following: Kind = others.why_not_site(text, at)
        else:
            forms = (form for form in REGISTRY.values() if re.compile(form.sign).match(text, at))
            following = next(forms, LATE_LOG)
        if following != kind:
            return following, found.start() - 1
    return None


def signs_in(text: str, at: int, own: str) -> Iterator[re.Match[str]]:
    sign_at, in_a_log = signs_other_than(own).match, own == "log"
    while at := next_odd_line(text, at, in_a_log):
        if found := sign_at(text, at):
            yield found


def next_odd_line(text: str, at: int, in_a_log: bool) -> int:
    """Where it starts, or 0. No sign looks like a log's row, a seat, a street or an action."""
    size = len(text)
    end: int = PyUnicode_FindChar(text, "\n", at, size, 1)
    while 0 < (at := end + 1) < size:
        end, first = PyUnicode_FindChar(text, "\n", at, size, 1), text[at]
        if first == "\n" or (first == '"' and in_a_log):
            continue
        if first in "SD*TBU" and text.startswith(COMMONEST, at):
            continue
        colon = PyUnicode_FindChar(text, ":", at, min(at + 20, end - 2), 1) if end > at + 2 else -1
        if colon < 0 or text[colon + 1] != " " or text[colon + 2] not in "fcbrp":
            return at
    return 0


@cache
def signs_other_than(own: str) -> re.Pattern[str]:
    signs = [form.sign for form in REGISTRY.values() if form.name != own]
    signs += [others.SIGN] + [others.LOG_SIGN] * (own != "log")
    return re.compile(rf"[ \t]*+({'|'.join(signs)})")


def lead_in(kind: Kind, text: str, least: int, at: int) -> int:
    """Where a hand starts whose sign is in the line that starts at `at`."""
    if not isinstance(kind, Format) or kind.lead_in is None:
        return at
    start = at
    for _ in range(MOST_LEAD_IN):
        if at <= least:
            break
        above = max(text.rfind("\n", least, at - 1) + 1, least)
        found = kind.lead_in.fullmatch(text[above:at].strip())
        if not found:
            break
        start, at = above if found[0] else start, above
        if found["top"]:
            break
    return start
