cimport cython

from homegame.bots.abstraction.cards cimport Abstraction, gather
from homegame.bots.abstraction.sizes cimport Menu
from homegame.bots.abstraction.spots cimport Aggression
from homegame.bots.training.cfr cimport Walk
from homegame.rules.betting cimport make_fold, make_raise, make_call
from homegame.rules.dealer cimport copy_secrets
from homegame.rules.state cimport OVER, copy_state
from homegame.rules.hand cimport Hand

@cython.final
cdef class Branch:
    cdef Hand hand
    cdef Aggression aggression
    cdef long long totals[4]

cdef class RingWalk(Walk):
    cdef object deal
    cdef Menu menu
    cdef Abstraction abstraction
    cdef tuple buckets_by_street
    cdef list branches, found
    cdef dict column_of
    cdef Hand dealt
    cdef int used, learner
    cdef int known[40]

    @cython.locals(branch=Branch)
    cdef Branch branch(self, int state)

    @cython.locals(at=int, root=Branch)
    cdef int begin(self, long long turn) except -1

    @cython.locals(
        branch=Branch, hand=Hand, raises=int, street=int, at=int, count=int,
        cards=cython.uchar[7],
    )
    cdef bint look(self, int state, int learner) except -1

    cdef int find_column(self, spot, int street) except -1

    @cython.locals(before=Branch, after=Branch, hand=Hand)
    cdef int follow(self, int state, int move, bint returning) except -1

cdef int copy_hand(Hand to, Hand hand) except -1
