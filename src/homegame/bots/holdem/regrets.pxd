cimport cython
from libc.math cimport fmaxf

from homegame.rules.state cimport count_of

cdef enum:
    MOST_KINDS = 176
    SEATS = 10

# As constants of single precision, so that the loops which use them are vectorised.
cdef extern from *:
    const float ONE "1.0f"
    const float FAINT "1e-12f"
    # Strong hands stray into every move this often, so that each move has a range to answer.
    const float STRAY "1e-3f"

@cython.locals(at=int, first=float, second=float, third=float, fourth=float)
cdef float dot(const float* one, const float* other, int count) noexcept

@cython.locals(at=int)
cdef void fill(float* out, float value, int count) noexcept

@cython.locals(at=int)
cdef void add_scaled(float* out, const float* row, float scale, int count) noexcept

@cython.locals(
    nth=int, at=int, a=float, b=float, c=float, d=float, one=cython.p_const_float,
    two=cython.p_const_float, three=cython.p_const_float, four=cython.p_const_float,
)
cdef void add_rows(
    float* out, const float* matrix, const int* rows, const float* scales, int used, int count
) noexcept

@cython.final
cdef class Regrets:
    cdef int count, kinds, seats, dealt_in, forced
    cdef float alike, most
    cdef bint blocks
    cdef const int[::1] parent, first, width, actor, live
    cdef const float[::1] later, terms, feared, polar, threat, lean
    cdef const float[:, ::1] paid, bend, wins, fits, strong
    cdef int[:, ::1] latest
    cdef float[::1] total, ones
    cdef float[:, ::1] reach, mass, equity, value, regret, now, summed, mean, worth
    cdef readonly object chances, values

    @cython.locals(turn=int, seat=int, node=int, keep=float, weight=float)
    cpdef run(self, int iterations)

    @cython.locals(node=int, child=int, at=int, sums=float[MOST_KINDS], into=cython.p_float,
                   row=cython.p_float, kinds=int)
    cdef void match(self, int seat, float[:, ::1] weights) noexcept

    @cython.locals(
        node=int, above=int, at=int, kinds=int, reach=cython.p_float, before=cython.p_float,
        now=cython.p_float, summed=cython.p_float, stray=float, strong=cython.p_const_float,
    )
    cdef void spread(self, int seat, float weight) noexcept

    @cython.locals(
        at=int, kinds=int, reach=cython.p_float, mass=cython.p_float, equity=cython.p_float,
        least=float, used=int, rows=int[MOST_KINDS], scales=float[MOST_KINDS],
    )
    cdef void weigh(self, int slot) noexcept

    @cython.locals(
        node=int, child=int, mover=int, at=int, kinds=int, other=int, weight=float, lost=float,
        value=cython.p_float, below=cython.p_float, now=cython.p_float, mass=cython.p_float,
        before=cython.p_float, regret=cython.p_float, folded=int,
    )
    cdef void gather(self, int seat, float keep) noexcept

    cdef float utility(self, int node, int seat, float gain) noexcept

    @cython.locals(
        other=int, at=int, kinds=int, rivals=int, low=float, high=float, won=float, before=float,
        after=float, mine=float, theirs=float, feared=float, share=float[MOST_KINDS],
        value=cython.p_float, threat=cython.p_const_float,
    )
    cdef void settle(self, int node, int seat) noexcept

    @cython.locals(
        other=int, at=int, kinds=int, found=int, odds=float[MOST_KINDS], equity=cython.p_float,
        alike=float,
    )
    cdef void share_against(self, int node, int rivals, float* share) noexcept

    @cython.locals(
        at=int, kinds=int, other=int, slot=int, later=float, last=float, square=float, whole=float,
        polar=cython.p_const_float, reach=cython.p_float, rivals=int, total=float, lead=float,
        base=float, once=float, twice=float, fourth=float, draws=float, gain=float,
    )
    cdef void realise(self, int node, int seat, float* share) noexcept
