cimport cython

from homegame.deck.capacities cimport FULL_PACK, MOST_STREETS
from homegame.rules.street cimport Street, may_share
from homegame.rules.variant cimport Variant

cdef enum:
    FOLD, CALL, LEAST, HALF_POT, POT, ALL_IN, DISCARD
cdef enum:
    STILL_IN, STACK, PUT_IN
    MOST_PER_SEAT = PUT_IN + 2 * MOST_STREETS

@cython.final
cdef class Layout:
    cdef Variant game
    cdef list stacks
    cdef long long unit
    cdef float scale
    cdef double per_card_drawn
    cdef bint shows_cards
    cdef int actions, features, streets, boards, per_seat, raised_last
    cdef int discards, up_cards, street, raises, turn, first_seat, forced
    cdef int drew_on[MOST_STREETS]

    @cython.locals(street=Street, number=int, draws=int, throws=int, shows=int)
    cdef int lay_out(self, Variant rules) except -1
