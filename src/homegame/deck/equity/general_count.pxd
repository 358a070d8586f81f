cimport cython
from libc.stdint cimport int64_t, uint16_t, uint64_t

from homegame.deck.capacities cimport FULL_PACK, MOST_BOARDS, MOST_HALVES, MOST_HELD, MOST_SEATS
from homegame.deck.equity.showdown cimport Showdown
from homegame.deck.equity.spot cimport Spot, choose
from homegame.deck.equity.two_cards cimport COMBO_SET, TwoCardSpot
from homegame.deck.evaluator cimport CARD_BIT
from homegame.deck.memory cimport Memory

cdef enum:
    CONTESTS = MOST_BOARDS * MOST_HALVES
cdef int LONG_LIST

@cython.final
cdef class GeneralPass:
    cdef Spot spot
    cdef bint stopped
    cdef int64_t[MOST_SEATS] choices
    cdef int64_t[MOST_BOARDS] runouts
    cdef int[MOST_SEATS] order

    @cython.locals(count=double, at=int)
    cpdef double matchups(self)
    @cython.locals(showdown=Showdown, judging=double, deals=double, seconds=double, turn=int)
    cpdef double seconds(self)

@cython.final
cdef class _Choices:
    cdef uint64_t held, cards
    cdef int wanted, count
    cdef short* combos
    cdef double* weights
    cdef uint64_t[FULL_PACK] pack
    cdef int[MOST_HELD] places
    cdef double weight

    @cython.locals(card=int, at=int, place=int)
    cdef void start(self, uint64_t taken, int64_t number) noexcept nogil
    @cython.locals(at=int)
    cdef bint advance(self) noexcept nogil
    @cython.locals(at=int, combo=int)
    cdef void _read(self) noexcept nogil

@cython.final
cdef class _Count:
    cdef GeneralPass plan
    cdef Spot spot
    cdef Showdown showdown
    cdef Memory memory
    cdef _Choices first_board, second_board, hand, other
    cdef uint64_t[MOST_BOARDS] boards
    cdef int[MOST_SEATS] listed
    cdef uint64_t* cards[MOST_SEATS]
    cdef double* weights[MOST_SEATS]
    cdef int* strengths[MOST_SEATS]
    cdef int[MOST_SEATS + 1][CONTESTS] best
    cdef uint16_t[MOST_SEATS + 1][CONTESTS] ahead

    @cython.locals(hands=int64_t, seconds=int64_t, seen=uint64_t, count=int64_t)
    cdef list run(self, int64_t start, int64_t stop)
    cdef void _choose_for(self, _Choices choices, int player) noexcept nogil
    @cython.locals(turn=int)
    cdef void _play_boards(self, uint64_t seen, int64_t first, int64_t count) noexcept nogil
    @cython.locals(at=Py_ssize_t, halves=int, board=int, half=int)
    cdef void _list(self, int turn, _Choices hand) noexcept nogil
    @cython.locals(contests=int, at=Py_ssize_t, contest=int, cards=uint64_t)
    cdef void _show(self, int turn, uint64_t taken, double weight) noexcept nogil
    @cython.locals(
        outcomes=double[324], turn=int, kinds=int, contest=int, at=Py_ssize_t, kind=Py_ssize_t,
        shown=int, best=int, total=double, digits=int,
    )
    cdef void _show_last(self, int contests, uint64_t taken, double weight) noexcept nogil
    @cython.locals(best=int, player=int, ahead=int)
    cdef void _join(self, int turn, int contest, int shown) noexcept nogil
    cdef void _credit(self, double weight) noexcept nogil
