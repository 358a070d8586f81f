cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from homegame.deck.equity.spot cimport Spot, read_hand
from homegame.deck.evaluator cimport CARD_BIT
from homegame.deck.memory cimport Memory
from homegame.deck.notation cimport card_list
from homegame.deck.rankings.five_cards cimport FiveCards
from homegame.deck.rankings.scoring cimport Scoring
from homegame.deck.splitmix cimport next_bits

cdef uint8_t[1326] HIGH
cdef uint8_t[1326] LOW
cdef uint64_t[1326] COMBO_SET
cdef uint16_t[52][52] COMBO_OF

@cython.final
cdef class TwoCardSpot(Spot):
    cdef list order
    cdef Memory memory
    cdef short* combos[10]
    cdef double* weights[10]

    @cython.locals(given=list)
    cdef str _read(self, int player, holding)
    @cython.locals(combo=int)
    cdef void _allow_any(self, int player, uint64_t with_card) noexcept
    @cython.locals(weight=double)
    cdef void _weigh(self, int player, weights)
    cdef void _allow(self, int player, int combo, double weight) noexcept
    @cython.locals(size=int, dropped=uint64_t, heaviest=double, least=double, combo=int, at=int)
    cdef uint64_t _strike(self, int player, uint64_t taken)
    cdef void _check_together(self)
    @cython.locals(luck=cython.ulonglong, taken=uint64_t, hand=uint64_t, player=int)
    cdef bint _can_deal(self, list order)
    @cython.locals(size=int, start=int, at=int, hand=uint64_t)
    cdef uint64_t _any_hand(self, int player, uint64_t taken, int luck) noexcept

cpdef bint is_holdem(Scoring scoring) except -1
cdef bint _is_range(text, list cards)
@cython.locals(first=int, second=int)
cdef int _combo(given) except -1
@cython.locals(combo=int, high=int, low=int)
cdef void _number_combos()
