cimport cython

from homegame.bots.abstraction.draw cimport STRAIGHT, TWO_PAIR, arrange, best_draw
from homegame.bots.abstraction.sizes cimport Menu
from homegame.bots.five_card.betting cimport NO_MOVE, OVER, SEATS, SLOTS, THE_DRAW, Betting
from homegame.bots.training.cfr cimport pick
from homegame.deck.evaluator cimport strength
from homegame.rules.shuffle cimport seeded_bits, shuffle

cdef enum:
    WIDTH = 44
    CHOICES = 264
    STRIDE = 48
    MOST_SPOTS = 300000
    PLACES = 524288
    LEARNT = 100

cdef float TINY, CURIOSITY, KEPT_WITH_TWO_PAIR, KEPT_WITH_LESS
cdef int AVERAGES_EVERY

@cython.final
cdef class RangeTrainer:
    cdef readonly object table, seed, walk
    cdef public int rounds
    cdef list tables, spots, lines
    cdef Menu menu
    cdef float[:, :, ::1] cells, results, sources
    cdef long long[:, ::1] index
    cdef unsigned long long rng
    cdef int learner, width
    cdef float luck, weight, averaging
    cdef short[52] pack
    cdef int[SEATS] dealt
    cdef int drawn[SEATS][4]
    cdef int[6] draw_grades
    cdef unsigned char[7463] grade_of
    cdef float[7463] place_of

    @cython.locals(place=int, column=int)
    cdef int column_of(self, long long spot) except -1
    cdef float chance(self) noexcept

    @cython.locals(
        walk=cython.longlong, table=Betting, weight=float, values=float[WIDTH], reach=float[WIDTH],
        grade=int,
    )
    cpdef run_round(self, long long walks)

    @cython.locals(
        cards=cython.uchar[5], kept=cython.uchar[5], card=int, best=int, seat=int, at=int,
        count=int, made=int, share=float,
    )
    cdef float deal(self, int players) except -1

    @cython.locals(at=int, card=int, other=int, is_new=bint)
    cdef void replace(self, const unsigned char* cards, unsigned char* kept, int count) noexcept
    cdef Betting line(self, int depth)

    @cython.locals(
        totals=cython.longlong[SLOTS], chances=float[SLOTS], now=Betting, column=int, seat=int,
        grade=int, slot=int, last=int, total=float,
    )
    cdef int value(self, int depth, const float* reach, float* values) except -1

    @cython.locals(sums=float[WIDTH], grade=int, slot=int, least=float)
    cdef void match_regrets(self, int column, const long long* totals, float* chances) noexcept

    @cython.locals(chances=float[CHOICES], grade=int, slot=int, weight=float)
    cdef void add_to_average(self, int column, const long long* totals) noexcept

    @cython.locals(
        chances=float[CHOICES], worth=float[CHOICES], mean=float[WIDTH], now=Betting, then=Betting,
        grade=int, slot=int, weight=float, further=float[WIDTH], gain=float, curiosity=float,
    )
    cdef int learn(
        self, int depth, int column, const long long* totals, const float* reach, float* values
    ) except -1

    @cython.locals(
        amounts=float[SEATS], rivals=int[SEATS], won=float, claim=int, best=int, beaten=int,
        seat=int, grade=int,
    )
    cdef void settle(self, Betting now, float* values) noexcept

@cython.locals(sums=float[WIDTH], grade=int, source=int)
cdef void transform(float* row, const float* matrix) noexcept
