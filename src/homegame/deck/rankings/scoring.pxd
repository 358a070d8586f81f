cimport cython
from cpython.sequence cimport PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS
from libc.stdint cimport uint64_t

from homegame.deck.capacities cimport FULL_PACK, MOST_HELD, MOST_ON_BOARD
from homegame.deck.evaluator cimport CARD_BIT
from homegame.deck.frozen cimport Frozen, whole_number
from homegame.deck.notation cimport card_list
from homegame.deck.rankings.five_cards cimport FiveCards
from homegame.deck.rankings.ranking cimport Ranking, set_of_list

cdef int NOT_READ

cdef class Made(Frozen):
    cdef readonly str half, name, kind
    cdef readonly int strength
    cdef readonly tuple cards

@cython.final
cdef class Scoring(Frozen):
    cdef readonly tuple rankings, hole_sizes, board_sizes, halves
    cdef readonly int use, pack, hole_cards, board_cards
    cdef readonly Ranking first, second
    cdef int hole_size_bits, board_size_bits

    @cython.locals(
        own=cython.short[MOST_HELD], common=cython.short[MOST_ON_BOARD], held=int, shared=int,
        lowest=int, seen=uint64_t,
    )
    cdef int strength_of(self, Ranking judge, hole, board) except -2

    cdef bint is_whole(self, int held, int shared) noexcept nogil
    cdef tuple checked(self, hole, board)
    @cython.locals(card=int)
    cdef list in_pack(self, list cards)

    @cython.locals(judge=Ranking, half=int, strength=int)
    cpdef tuple judge(self, list hole, list board)

    @cython.locals(best=cython.longlong, worth=cython.longlong, bits=uint64_t)
    cdef list best_cards(self, Ranking judge, list hole, list board)

    cdef list hands_within(self, list hole, list board, int size)

@cython.locals(at=Py_ssize_t, count=Py_ssize_t, card=Py_ssize_t)
cdef int read_ints(cards, short* into, int most, int lowest, uint64_t* seen) except -2

cdef int size_bits(tuple sizes, str what, int most) except -1
