cimport cython
from libc.stdint cimport uint64_t

from homegame.bots.simulation.future cimport DRAW, STEPS, Future
from homegame.bots.simulation.habits cimport sort_by
from homegame.deck.capacities cimport MOST_BOARDS, MOST_HALVES, MOST_HELD, MOST_SEATS
from homegame.deck.frozen cimport whole_number
from homegame.rules.dealer cimport card_set
from homegame.rules.public cimport View

cdef enum:
    MOST_IN_POOL = 160
    MOST_SHARES = MOST_BOARDS * MOST_HALVES
    MOST_SCORES = MOST_SHARES * MOST_IN_POOL

cdef int LOOKS, REDRAWS, PICKS

cdef class Rivals(Future):
    cdef int count
    cdef int seats[MOST_SEATS]
    cdef int drew[MOST_SEATS]
    cdef double top[MOST_SEATS]
    cdef double loose[MOST_SEATS]
    cdef double stays[MOST_SEATS]
    cdef int pool_of[MOST_SEATS]
    cdef int pool_size[MOST_SEATS]
    cdef short pools[MOST_SEATS][MOST_IN_POOL][MOST_HELD]
    cdef short best_first[MOST_SEATS][MOST_IN_POOL]

    @cython.locals(view=View, taken=int, seat=int, at=int, drew=int, top=double)
    cpdef suppose(self, list rivals)

    @cython.locals(view=View, first=int, second=int)
    cdef bint look_alike(self, int one, int other) noexcept

    @cython.locals(
        view=View, seat=int, held=int, shown=int, at=int, drew=int, spare=uint64_t, dealt=int,
        redraw=int, kept=int,
    )
    cdef void deal_any(self, int rival, short* hand, uint64_t* free) noexcept

    @cython.locals(
        seat=int, pool=int, held=int, shown=int, best=int, picks=int, picked=cython.p_short, at=int
    )
    cdef void deal_from_range(self, int rival, short* hand, uint64_t* free) noexcept

    @cython.locals(rival=int, other=int)
    cdef void fill_pools(self, int trials) noexcept

    @cython.locals(
        promise=int[MOST_IN_POOL], seat=int, to_come=int, draws=int, step=int, size=int, nth=int,
        free=uint64_t, _=int,
    )
    cdef void fill_pool(self, int rival, int trials) noexcept

    @cython.locals(
        hand=cython.short[MOST_HELD], made=int[MOST_SHARES], scores=int[MOST_SCORES],
        seat=int, size=int, shares=int, boards_seed=cython.ulonglong, own=cython.ulonglong, nth=int,
        held=int, at=int, free=uint64_t, share=int, beaten=int, other=int, row=int,
    )
    cdef void rank_pool(self, int rival, bint played_out, int* promise) noexcept
