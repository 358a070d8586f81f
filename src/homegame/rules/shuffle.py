"""An unbiased shuffle, from a seed or from the system's secure randomness."""

from __future__ import annotations

import os

import cython

if not cython.compiled:
    from typing import Any

    from homegame.deck.splitmix import next_bits

# Asking the system once for each hand would take longer than playing it.
pool = b""
used = 0


def forget_pool() -> None:
    """A forked process must not deal the same cards as its parent."""
    global pool, used
    pool, used = b"", 0


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=forget_pool)


def seeded_bits(state: Any) -> int:
    return next_bits(state) >> 48


def secure_bits() -> int:
    global pool, used
    if used == len(pool):
        fresh = os.urandom(4096)
        pool, used = fresh, 0
    used += 2
    return pool[used - 2] << 8 | pool[used - 1]


def shuffle(cards: list[int], first: int, wanted: int, end: int, seeded: bool, state: Any) -> None:
    """Fill places `first` to `wanted` with cards drawn evenly from places `first` to `end`."""
    for place in range(first, wanted):
        left = end - place
        while True:
            # Lemire's method: scale 16 random bits, and reject the few that would favour a card.
            scaled = (seeded_bits(state) if seeded else secure_bits()) * left
            if scaled & 0xFFFF >= left or scaled & 0xFFFF >= 0x10000 % left:
                break
        other = place + (scaled >> 16)
        cards[place], cards[other] = cards[other], cards[place]
