cimport cython
from libc.stdint cimport uint16_t, uint64_t

from homegame.deck.capacities cimport MOST_HALVES
from homegame.deck.equity.showdown cimport Showdown
from homegame.deck.equity.spot cimport Spot, bit_count, choose
from homegame.deck.evaluator cimport CARD_BIT, SUIT_KEY, key_of
from homegame.deck.memory cimport Memory
from homegame.deck.rankings.ranking cimport ranks_of_suit

cdef int NO_SUIT

@cython.locals(known=bint)
cpdef bint can_count_by_ranks(Spot spot)

@cython.final
cdef class OmahaPass:
    cdef Spot spot
    cdef Showdown showdown
    cdef Memory memory
    cdef int suit
    cdef int[13] left
    cdef uint16_t* best
    cdef uint16_t* ahead
    cdef int[MOST_HALVES] flush, flushing

    @cython.locals(
        seen=uint64_t, board=uint64_t, to_come=int, rank=int, other=int, free=int, shown=int,
        suited=int,
    )
    cdef void _count(self, int suit) noexcept nogil
    @cython.locals(lowest=int)
    cdef void _deal_suited(
        self, uint64_t key, int dealt, int free, int more, int others
    ) noexcept nogil
    @cython.locals(anyone=int, half=int, best=int, ahead=int, player=int, mine=int, shown=int)
    cdef bint _find_flushes(self, int on_board) noexcept nogil
    @cython.locals(rank=int, choices=int, copies=int, added=uint64_t)
    cdef void _deal_ranks(self, uint64_t key, int lowest, int more, int ways) noexcept nogil
    @cython.locals(winners=uint16_t[MOST_HALVES], place=int, half=int)
    cdef void _play_ranks(self, uint64_t key, int ways) noexcept nogil
    @cython.locals(
        credited=uint16_t[MOST_HALVES], real=uint16_t[MOST_HALVES], place=int, half=int, best=int,
        flush=int,
    )
    cdef void _play_flush(self, uint64_t key, int ways) noexcept nogil
