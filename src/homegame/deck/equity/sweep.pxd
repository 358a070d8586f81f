cimport cython
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t

from homegame.deck.capacities cimport MOST_SEATS
from homegame.deck.equity.dealing cimport Deals
from homegame.deck.equity.holdem_count cimport alike, ranks_in, swap
from homegame.deck.equity.sampling cimport Sampler
from homegame.deck.equity.spot cimport bit_count, choose
from homegame.deck.equity.two_cards cimport COMBO_OF, COMBO_SET, HIGH, LOW, TwoCardSpot
from homegame.deck.evaluator cimport CARD_BIT, key_of, slot_of
from homegame.deck.memory cimport Memory
from homegame.deck.rankings.five_cards cimport FiveCards

cdef double ROUNDING

@cython.final
cdef class Sweep:
    cdef TwoCardSpot spot
    cdef Sampler sampler
    cdef int player, rival, other_count, size
    cdef readonly int kinds
    cdef readonly double lightest
    cdef bint stopped
    cdef int[MOST_SEATS] others
    cdef int[4] twins
    cdef uint16_t[1326] combos, kind_of
    cdef uint64_t[1326] keys

    @cython.locals(combo=int, high=int, low=int, suit=int, other=int, first=int)
    cdef void _sort_into_kinds(self) noexcept
    @cython.locals(
        sizes=int[1327], mine=cython.p_double, total=double, kind=int, combo=int, played=double,
        taken=double, hand=object,
    )
    cpdef tuple by_hand(self, list sums)
    @cython.locals(deals=double, swaps=int, at=int, suit=int, twins=int, other=int)
    cpdef double seconds(self)
    @cython.locals(table=_Table, tally=cython.p_double)
    cpdef list count(self, start, stop)
    @cython.locals(table=_Table, kind=int)
    cpdef list count_by_kind(self, start, stop)

@cython.final
cdef class _Table:
    cdef Sweep plan
    cdef TwoCardSpot spot
    cdef Memory memory
    cdef uint16_t* plain
    cdef uint16_t* flushes
    cdef uint64_t board, board_key
    cdef int shift, live
    cdef uint32_t[1326] order
    cdef double* taken
    cdef double* played
    cdef double[4] outcomes

    @cython.locals(
        pack=uint64_t[52], places=int[6], size=int, to_come=int, card=int, rest=int64_t, at=int,
        board=uint64_t, copies=int,
    )
    cdef void count(self, int64_t start, int64_t stop)
    @cython.locals(
        kinds=int, runouts=int, players=int, sums=cython.p_double, deal=Py_ssize_t, run=int, at=int,
        held=uint64_t, hand=uint64_t, best=int, tied=int, strength=int, taken=double, played=double,
    )
    cdef list sample(self, Deals deals, unsigned int most)
    @cython.locals(swaps=int, idle=int, suit=int, twins=int, same=int, other=int)
    cdef int _copies(self, uint64_t board) noexcept nogil
    @cython.locals(plain=int)
    cdef inline int _strength(self, uint64_t hand, uint64_t key) noexcept nogil
    @cython.locals(
        suit=int, spare=uint32_t[1326], lows=int[129], highs=int[65], live=int, at=int, combo=int,
        strength=uint32_t, entry=uint32_t, place=int,
    )
    cdef void _lay(self, uint64_t board) noexcept nogil
    @cython.locals(player=int, at=int, combo=int, hand=uint64_t, strength=int)
    cdef void _deal_others(
        self, int turn, uint64_t held, int best, int tied, double weight
    ) noexcept nogil
    @cython.locals(
        with_card=double[52], below=double[1326], theirs=cython.p_double, passed=double, at=int,
        start=int, end=int, strength=uint32_t, combo=int, chance=double, level=double, sharers=int,
        beats=double, ties=double, mine=cython.p_double, dealt=double, won=double, drawn=double,
    )
    cdef void _sweep(self, uint64_t held, uint32_t best, int tied, double weight) noexcept nogil
