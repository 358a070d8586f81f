cimport cython

from homegame.deck.capacities cimport MOST_HELD, MOST_ON_BOARD, MOST_STREETS, MOST_THROWN
from homegame.deck.frozen cimport Frozen, whole_number

cdef struct Steps:
    int hole, up, throw
    bint draw, big_bet

@cython.final
cdef class Street(Frozen):
    cdef readonly str name
    cdef readonly int hole, up, board, throw
    cdef readonly bint draw, big_bet

@cython.locals(street=Street, held=int, board=int, thrown=int)
cdef tuple sizes_by_street(tuple streets)

@cython.locals(street=Street, number=int, held=int, used=int, reserve=int, each=int)
cdef int cards_needed(tuple streets, int players, int boards) except -1

@cython.locals(street=Street, last=Street)
cdef bint may_share(tuple streets) except -1
