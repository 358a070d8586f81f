cimport cython
from libc.stdint cimport uint16_t, uint64_t

@cython.final
cdef class Memory:
    cdef list blocks

    cdef double* doubles(self, Py_ssize_t count) except NULL
    cdef uint64_t* keys(self, Py_ssize_t count) except NULL
    cdef int* ints(self, Py_ssize_t count) except NULL
    cdef short* shorts(self, Py_ssize_t count) except NULL
    cdef uint16_t* strengths(self, Py_ssize_t count) except NULL
    cdef char* _block(self, Py_ssize_t size) except NULL
