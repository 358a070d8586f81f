cimport cython

from homegame.bots.judging.sizes cimport check_betting, reach
from homegame.deck.equity.spot cimport bit_count
from homegame.rules.state cimport DRAWING, NOBODY, PublicState
from homegame.rules.log cimport read_log
from homegame.rules.pots cimport in_the_middle
from homegame.rules.records cimport Event

cdef double PRICES[6]
cdef double DEPTHS[6]

@cython.final
cdef class Story:
    cdef readonly int street, raises, raiser, callers, earlier_raises, leader

    cdef void copy_from(self, Story story) noexcept
    cdef void turn_to(self, int street) noexcept
    cdef void add_raise(self, int seat) noexcept

@cython.locals(story=Story, event=Event)
cpdef Story story_of(PublicState state)

@cython.locals(seat=int, other=int, mine=cython.longlong, winnable=cython.longlong)
cpdef double price_of(PublicState state) except -1

cpdef double depth_of(PublicState state) except -1

@cython.locals(passed=int)
cdef int grade(double value, const double* edges) noexcept

@cython.locals(fewest=int, seat=int)
cdef int fewest_drawn(PublicState state, int seats) noexcept

@cython.locals(seat=int, rivals=int, spot=cython.longlong, depth=int, led=bint)
cdef long long spot_of(PublicState state, Story story, int width) except 0

@cython.locals(seat=int, behind=int, checked=int, raised_into=int)
cdef long long first_round_spot(PublicState state, Story story, long long spot) noexcept

cpdef long long spot(PublicState state, Story story, int width) except 0
