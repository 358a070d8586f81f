"""C arrays whose size depends on the question.

Arrays sized for ten players before the flop would cost a small question more time to allocate and
clear than to answer.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any


class Memory:
    """Hands out arrays of zeros, which last as long as it does."""

    def __init__(self) -> None:
        self.blocks: list[bytearray] = []

    def doubles(self, count: int) -> Any:
        return cython.cast(cython.p_double, self._block(8 * count))

    def keys(self, count: int) -> Any:
        return cython.cast("uint64_t*", self._block(8 * count))  # type: ignore[call-overload]

    def ints(self, count: int) -> Any:
        return cython.cast(cython.p_int, self._block(4 * count))

    def shorts(self, count: int) -> Any:
        return cython.cast(cython.p_short, self._block(2 * count))

    def strengths(self, count: int) -> Any:
        return cython.cast("uint16_t*", self._block(2 * count))  # type: ignore[call-overload]

    def _block(self, size: int) -> Any:
        block = bytearray(size)
        self.blocks.append(block)
        return block
