cimport cython

cpdef stretches_of(stream)
