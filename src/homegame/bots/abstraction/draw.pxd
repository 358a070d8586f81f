cimport cython

from homegame.bots.abstraction.holdem cimport (
    BIG_DRAW, FLUSH_DRAW, GUTSHOT, NO_DRAW, OPEN_ENDED, rank_set, straight_fillers,
)
from homegame.deck.evaluator cimport strength

cdef int PAIR, TWO_PAIR, TRIPS, STRAIGHT, LEVELS
cdef unsigned char[7463] LEVEL

cdef int level_of(int value) noexcept

@cython.locals(
    value=int, best=int, four=cython.uchar[4], odd=int, suited=bint, at=int, fillers=int, draw=int
)
cdef int best_draw(const unsigned char* cards) noexcept

@cython.locals(value=int, draw=int, pair=int)
cdef int first_bucket(const unsigned char* cards) noexcept

@cython.locals(draw=int, worth=int[5], at=int, other=int, place=int)
cdef void arrange(const unsigned char* cards, int count, unsigned char* into) noexcept
