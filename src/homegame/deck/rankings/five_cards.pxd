cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from homegame.deck.evaluator cimport FLUSH, STRENGTH, SUIT_KEY, SLOTS, extend_to_seven, key_of, slot_of
from homegame.deck.memory cimport Memory
from homegame.deck.rankings.ranking cimport Ranking, set_of, set_of_list

cdef enum:
    RANK_PAIRS = 91
    RANK_TRIPLES = 455

cdef uint8_t[13][13] PAIR
cdef uint16_t[13][13][13] TRIPLE

cdef class FiveCards(Ranking):
    cdef Memory memory
    cdef uint16_t* plain
    cdef uint16_t* flush
    cdef uint16_t* two_and_three
    cdef uint16_t* two_and_five
    cdef bint suits_count, flushes_hurt

    @cython.locals(cards=uint64_t, strength=int, ranks=int)
    cdef int number_hands(self) except -1

    @cython.locals(a=int, b=int, c=int, high=int, low=int, key=uint64_t)
    cpdef prepare_two_and_three(self)

    @cython.locals(ranks=int[5], key=uint64_t, a=int, b=int, c=int, pair=Py_ssize_t)
    cdef void prepare_board(self, tuple five)

    @cython.locals(plain=int, flush=int, suit=int)
    cdef int score(self, uint64_t cards) noexcept nogil

    @cython.locals(mine=uint64_t, theirs=uint64_t, best=int, a=int, b=int, c=int, triple=int)
    cdef int best(
        self, const short* hole, int held, const short* board, int shared, int use
    ) noexcept nogil

    @cython.locals(suit=int, mine=int, theirs=int, is_flushy=bint, is_five=bint)
    cdef int best_flush(self, uint64_t hole, uint64_t board) noexcept nogil

    @cython.locals(best=int, lowest=int)
    cdef int add_suited(self, int chosen, int ranks, int wanted, int board) noexcept nogil

@cython.locals(best=int, a=int, b=int)
cdef int _best_in_row(const uint16_t* row, const short* hole, int held) noexcept nogil

@cython.locals(a=int, b=int, c=int, high=int, low=int, middle=int)
cdef void _number_ranks()
