cimport cython
from libc.string cimport memset

from homegame.solver.rows cimport floats
from homegame.solver.runouts cimport MOST_HANDS, Board, Held, Side

cdef enum:
    LANES = 16
    QUAD = 4 * (MOST_HANDS + 4)

cdef struct Bill:
    float* out
    float cost
    float* reach
    float fold_pot
    float* folded
    float shown_pot
    float* shown

cdef struct Lanes:
    float[4 * QUAD] staked
    float[4 * QUAD] sure
    float[4 * QUAD] out
    float[52 * LANES] by_card
    float[MOST_HANDS] unused

@cython.locals(batch=Bill[LANES], taken=int, at=int)
cdef void settle(Lanes* lanes, Board* board, int player, Bill* bills, int count) noexcept nogil

@cython.locals(quads=int, at=int)
cdef void _settle_batch(Lanes* lanes, Board* board, int player, Bill* bills, int count) noexcept nogil

@cython.locals(at=Py_ssize_t, lane=Py_ssize_t, half=float, own=Bill[4])
cdef void _interleave(Py_ssize_t width, Bill* bills, floats staked, floats sure) noexcept nogil

@cython.locals(at=Py_ssize_t)
cdef void _part(
    Py_ssize_t width, floats lanes, floats first, floats second, floats third, floats fourth
) noexcept nogil

@cython.locals(
    total=float[LANES], amounts=float[LANES], at=Py_ssize_t, lane=Py_ssize_t, tier=Py_ssize_t,
    slot=Py_ssize_t, hand=Py_ssize_t, slots_end=Py_ssize_t, hands_end=Py_ssize_t, half=float,
    held=Held, high=cython.p_float, low=cython.p_float,
)
cdef void _sweep(
    Py_ssize_t count, Side* mine, Side* other, int tier_count, floats staked, floats sure, floats out,
    floats by_card,
) noexcept nogil

cdef Py_ssize_t _place(Py_ssize_t slot, Py_ssize_t lane) noexcept nogil
