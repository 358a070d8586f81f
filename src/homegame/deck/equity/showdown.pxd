cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from homegame.deck.capacities cimport MOST_HALVES, MOST_HELD, MOST_ON_BOARD, MOST_SEATS
from homegame.deck.equity.spot cimport Spot
from homegame.deck.evaluator cimport CARD_BIT, STRENGTH, SUIT_KEY, key_of, slot_of
from homegame.deck.rankings.five_cards cimport PAIR, RANK_PAIRS, FiveCards
from homegame.deck.rankings.ranking cimport Ranking

cdef enum:
    MOST_PAIRS = MOST_HELD * (MOST_HELD - 1) // 2
cdef uint8_t[67] CARD_OF

@cython.final
cdef class Showdown:
    cdef Spot spot
    cdef Ranking first, second
    cdef int halves, contests, pair_count, shift, best
    cdef bint at_once, is_omaha
    cdef uint16_t* tables[MOST_HALVES]
    cdef bint[MOST_HALVES] suited
    cdef uint64_t[MOST_SEATS] holes
    cdef uint8_t[MOST_SEATS][MOST_PAIRS] pairs
    cdef uint64_t board
    cdef Py_ssize_t row
    cdef double[1024] takers, highs, lows

    cdef void _use_table(self, int half, FiveCards judge)
    @cython.locals(cards=cython.short[MOST_HELD], count=int, one=int, other=int)
    cdef void take(self, int player, uint64_t hole) noexcept nogil
    @cython.locals(shift=int, suit=int, suited=int)
    cdef void lay(self, uint64_t board) noexcept nogil
    @cython.locals(number=int)
    cdef int lay_ranks(self, uint64_t key) noexcept nogil
    @cython.locals(best=int, at=Py_ssize_t)
    cdef int by_ranks(self, int player, int half) noexcept nogil
    cdef int flush(self, int half, int mine, int theirs) noexcept nogil
    @cython.locals(hole=uint64_t, flush=int)
    cdef int strength(self, int player, int half) noexcept nogil
    @cython.locals(
        own=cython.short[MOST_HELD], common=cython.short[MOST_ON_BOARD], held=int, shared=int
    )
    cdef int _judge(self, Ranking judge, uint64_t hole) noexcept nogil
    @cython.locals(at=int, half=int)
    cdef void play(self, const uint64_t* boards, uint16_t* winners) noexcept nogil
    @cython.locals(player=int, best=int, ahead=int, shown=int)
    cdef int ahead(self, int half) noexcept nogil
    @cython.locals(takers=int, at=int, contest=int, high=int, low=int)
    cdef void credit(self, uint16_t* winners, double weight) noexcept nogil
    @cython.locals(players=int, at=int)
    cdef list totals(self)
    cpdef double seconds(self)

cdef bint _is_omaha(Spot spot)
@cython.locals(count=int)
cdef int _unpack(uint64_t cards, short* into) noexcept nogil
