cimport cython

@cython.locals(found=dict)
cdef dict _from_plain_terms(text)

@cython.locals(top=int, kicker=int)
cdef list _combos(str written, str shape, str to, str onward)
