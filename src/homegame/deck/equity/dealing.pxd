cimport cython
from libc.stdint cimport uint8_t, uint64_t

from homegame.deck.capacities cimport MOST_BOARDS, MOST_SEATS
from homegame.deck.equity.lookahead cimport Lookahead, Room
from homegame.deck.equity.spot cimport Spot
from homegame.deck.equity.two_cards cimport COMBO_OF, COMBO_SET, HIGH, LOW, TwoCardSpot
from homegame.deck.evaluator cimport CARD_BIT
from homegame.deck.splitmix cimport mixed, next_bits
cdef enum:
    ORDERS = 128
    BLOCK = 32
    MOST_RUNOUTS = 8

@cython.final
cdef class Plan:
    cdef Spot spot
    cdef uint64_t seed
    cdef Lookahead lookahead
    cdef int turns, free_count, runouts, cards
    cdef int[MOST_SEATS] free

    @cython.locals(weight=double, pack=int, combo=int)
    cdef bint _has_range(self, int player) noexcept

@cython.final
cdef class Deals:
    cdef Plan plan
    cdef Spot spot
    cdef Lookahead lookahead
    cdef Room room
    cdef unsigned long long state
    cdef unsigned int tried
    cdef uint64_t[52] unseen, pack
    cdef int unseen_count
    cdef uint8_t[ORDERS][52] orders
    cdef int[2 * MOST_SEATS] taken
    cdef Py_ssize_t waiting
    cdef double[BLOCK] weights
    cdef uint64_t[BLOCK * MOST_SEATS] hands
    cdef uint64_t[BLOCK * MOST_RUNOUTS * MOST_BOARDS] boards

    @cython.locals(weight=double, order=cython.p_uchar)
    cdef void deal_block(self, unsigned int most) noexcept nogil
    @cython.locals(
        weight=double, choice=double, used=uint64_t, turn=int, sort=int, player=int, combo=int,
        most=double, is_watching=bint, count=Py_ssize_t, at=Py_ssize_t,
    )
    cdef double _deal_ranges(self) noexcept nogil
    @cython.locals(
        weight=double, twice=double, card=Py_ssize_t, at=Py_ssize_t,
        earlier=Py_ssize_t, combo=Py_ssize_t,
    )
    cdef double _chances_left(self, int turn, int sort, bint is_watching) noexcept nogil
    @cython.locals(first=int, end=int, combo=int, weight=double)
    cdef int _pick_by_trying(self, int turn, int sort, uint64_t used) noexcept nogil
    @cython.locals(weight=double, at=int, combo=int)
    cdef double _add_up(self, int turn, int sort, uint64_t used) noexcept nogil
    @cython.locals(picked=int, at=int, combo=int)
    cdef int _pick_by_walking(
        self, int turn, int sort, uint64_t used, double distance
    ) noexcept nogil
    @cython.locals(at=int, other=int)
    cdef void _shuffle(self) noexcept nogil
    @cython.locals(size=int, at=int, other=int)
    cdef void _choose_order(self, uint8_t* order) noexcept nogil
    @cython.locals(
        free=Py_ssize_t, at=Py_ssize_t, to_come=Py_ssize_t, card=Py_ssize_t,
        hand=uint64_t, board=uint64_t,
    )
    cdef void _deal_holdem(self, const uint8_t* order) noexcept nogil
    @cython.locals(at=int, player=int, hand=uint64_t, place=Py_ssize_t)
    cdef void _deal_any(self, const uint8_t* order) noexcept nogil
    @cython.locals(cards=uint64_t, at=int)
    cdef uint64_t _take(self, const uint8_t* order, int count) noexcept nogil
    cdef uint64_t _random(self) noexcept nogil
    cdef int _below(self, uint64_t count) noexcept nogil
    cdef double _fraction(self) noexcept nogil
