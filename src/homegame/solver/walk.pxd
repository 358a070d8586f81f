cimport cython
from libc.stdint cimport uint16_t
from libc.string cimport memcpy, memset

from homegame.deck.memory cimport Memory
from homegame.solver.crew cimport MOST_CARDS, Crew
from homegame.solver.payoffs cimport Bill, Lanes, settle
from homegame.solver.rows cimport (
    MOST_MOVES, Pace, add_product, average_chances, gather, keep_better, learn, multiply, scatter, split,
)
from homegame.solver.runouts cimport MOST_HANDS, Board, Runouts, Side, address_of

cpdef enum:
    FOLDED = 2
    SHOWDOWN = 4
    DEAL = 5
    BATCH = 48

cdef enum:
    LEARN
    EXPECT
    RESPOND

cdef struct Point:
    int actor
    int first
    int moves
    int column
    int decision
    float pot
    float cost

cdef struct Lock:
    int board
    int point
    int free
    int chances
    int[MOST_MOVES] order

cdef struct Choice:
    Point* point
    Lock* lock
    float* values
    float* out

cdef struct Exit:
    int point
    float* reach
    float* out

cdef struct Level:
    Board* board
    int number
    float* rows
    Py_ssize_t row_count
    Bill* bills
    int bill_count
    Choice* choices
    int choice_count
    Exit* exits
    int exit_count
    double* sums

cdef struct Errand:
    int player
    int aim
    Pace pace
    Level* level

@cython.final
cdef class Walker:
    cdef object kept
    cdef Memory memory
    cdef Board* boards
    cdef Point* points
    cdef Lock* locks
    cdef int lock_count
    cdef float* locked
    cdef uint16_t* regrets
    cdef uint16_t* average
    cdef Py_ssize_t stride
    cdef Lanes* lanes
    cdef Level[3] levels
    cdef float[MOST_HANDS] ones
    cdef float[MOST_HANDS] spare
    cdef float[MOST_HANDS] chances
    cdef uint16_t[MOST_HANDS] same
    cdef Errand errand
    cdef Crew crew
    cdef int member
    cdef Errand* orders
    cdef double* helpers_sums[MOST_CARDS]

    @cython.locals(move=int)
    cpdef strategy(self, int board, int point, out)

    @cython.locals(alone=Board, above=Level, start=Exit, side=int, sums=cython.p_double)
    cdef int _start(self, int board, int point, int player, int aim, reach, out) except -1

    @cython.locals(
        done=int,
        first=int, at=int, reach=cython.p_float, outs=cython.p_float[BATCH],
    )
    cdef void _visit(self, Board* board, int number, Level* above, double* sums) noexcept nogil

    @cython.locals(
        rows=cython.p_float, move=int, child=int,
        )
    cdef void _spread(self, Level* level, int number, float* reach, Bill* bill) noexcept nogil

    @cython.locals(free=int, move=int)
    cdef void _share_range(self, Board* board, Point* point, Lock* lock, float* reach, float* rows) noexcept nogil

    @cython.locals(
        free=int,
        move=int, out=cython.p_float, values=cython.p_float,
    )
    cdef void _decide(self, Board* board, Choice* choice) noexcept nogil

    @cython.locals(member=int, at=Py_ssize_t, number=int, sums=cython.p_double, out=cython.p_float, count=int)
    cdef void _deal(self, Level* level) noexcept nogil

    @cython.locals(card=int, number=int, sums=cython.p_double, is_shared=bint)
    cdef void _take_cards(self, Level* level) noexcept nogil

    cdef float* _rows(self, Level* level, int count) noexcept nogil
    cdef Bill* _bill(self, Level* level, float* out, float cost, float* reach) noexcept nogil
    @cython.locals(at=int)
    cdef Lock* _lock(self, int board, int point) noexcept nogil
    cdef float* _locked(self, Lock* lock, int row) noexcept nogil
    cdef uint16_t* _average(self, Side* side, Point* point) noexcept nogil
    cdef void* _take(self, Py_ssize_t size) except NULL
