cimport cython
from libc.stdint cimport uint64_t

from homegame.deck.rankings.ranking cimport Ranking, ranks_of_suit, set_of_list

cdef class Badugi(Ranking):
    cdef int score(self, uint64_t cards) noexcept nogil

@cython.locals(best=int, ranks=int, lowest=int)
cdef int _one_a_suit(uint64_t cards, int suit, int chosen, int count) noexcept nogil
