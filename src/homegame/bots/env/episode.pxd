cimport cython

from homegame.bots.judging.sizes cimport total_for
from homegame.rules.betting cimport make_fold, make_raise, make_call
from homegame.rules.dealer cimport thrown_by
from homegame.rules.state cimport BETTING, DRAWING, OVER, RUNNING
from homegame.rules.variant cimport Variant
from homegame.rules.hand cimport Hand
from homegame.rules.pots cimport in_the_middle

cdef int FOLD, CALL, LEAST, HALF_POT, POT, ALL_IN, DISCARD
cdef int STREET, RAISES, STATE, SEATS

@cython.final
cdef class Episode:
    cdef Variant game
    cdef Hand hand
    cdef list stacks
    cdef long long unit, legal
    cdef float scale
    cdef int actions, features
    cdef int raises[4]
    cdef long long totals[6]
    cdef float put_in[40]

    @cython.locals(hand=Hand, at=int, seat=int)
    cdef int deal(self, seed) except -1

    @cython.locals(hand=Hand, action=int)
    cdef void offer(self) noexcept

    cdef bint allows(self, long long action) noexcept

    @cython.locals(hand=Hand, seat=int, street=int, before=cython.longlong, at=int)
    cdef int apply(self, int action) except -1

    @cython.locals(hand=Hand, scale=float, at=int, other=int, nth=int, first=int)
    cdef void describe(self, int seat, float* out) noexcept

    @cython.locals(action=int)
    cdef void mask(self, signed char* out) noexcept

    @cython.locals(hand=Hand)
    cdef double reward(self, int seat) noexcept
