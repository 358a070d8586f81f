cimport cython
from libc.math cimport sqrt

from homegame.deck.evaluator cimport strength

cdef int NO_DRAW, LONG_SHOT, GUTSHOT, OPEN_ENDED, FLUSH_DRAW, BIG_DRAW
cdef int LOW, HIGH, PAIRED, SUITED, DANGEROUS, TEXTURES
cdef int MADE_STEPS, DRAW_STEPS, RIVER_STEPS

cdef int starting_bucket(int first, int second) noexcept

@cython.locals(
    trial=cython.uchar[7], suits=int[4], seen=cython.char[52], sizes=int[26], firsts=int[26],
    seconds=int[26], flush_suit=int, at=int, mine=int, card=int, group=int, other=int, halves=int,
    ways=int, theirs=int,
)
cdef double share_beaten(const unsigned char* cards, int count) noexcept

@cython.locals(ranks=int, at=int)
cdef int rank_set(const unsigned char* cards, int first, int end) noexcept

@cython.locals(fillers=int, low=int, missing=int)
cdef int straight_fillers(int ranks) noexcept

@cython.locals(
    ranks=int, board=int, fillers=int, suits=int[4], at=int, top=int, suited=bint, backdoor=bint,
    overcards=bint,
)
cdef int draw_of(const unsigned char* cards, int count) noexcept

@cython.locals(suits=int[4], copies=int[13], suited=int, paired=bint, top=int, at=int, on_flop=int)
cdef int texture_of(const unsigned char* cards, int count) noexcept

cdef int step_of(double beaten, int steps) noexcept

@cython.locals(beaten=double, draw=int)
cdef int kind_of(const unsigned char* cards, int count) noexcept

@cython.locals(kind=int)
cdef int bucket_of(const unsigned char* cards, int count) noexcept

@cython.locals(kind=int, draw=int, step=int)
cdef int rough_bucket_of(const unsigned char* cards, int count) noexcept
