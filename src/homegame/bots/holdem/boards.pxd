cimport cython
from libc.string cimport memset

from homegame.deck.evaluator cimport strength

cdef enum:
    PAIRS = 1326
    STRENGTHS = 7488
    MOST_PLACES = 360
    KINDS = 32
    CELLS = MOST_PLACES * KINDS
    CONTESTS = KINDS * KINDS

cdef unsigned char[PAIRS] FIRST, SECOND

@cython.final
cdef class Board:
    cdef int runs
    cdef readonly short[:, ::1] places
    cdef int[::1] sizes
    cdef readonly object possible

    @cython.locals(
        at=int, card=int, suit=int, pair=int, key=int, count=int, found=int, block=int,
        suits=int[4], groups=int[52], known=short[676], place=short[STRENGTHS],
        used=cython.char[STRENGTHS], places=cython.p_short,
    )
    cdef void rank(self, int run, unsigned char* cards) noexcept

    @cython.locals(
        run=int, pair=int, place=int, below=float, whole=float, share=float, held=float[MOST_PLACES],
        places=cython.p_short, sums=cython.float[:, ::1], counted=float[MOST_PLACES],
    )
    cpdef moments(self, const float[::1] weights)

    @cython.locals(
        run=int, pair=int, place=int, kind=int, other=int, weight=float, places=cython.p_short,
        held=float[CELLS], below=float[KINDS], sums=float[CONTESTS],
        out=cython.float[:, ::1], tied=cython.p_float,
    )
    cpdef contests(self, const float[::1] weights, const unsigned char[::1] kinds)
