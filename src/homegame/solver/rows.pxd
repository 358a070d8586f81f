cimport cython
from libc.stdint cimport uint16_t, uint32_t

# Pointers that overlap no other, so that the compiler may work on several numbers at once.
cdef extern from *:
    ctypedef float* floats "float *__restrict"
    ctypedef uint16_t* codes "uint16_t *__restrict"

cdef enum:
    CERTAIN = 65520

cpdef enum:
    MOST_MOVES = 16

cdef union Bits:
    uint32_t whole
    float real

cdef struct Pace:
    float discount
    float greed
    float step
    float rounding

@cython.locals(bits=Bits)
cdef float _regret(uint16_t code) noexcept nogil
@cython.locals(bits=Bits, least=float, most=float)
cdef uint16_t _code(float regret, uint32_t rounding) noexcept nogil

cdef void split(
    int moves, Py_ssize_t width, Py_ssize_t stride, codes regrets, codes average, floats reach,
    floats out, Pace pace,
) noexcept nogil
@cython.locals(
    at=Py_ssize_t, move=Py_ssize_t, total=float, part=float, step=float, keep=float, towards=float,
    so_far=float, least=float, one=float, inverse=float, held=float[MOST_MOVES], before=float[MOST_MOVES],
)
cdef void _split(
    int moves, Py_ssize_t width, Py_ssize_t stride, codes regrets, codes average, floats reach,
    floats out, Pace pace,
) noexcept nogil

cdef void learn(
    int moves, Py_ssize_t width, Py_ssize_t stride, codes regrets, floats values, floats out, Pace pace
) noexcept nogil
@cython.locals(
    at=Py_ssize_t, move=Py_ssize_t, total=float, worth=float, best=float, regret=float, value=float,
    rounding=uint32_t, held=float[MOST_MOVES],
)
cdef void _learn(
    int moves, Py_ssize_t width, Py_ssize_t stride, codes regrets, floats values, floats out, Pace pace
) noexcept nogil

@cython.locals(at=Py_ssize_t, unit=float, below=int, up_to=int)
cdef void average_chances(int move, int moves, Py_ssize_t width, codes average, floats out) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void multiply(Py_ssize_t width, floats one, floats other, floats out) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void add_product(Py_ssize_t width, floats one, floats other, floats out) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void keep_better(Py_ssize_t width, floats values, floats out) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void gather(Py_ssize_t width, floats row, codes places, floats out) noexcept nogil
@cython.locals(at=Py_ssize_t)
cdef void scatter(Py_ssize_t count, floats row, floats shares, codes places, double* sums) noexcept nogil
