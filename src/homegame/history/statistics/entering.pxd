cimport cython
from libc.math cimport NAN

from homegame.deck.capacities cimport MOST_HELD, MOST_SEATS
from homegame.history.statistics.counting cimport Count
from homegame.rules.records cimport BRING_IN, KINDS, RAISE, SHOW, Event

cdef enum:
    SEAT_WIDTH = 12
    ACTION_WIDTH = 10

cdef int UNKNOWN_CARD

@cython.locals(packed=cython.longlong, code=cython.longlong, shift=int, known=bint)
cdef long long pack(cards) except -1

cdef bytes as_bytes(double* row, Py_ssize_t size)

@cython.final
cdef class Clerk:
    cdef readonly object sheet
    cdef bint with_actions
    cdef list hands, names
    cdef bytearray seats, actions

    @cython.locals(count=Count)
    cdef int enter(self, record, identity, file, line) except -1
    @cython.locals(
        row=cython.double[SEAT_WIDTH], cards=cython.longlong[MOST_SEATS], seat=int, event=Event,
        net=list, adjusted=list,
    )
    cdef int write_seats(self, record, Count count) except -1
    @cython.locals(row=cython.double[ACTION_WIDTH], event=Event, written=int, owed=cython.longlong)
    cdef int write_actions(self, record, Count count) except -1
