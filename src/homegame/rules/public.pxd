cimport cython

from homegame.deck.capacities cimport MOST_HELD, MOST_THROWN
from homegame.rules.betting cimport may_fold
from homegame.rules.log cimport read_log
from homegame.rules.pots cimport in_the_middle, read_pots
from homegame.rules.state cimport (
    BETTING, DRAWING, OVER, UNKNOWN, PublicState, copy_cards, seat_list,
)

@cython.locals(nth=int)
cdef list discards_of(const short* thrown, int count)

@cython.locals(nth=int)
cdef list in_dealt_order(list held, const short* thrown, int count)

cdef object moves_of(state, hole)

@cython.locals(seat=int)
cdef list by_seat(PublicState state, const long long* amounts, const long long* less)

cdef class Public(PublicState):
    pass

cdef class View(Public):
    cdef readonly object seat
    cdef short held[MOST_HELD]
    cdef short thrown[MOST_THROWN]
    cdef int number
