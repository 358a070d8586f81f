cimport cython

from homegame.deck.splitmix cimport next_bits

cdef bytes pool
cdef Py_ssize_t used

cdef long seeded_bits(unsigned long long* state) noexcept

@cython.locals(fresh=bytes)
cdef long secure_bits() except -1

@cython.locals(place=int, left=cython.long, scaled=cython.long, other=int)
cdef int shuffle(short* cards, int first, int wanted, int end, bint seeded, unsigned long long* state) except -1
