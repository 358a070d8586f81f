cimport cython

from homegame.bots.abstraction.sizes cimport Menu
from homegame.rules.state cimport count_of

cdef enum:
    SEATS = 9
    LARGEST_SIZE = 3

cpdef enum:
    FIRST_ROUND, THE_DRAW, SECOND_ROUND, OVER

cpdef enum:
    FOLD = 0
    CALL = 1
    RAISE = 2
    LARGEST = 5
    SLOTS = 6
    NO_MOVE = -2

cdef double[7] STRAINS
cdef double[8] LIMIT_PRICES, OPENING_DEPTHS
cdef double[5] DEPTHS
cdef double[9] HEADS_UP_DEPTHS
cdef double[6] PRICES, LIMIT_BETS

@cython.final
cdef class Betting:
    cdef readonly long long[SEATS] paid, bet, stack
    cdef readonly int[SEATS] drew
    cdef readonly int players, stage, turn, live, able, waiting, raises, raiser, callers
    cdef readonly long long pot, price, step, first_pot, small_bet, big_bet
    cdef int acted, raised, leader, story, strain, first_raises, most_raises
    cdef double field
    cdef bint blinds

    @cython.locals(seat=int)
    cpdef start(self, game, list stacks, list paid, list bets, long long pot)
    cdef void copy_from(self, Betting other) noexcept
    cpdef void turn_to(self, int seat, int stage)

    @cython.locals(seat=int, strain=double)
    cdef void end_first_round(self) noexcept

    @cython.locals(seat=int)
    cpdef void pass_turn(self)

    @cython.locals(seat=int, own=int, chips=cython.longlong)
    cpdef void play(self, long long total) noexcept

    @cython.locals(fresh=int)
    cdef void note_raise(self, int seat) noexcept
    cpdef long long to_call(self) noexcept

    @cython.locals(seat=int, deepest=cython.longlong)
    cpdef long long room(self) noexcept

    @cython.locals(seat=int, pot=cython.longlong)
    cpdef long long pot_after_call(self) noexcept

    @cython.locals(
        count=int, seat=int, level=cython.longlong, above=cython.longlong, taken=cython.longlong,
        pot=cython.longlong,
    )
    cdef int claims(self, int own, float* amounts, int* rivals) noexcept

    cpdef double dearness(self) noexcept
    cpdef int width(self) noexcept

    @cython.locals(
        slot=int, street=int, offered=int, call=cython.longlong, room=cython.longlong,
        pot=cython.longlong, last=cython.longlong, size=cython.longlong,
    )
    cdef void fill(self, Menu menu, long long* totals) noexcept

    @cython.locals(totals=cython.longlong[6], slot=int)
    cpdef list totals(self, Menu menu)

    @cython.locals(
        seat=int, rivals=int, spot=cython.longlong, price=int, depth=int, fresh=int, passive=int,
        opening=bint, other_luck=double,
    )
    cpdef long long spot(self, double luck) noexcept

    @cython.locals(deep=double, table=int, bet=int)
    cdef int recalled(self, double luck) noexcept

    @cython.locals(room=double)
    cdef long long spot_at_the_draw(self, long long spot, int rivals) noexcept

    @cython.locals(seat=int, others=int, behind=int, drew=int, led=bint)
    cdef long long spot_after_the_draw(self, long long spot, int rivals, int depth) noexcept

    @cython.locals(seat=int, count=int)
    cdef int drawers(self) noexcept

    @cython.locals(seat=int, fewest=int)
    cdef int fewest_drawn(self, int seats) noexcept

@cython.locals(at=int, along=double)
cdef int mark(double value, const double* marks, double luck, bint by_ratio) noexcept
