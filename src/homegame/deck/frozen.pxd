cimport cython
from cpython.number cimport PyNumber_Index

cdef extern from "Python.h":
    # Given an int it cannot fail, and it answers an overflow with -1.
    long long PyLong_AsLongLongAndOverflow(object, int*)

cdef class Frozen:
    pass

cdef object as_int(value)

@cython.locals(number=cython.longlong, overflow=int)
cdef long long natural(value) except -2

cdef object integer(value, str what)
cdef long long whole_number(value, str what, long long least, long long most) except? -1
