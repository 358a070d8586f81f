cimport cython
from cpython.pythread cimport (
    NOWAIT_LOCK, WAIT_LOCK, PyThread_acquire_lock, PyThread_allocate_lock, PyThread_free_lock,
    PyThread_release_lock, PyThread_type_lock,
)

cdef enum:
    MOST_CARDS = 49
    TRIES = 20000

@cython.final
cdef class Crew:
    cdef readonly int size
    cdef bint is_dismissed
    cdef PyThread_type_lock[MOST_CARDS] calls
    cdef PyThread_type_lock[MOST_CARDS] reports
    cdef PyThread_type_lock claiming
    cdef int[MOST_CARDS] firsts
    cdef int[MOST_CARDS] ends

    @cython.locals(member=int)
    cdef void call(self, int cards) noexcept nogil
    cdef bint is_called(self, int member) noexcept nogil
    @cython.locals(card=int, slowest=int, other=int)
    cdef int claim(self, int member) noexcept nogil
    cdef void report(self, int member) noexcept nogil
    cdef void wait_for(self, int member) noexcept nogil

cdef PyThread_type_lock _held_lock() except NULL
@cython.locals(_=int)
cdef void _acquire(PyThread_type_lock lock) noexcept nogil
