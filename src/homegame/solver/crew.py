"""Shares out the next street's cards among threads, without the GIL. Member 0 leads."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    C: Any = None  # stands in for what only C has
    PyThread_acquire_lock = PyThread_allocate_lock = PyThread_free_lock = C
    PyThread_release_lock = NOWAIT_LOCK = WAIT_LOCK = C
    MOST_CARDS = TRIES = 0  # the figures are in the .pxd


class Crew:
    if not cython.compiled:
        calls: Any
        reports: Any
        firsts: Any  # each member's next card
        ends: Any

    def __init__(self, size: int) -> None:
        self.claiming = _held_lock()
        PyThread_release_lock(self.claiming)
        self.size, self.is_dismissed = min(size, MOST_CARDS), False
        for member in range(1, self.size):
            self.calls[member], self.reports[member] = _held_lock(), _held_lock()

    def __dealloc__(self) -> None:
        if self.claiming:
            PyThread_free_lock(self.claiming)
        for member in range(1, self.size):
            if self.reports[member]:
                PyThread_free_lock(self.calls[member])
                PyThread_free_lock(self.reports[member])

    def dismiss(self) -> None:
        if not self.is_dismissed:
            self.is_dismissed = True
            self.call(0)

    def call(self, cards: int) -> None:
        """A member gets the same cards each time, so their numbers stay in its core's cache."""
        for member in range(self.size):
            self.firsts[member] = cards * member // self.size
            self.ends[member] = cards * (member + 1) // self.size
        for member in range(1, self.size):
            PyThread_release_lock(self.calls[member])

    def is_called(self, member: int) -> bool:
        _acquire(self.calls[member])
        return not self.is_dismissed

    def claim(self, member: int) -> int:
        """The member's next card, or else the last of whoever has most left, or else -1."""
        _acquire(self.claiming)
        card, slowest = -1, member
        if self.firsts[member] < self.ends[member]:
            card = self.firsts[member]
            self.firsts[member] += 1
        else:
            for other in range(self.size):
                if (
                    self.ends[other] - self.firsts[other]
                    > self.ends[slowest] - self.firsts[slowest]
                ):
                    slowest = other
            if slowest != member:
                self.ends[slowest] -= 1
                card = self.ends[slowest]
        PyThread_release_lock(self.claiming)
        return card

    def report(self, member: int) -> None:
        PyThread_release_lock(self.reports[member])

    def wait_for(self, member: int) -> None:
        _acquire(self.reports[member])


def _held_lock() -> Any:
    lock = PyThread_allocate_lock()
    if not lock:
        raise MemoryError
    PyThread_acquire_lock(lock, WAIT_LOCK)
    return lock


def _acquire(lock: Any) -> None:
    """Most waits are shorter than it takes to wake a thread, so it first tries without sleeping."""
    for _ in range(TRIES):
        if PyThread_acquire_lock(lock, NOWAIT_LOCK):
            return
    PyThread_acquire_lock(lock, WAIT_LOCK)
