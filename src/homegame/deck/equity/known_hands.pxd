cimport cython
from libc.stdint cimport uint16_t, uint64_t

from homegame.deck.capacities cimport FULL_PACK, MOST_SEATS
from homegame.deck.equity.spot cimport Spot, bit_count
from homegame.deck.equity.two_cards cimport is_holdem
from homegame.deck.evaluator cimport CARD_BIT, find_winners
from homegame.deck.notation cimport card_list
from homegame.deck.rankings.five_cards cimport FiveCards
from homegame.deck.rankings.ranking cimport ranks_of_suit, set_of_list
from homegame.deck.rankings.scoring cimport Scoring

@cython.locals(spot=KnownHands, player=int, card=int, shown=int)
cpdef KnownHands known_hands(Scoring scoring, hands, board, dead)

@cython.final
cdef class KnownHands(Spot):
    cdef int kinds
    cdef uint64_t[FULL_PACK] firsts, seconds
    cdef int[FULL_PACK] copies

    @cython.locals(given=uint64_t)
    cdef uint64_t _take(self, cards) except? 0
    @cython.locals(
        judge=FiveCards, tally=double[1024], boards=uint64_t[FULL_PACK], ways=int[FULL_PACK],
        winners=uint16_t[FULL_PACK], to_come=int, turn=int, river=int, size=int, at=int,
    )
    cdef list count(self)
    @cython.locals(flushy=int, suit=int, player=int, rank=int, idle=int, card=uint64_t, kind=int)
    cdef void _sort_unseen(self) noexcept
