cimport cython
from libc.stdint cimport uint64_t

from homegame.bots.simulation.rivals cimport MOST_SHARES, Rivals
from homegame.deck.capacities cimport MOST_HELD, MOST_SEATS
from homegame.deck.frozen cimport whole_number
from homegame.rules.public cimport View
from homegame.rules.state cimport DRAWING, count_of

cdef enum:
    MOST_CHOICES = 1 << MOST_HELD
    MOST_DEALT = MOST_SEATS * MOST_HELD

cdef int MOST_TRIALS

@cython.final
cdef class Showdowns(Rivals):
    cdef int best[MOST_SHARES]
    cdef int tied[MOST_SHARES]

    @cython.locals(
        hand=cython.short[MOST_HELD], count=int, total=double, _=int, free=uint64_t, held=int
    )
    cpdef double share(self, trials) except -1

    @cython.locals(
        hand=cython.short[MOST_HELD], thrown=int[MOST_CHOICES], totals=double[MOST_CHOICES],
        count=int, view=View, size=int, given=tuple, nth=int, _=int, left=uint64_t, free=uint64_t,
        luck=cython.ulonglong, held=int, at=int,
    )
    cpdef list shares_after(self, list choices, trials)

    @cython.locals(count=int)
    cdef int begin(self, trials) except -1

    @cython.locals(
        hands=cython.short[MOST_DEALT], made=int[MOST_SHARES], hand=cython.p_short,
        free=uint64_t, staying=int, rival=int, share=int, seat=int, held=int,
    )
    cdef uint64_t play_rivals(self) noexcept

    @cython.locals(made=int[MOST_SHARES], total=double, won=double, run=int, halves=int, share=int)
    cdef double share_of(self, const short* hand, int held) noexcept
