cimport cython

from homegame.deck.capacities cimport MOST_HELD
from homegame.deck.rankings.ranking cimport Ranking, set_of_list
from homegame.deck.rankings.scoring cimport Scoring

cdef int LOW_ENOUGH, PAIRED, FLUSH_DRAW

@cython.final
cdef class Habits:
    cdef Scoring scoring
    cdef Ranking judge
    cdef bint suits_clash
    cdef int pat[2]

    cdef int rough_low(self, int top, int suits) except -1

    @cython.locals(wanted=int, made=int)
    cdef int arrange(self, short* hand, int held, const short* board, int shared, int draws) noexcept

    @cython.locals(worth=int[MOST_HELD], at=int, rank=int, suit=int, ranks=int, suits=int, wanted=int)
    cdef int arrange_for_low(
        self, short* hand, int held, const short* board, int shared, bint last
    ) noexcept

    @cython.locals(
        worth=int[MOST_HELD], at=int, other=int, card=int, rank=int, suit=int, copies=int,
        suited=int, paired=int, flushing=int,
    )
    cdef int arrange_for_high(self, short* hand, int held, const short* board, int shared) noexcept

@cython.locals(end=int, at=int, value=int, card=cython.short)
cdef void sort_by(int* worth, short* cards, int count) noexcept
