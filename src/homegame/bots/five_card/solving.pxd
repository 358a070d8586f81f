cimport cython

from homegame.bots.abstraction.sizes cimport Menu
from homegame.bots.five_card.betting cimport LARGEST, NO_MOVE, OVER, SEATS, THE_DRAW, Betting
from homegame.bots.five_card.training cimport WIDTH, transform
from homegame.rules.state cimport count_of

cdef enum:
    CHOICES = 264
    REACH = 48

cdef float TINY

@cython.final
cdef class Node:
    cdef readonly Betting now
    cdef readonly tuple moves, children
    cdef readonly int rows
    cdef int width, turn, live
    cdef bint draws
    cdef int[SEATS] claims
    cdef int rivals[SEATS][SEATS]
    cdef float amounts[SEATS][SEATS]

@cython.locals(then=Betting)
cpdef Betting after(Betting now, long long move)

cpdef Node grow(Betting now, Menu menu)

@cython.final
cdef class Solver:
    cdef readonly Node root
    cdef object table, held, offered
    cdef float[:, :, ::1] cells, results, draws, choices
    cdef float[:, ::1] ranges
    cdef float* reach[SEATS]
    cdef int[SEATS] counts
    cdef int learner, seats, choosers
    cdef float weight
    cdef bint judging

    @cython.locals(seat=int)
    cdef hold(self, ranges)

    cpdef offer(self, int seat, sure, free, elsewhere, int count=*)

    @cython.locals(values=float[WIDTH], done=int, seat=int)
    cpdef run(self, int rounds)

    @cython.locals(worth=float[CHOICES], grade=int, others=float)
    cdef void reconsider(self, int seat, float* values) noexcept

    @cython.locals(chances=float[CHOICES], grade=int, row=int, comes=float)
    cdef void arrive(self, int seat) noexcept

    @cython.locals(chances=float[CHOICES], at=int)
    cpdef chances(self, Node node, int row)

    @cython.locals(values=float[WIDTH], grade=int)
    cpdef best_values(self, Node node, int row, ranges)

    @cython.locals(sums=float[WIDTH], grade=int, slot=int, count=float, one=float, tiny=float)
    cdef void match(self, int row, int width, float* chances) noexcept

    cdef void walk(self, Node node, int row, float* values) noexcept

    @cython.locals(worth=float[CHOICES], child=Node, grade=int, slot=int, below=int)
    cdef void choose(self, Node node, int row, float* values) noexcept

    @cython.locals(
        chances=float[CHOICES], mean=float[WIDTH], grade=int, slot=int, weight=float, gain=float,
        none=float,
    )
    cdef void regret(self, int row, int width, float* worth, float* values) noexcept

    @cython.locals(
        chances=float[CHOICES], further=float[REACH], worth=float[WIDTH], sums=float[WIDTH],
        lanes=float[4], child=Node, grade=int, slot=int, below=int, weight=float, lane=int,
        share=float, tiny=float, none=float,
    )
    cdef void watch(self, Node node, int row, float* values) noexcept

    @cython.locals(
        shares=float[WIDTH], beaten=float[WIDTH], grade=int, seat=int, claim=int, rivals=int,
        own=int, amount=float, below=float, half=float,
    )
    cdef void settle(self, Node node, float* values) noexcept

    @cython.locals(chance=float, seat=int)
    cdef float chance_of(self, int seats) noexcept
