cimport cython
from libc.stdint cimport uint16_t, uint64_t

from homegame.deck.capacities cimport MOST_BOARDS, MOST_HALVES, MOST_SEATS
from homegame.deck.equity.dealing cimport BLOCK, MOST_RUNOUTS, Deals, Plan
from homegame.deck.equity.showdown cimport Showdown
from homegame.deck.equity.spot cimport Spot, bit_count
from homegame.deck.equity.two_cards cimport TwoCardSpot
from homegame.deck.evaluator cimport find_winners
from homegame.deck.memory cimport Memory
from homegame.deck.rankings.five_cards cimport FiveCards

@cython.final
cdef class Sampler:
    cdef Spot spot
    cdef Plan plan
    cdef readonly int runouts
    cdef bint is_crowded
    cdef int contests, team_count
    cdef int[MOST_SEATS] teams
    cdef Memory memory
    cdef double* takes[MOST_SEATS]

    @cython.locals(player=int, other=int, team=int, mask=int, size=int, winners=int, won=int)
    cdef void _form_teams(self)
    @cython.locals(combo=int, weights=cython.pp_double)
    cdef bint _same_range(self, int one, int other) noexcept

@cython.final
cdef class _Batch:
    cdef Sampler sampler
    cdef Spot spot
    cdef Deals deals
    cdef Showdown showdown
    cdef uint16_t[BLOCK * MOST_RUNOUTS * MOST_BOARDS * MOST_HALVES] winners
    cdef double[1024] tally
    cdef double[2 + 2 * MOST_SEATS] moments

    @cython.locals(at=int)
    cdef list run(self, unsigned int deals)
    @cython.locals(each=Py_ssize_t, players=Py_ssize_t, at=Py_ssize_t, deal=Py_ssize_t)
    cdef void _show_holdem(self, Py_ssize_t deals) noexcept nogil
    @cython.locals(deal=Py_ssize_t, player=int, hand=uint64_t, at=Py_ssize_t)
    cdef void _show_any(self, Py_ssize_t deals) noexcept nogil
    @cython.locals(
        deals=Py_ssize_t, each=Py_ssize_t, deal=Py_ssize_t, at=Py_ssize_t, team=Py_ssize_t,
        first=double, second=double, share=double, weighted=double,
    )
    cdef void _score(self) noexcept nogil
