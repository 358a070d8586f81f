cimport cython

from homegame.bots.env.episode cimport Episode
from homegame.bots.env.layout cimport CALL
from homegame.rules.hand cimport Hand
from homegame.rules.state cimport OVER

@cython.final
cdef class Tables:
    cdef readonly int seats, actions, features
    cdef readonly object encoding
    cdef list episodes, stacks
    cdef object rng, chance, choices, opponents
    cdef long long next_seed

    cdef Episode episode(self, Py_ssize_t table)

    @cython.locals(episode=Episode, stacks=list)
    cdef int deal(self, Py_ssize_t table) except -1

    @cython.locals(episode=Episode, hand=Hand)
    cdef int let_opponents_play(self, Py_ssize_t table) except -1

    cdef int write(self, Episode episode, int seat, float[::1] out) except -1

    @cython.locals(table=Py_ssize_t, episode=Episode)
    cdef int check(self, long long[::1] chosen) except -1

    @cython.locals(
        count=Py_ssize_t, table=Py_ssize_t, seat=int, episode=Episode, observations="float[:, ::1]",
        masks="signed char[:, ::1]", actors="int[::1]", rewards="float[:, ::1]",
        done="signed char[::1]",
    )
    cdef advance(self, long long[::1] chosen, bint deal_again)
