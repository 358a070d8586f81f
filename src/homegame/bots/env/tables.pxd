cimport cython

from homegame.bots.env.episode cimport Episode
from homegame.bots.env.layout cimport Layout
from homegame.rules.state cimport OVER

@cython.final
cdef class Tables:
    cdef readonly int seats, actions, features
    cdef list episodes
    cdef object rng
    cdef long long next_seed

    cdef Episode episode(self, Py_ssize_t table)
    cdef int deal(self, Episode episode) except -1
    cdef int write(self, Episode episode, int seat, float[::1] out) except -1

    @cython.locals(table=Py_ssize_t)
    cdef int check(self, long long[::1] chosen) except -1

    @cython.locals(
        count=Py_ssize_t, table=Py_ssize_t, seat=int, episode=Episode, observations="float[:, ::1]",
        masks="signed char[:, ::1]", actors="int[::1]", rewards="float[:, ::1]",
        done="signed char[::1]",
    )
    cdef advance(self, long long[::1] chosen, bint deal_again)
