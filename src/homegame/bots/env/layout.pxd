cimport cython

from homegame.deck.capacities cimport FULL_PACK, MOST_STREETS
from homegame.rules.street cimport Street, may_share
from homegame.rules.variant cimport Variant

cdef enum:
    FOLD, CALL, LEAST, SIZED
cpdef enum:
    MOST_SIZES = 12
cdef enum:
    MOST_BETS = SIZED + MOST_SIZES + 1
cdef enum:
    STILL_IN, STACK, PUT_IN
    MOST_PER_SEAT = PUT_IN + 2 * MOST_STREETS

@cython.final
cdef class Layout:
    cdef readonly Variant game
    cdef readonly long long unit
    cdef float scale
    cdef double per_card_drawn
    cdef double sizes[MOST_BETS]
    cdef readonly bint shows_cards
    cdef readonly int seats, actions, whole_pot, all_in, discard
    cdef readonly int features, streets, boards, per_seat, raised_last
    cdef readonly int discards, up_cards, street, raises, turn, first_seat, forced
    cdef int drew_on[MOST_STREETS]

    @cython.locals(action=int)
    cdef int number_actions(self, list sizes) except -1

    @cython.locals(street=Street, number=int, draws=int, throws=int, shows=int)
    cdef int lay_out(self, Variant rules) except -1
