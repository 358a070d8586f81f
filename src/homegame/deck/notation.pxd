cimport cython
from libc.stdint cimport uint64_t

cdef dict _RANK_OF, _SUIT_OF

cpdef int card_number(item) except -1

@cython.locals(bit=uint64_t)
cdef uint64_t _add(uint64_t seen, int card) except 0

@cython.locals(seen=uint64_t, card=int)
cpdef list card_list(given)

@cython.locals(
    text=str, seen=uint64_t, at=Py_ssize_t, start=Py_ssize_t, letter=Py_UCS4, rank=int, suit=int
)
cdef list _read(given, bint allow_unknown)
