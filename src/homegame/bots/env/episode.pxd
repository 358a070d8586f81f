cimport cython
from libc.string cimport memcpy

from homegame.bots.abstraction.sizes cimport total_for
from homegame.bots.env.layout cimport (
    ALL_IN, CALL, DISCARD, FOLD, HALF_POT, LEAST, MOST_PER_SEAT, POT, PUT_IN, STACK, STILL_IN,
    Layout,
)
from homegame.deck.capacities cimport FULL_PACK, MOST_SEATS, MOST_STREETS
from homegame.rules.betting cimport make_fold, make_raise, make_call
from homegame.rules.dealer cimport thrown_by
from homegame.rules.state cimport BETTING, DRAWING, OVER, RUNNING, count_of
from homegame.rules.hand cimport Hand
from homegame.rules.pots cimport in_the_middle

@cython.final
cdef class Episode:
    cdef Layout layout
    cdef Hand hand
    cdef int legal
    cdef int raises[MOST_STREETS]
    cdef long long totals[DISCARD]
    cdef float by_seat[MOST_SEATS * MOST_PER_SEAT]

    @cython.locals(layout=Layout, hand=Hand, at=int, seat=int, paid=cython.longlong)
    cdef int deal(self, seed) except -1

    @cython.locals(hand=Hand, action=int, most=int, is_all=bint)
    cdef void offer(self) noexcept

    @cython.locals(hand=Hand)
    cdef bint allows(self, long long action) noexcept

    @cython.locals(
        layout=Layout, hand=Hand, seat=int, street=int, first=int, before=cython.longlong, at=int,
        drawn=double,
    )
    cdef int apply(self, int action) except -1

    @cython.locals(
        layout=Layout, hand=Hand, scale=float, seats=cython.p_float, at=int, other=int, size=int,
        own=int, rest=int, width=int, first=int,
    )
    cdef void describe(self, int seat, float* out) noexcept

    @cython.locals(layout=Layout, hand=Hand, at=int, run=int, nth=int, other=int, place=int)
    cdef void describe_cards(self, int seat, float* out) noexcept

    @cython.locals(hand=Hand, action=int, choices=int, offered=int, cards=int)
    cdef void mask(self, signed char* out) noexcept

    @cython.locals(hand=Hand)
    cdef double reward(self, int seat) noexcept
