cimport cython
from libc.string cimport memset

from homegame.solver.rows cimport floats
from homegame.solver.runouts cimport MOST_HANDS, Board, Held, Side

cdef enum:
    LANES = 4
    ALL_CARDS = 52

cdef struct Bill:
    float* out
    float cost
    float* reach
    float fold_pot
    float* folded
    float shown_pot
    float* shown

# One more hand than there can be is the twin of those that have none, and stays 0.
cdef struct Lanes:
    float[LANES * (MOST_HANDS + 1)] staked
    float[LANES * (MOST_HANDS + 1)] sure
    float[LANES * MOST_HANDS] out
    float[LANES * (ALL_CARDS + 1)] by_card
    float[MOST_HANDS] unused

@cython.locals(batch=Bill[LANES], taken=int, at=int)
cdef void settle(Lanes* lanes, Board* board, int player, Bill* bills, int count) noexcept nogil

@cython.locals(at=Py_ssize_t, lane=Py_ssize_t, half=float, own=Bill[LANES])
cdef void _interleave(Py_ssize_t width, Bill* bills, floats staked, floats sure) noexcept nogil

@cython.locals(at=Py_ssize_t)
cdef void _part(
    Py_ssize_t width, floats lanes, floats first, floats second, floats third, floats fourth
) noexcept nogil

@cython.locals(highs=float[LANES], lows=float[LANES], sums=float[LANES], at=Py_ssize_t, lane=Py_ssize_t)
cdef void _add_hands(Held* hands, Py_ssize_t count, float* lanes, float* by_card) noexcept nogil

@cython.locals(
    totals=float[LANES], sums=float[LANES], at=Py_ssize_t, lane=Py_ssize_t,
    tier=Py_ssize_t, slot=Py_ssize_t, hand=Py_ssize_t, slots_end=Py_ssize_t, hands_end=Py_ssize_t,
    half=float,
)
cdef void _sweep(
    Side mine, Side other, int tier_count, float* staked, float* sure, float* out, float* by_card
) noexcept nogil

cdef float* _of(float* lanes, Py_ssize_t number) noexcept nogil
