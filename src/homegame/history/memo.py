# cython: boundscheck=True, wraparound=True, binding=True
"""Histories repeat themselves, so a short piece of text is read only once."""

from collections.abc import Callable
from functools import cache
from typing import Generic, TypeVar

T = TypeVar("T")
MOST_ENTRIES, LONGEST_TEXT = 20_000, 80


class Memo(dict[str, T], Generic[T]):
    """Look-ups in this take a third of the time of a call through `functools.lru_cache`."""

    def __init__(self, read: Callable[..., T], context: tuple[int, ...]) -> None:
        self.read, self.context = read, context

    def __missing__(self, text: str) -> T:
        value = self.read(text, *self.context)
        if len(self) >= MOST_ENTRIES:
            self.clear()
        if len(text) <= LONGEST_TEXT:
            self[text] = value
        return value


memos = cache(Memo)


def memo(read: Callable[..., T], *context: int) -> dict[str, T]:
    """The mapping from any text to `read(text, *context)`."""
    return memos(read, context)
