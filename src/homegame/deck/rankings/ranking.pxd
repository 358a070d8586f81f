cimport cython
from libc.stdint cimport uint64_t

from homegame.deck.capacities cimport MOST_HELD, MOST_ON_BOARD
from homegame.deck.evaluator cimport CARD_BIT

cdef enum:
    MOST_CARDS = MOST_HELD + MOST_ON_BOARD

cdef class Ranking:
    cdef readonly int size
    cdef readonly bint low, ace_low
    cdef int at_once
    cdef readonly dict announced

    cdef int score(self, uint64_t cards) noexcept nogil

    @cython.locals(cards=cython.short[MOST_CARDS], at=int)
    cdef int best(
        self, const short* hole, int held, const short* board, int shared, int use
    ) noexcept nogil

    @cython.locals(best=int, at=int, more=uint64_t)
    cdef int choose(
        self, uint64_t chosen, const short* cards, int count, int wanted,
        const short* others, int other_count, int others_wanted,
    ) noexcept nogil

    @cython.locals(matched=int)
    cdef int showing(self, uint64_t cards) noexcept nogil

@cython.locals(bits=uint64_t, at=int)
cdef uint64_t set_of(const short* cards, int count) noexcept nogil

@cython.locals(bits=uint64_t, card=int)
cpdef uint64_t set_of_list(cards) except? 0

cdef int ranks_of_suit(uint64_t cards, int suit, bint ace_low) noexcept nogil

@cython.locals(one=int, two=int, three=int, four=int, suit=int, ranks=int, most=int, kind=int)
cpdef int matches(uint64_t cards, bint ace_low) noexcept nogil
