cimport cython

from homegame.rules.state cimport PublicState
from homegame.rules.pots cimport in_the_middle

@cython.locals(wanted=double)
cdef long long total_for(PublicState state, double size) noexcept

@cython.locals(deepest=cython.longlong, seat=int)
cdef long long reach(PublicState state) noexcept

@cython.final
cdef class Menu:
    cdef int counts[4][4]
    cdef double sizes[4][4][3]
    cdef double shoves[4]

    @cython.locals(offered=int, count=int, at=int, room=cython.longlong, total=cython.longlong)
    cdef int fill(self, PublicState state, int raises, long long* totals) noexcept

    @cython.locals(totals=cython.longlong[4], at=int)
    cpdef list totals(self, PublicState state, int raises)

cdef int check_betting(PublicState state) except -1
cpdef raise_total(PublicState state, double size)
