cimport cython

from homegame.bots.abstraction.sizes cimport check_betting, reach
from homegame.rules.state cimport NOBODY, PublicState, count_of
from homegame.rules.log cimport read_log
from homegame.rules.pots cimport in_the_middle
from homegame.rules.records cimport Event

cdef double PRICES[6]
cdef double DEPTHS[6]

@cython.final
cdef class Aggression:
    cdef readonly int street, raises, raiser, callers, earlier_raises, leader

    cdef void copy_from(self, Aggression aggression) noexcept
    cdef void turn_to(self, int street) noexcept
    cdef void add_raise(self, int seat) noexcept

@cython.locals(aggression=Aggression, event=Event)
cpdef Aggression aggression_of(PublicState state)

@cython.locals(seat=int, other=int, mine=cython.longlong, winnable=cython.longlong)
cpdef double price_of(PublicState state) except -1

cpdef double depth_of(PublicState state) except -1

@cython.locals(passed=int)
cdef int grade(double value, const double* edges) noexcept

@cython.locals(seat=int, rivals=int, spot=cython.longlong, depth=int)
cdef long long spot_of(PublicState state, Aggression aggression, int width) except 0

@cython.locals(seat=int, behind=int, checked=int, raised_into=int)
cdef long long first_round_spot(PublicState state, Aggression aggression, long long spot) noexcept
