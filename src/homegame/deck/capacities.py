"""The sizes of the core's fixed arrays. The figures are in the .pxd, where C can see them."""

import cython

if not cython.compiled:
    FULL_PACK: int
    MOST_SEATS: int
    MOST_HELD: int
    MOST_THROWN: int
    MOST_BOARDS: int
    MOST_ON_BOARD: int
    MOST_HALVES: int
    MOST_STREETS: int
