cimport cython
from libc.string cimport memcpy

from homegame.bots.abstraction.sizes cimport total_for
from homegame.bots.env.layout cimport (
    CALL, FOLD, LEAST, MOST_BETS, MOST_PER_SEAT, PUT_IN, SIZED, STACK, STILL_IN, Layout,
)
from homegame.deck.capacities cimport FULL_PACK, MOST_SEATS, MOST_STREETS
from homegame.rules.betting cimport make_fold, make_raise, make_call
from homegame.rules.dealer cimport thrown_by
from homegame.rules.hand cimport Hand
from homegame.rules.log cimport read_log
from homegame.rules.pots cimport in_the_middle
from homegame.rules.public cimport View
from homegame.rules.records cimport Event
from homegame.rules.state cimport BETTING, DRAWING, OVER, RUNNING, PublicState, count_of

@cython.locals(at=int)
cpdef list thrown_for(list hole, int bits)

@cython.locals(episode=Episode, observation="float[::1]", mask="signed char[::1]", action=int)
cpdef tuple read_view(Layout layout, View view)

@cython.final
cdef class Episode:
    cdef Layout layout
    cdef PublicState state
    cdef Hand hand
    cdef int legal
    cdef bint unasked
    cdef int raises[MOST_STREETS]
    cdef long long totals[MOST_BETS]
    cdef float by_seat[MOST_SEATS * MOST_PER_SEAT]

    @cython.locals(hand=Hand, seat=int)
    cdef int deal(self, list stacks, seed) except -1

    cdef int take_up(self, Hand hand) except -1

    @cython.locals(event=Event, events=list, forced=list, seat=int)
    cdef int recall(self, PublicState state) except -1

    @cython.locals(at=int)
    cdef void begin(self, PublicState state) noexcept

    cdef inline void note_chips(self, int seat, int street, long long chips) noexcept

    @cython.locals(at=int)
    cdef void note_draw(self, int seat, int street, int count) noexcept

    @cython.locals(
        state=PublicState, layout=Layout, action=int, most=int, is_all=bint, total=cython.longlong
    )
    cdef void offer(self) noexcept

    @cython.locals(state=PublicState, bits=cython.longlong)
    cdef bint allows(self, long long action) noexcept

    @cython.locals(hand=Hand, seat=int, street=int, bits=int, before=cython.longlong)
    cdef int apply(self, int action) except -1

    cdef void describe_seat(self, int seat, float* out) noexcept

    @cython.locals(
        layout=Layout, state=PublicState, scale=float, seats=cython.p_float, at=int, other=int,
        size=int, own=int, rest=int, width=int, first=int,
    )
    cdef void describe(self, int seat, const short* held, const short* thrown, float* out) noexcept

    @cython.locals(layout=Layout, state=PublicState, at=int, run=int, nth=int, other=int, place=int)
    cdef void describe_cards(
        self, int seat, const short* held, const short* thrown, float* out
    ) noexcept

    @cython.locals(state=PublicState, action=int, first=int, offered=int, cards=int)
    cdef void mask(self, signed char* out) noexcept

    @cython.locals(hand=Hand)
    cdef double reward(self, int seat) noexcept
