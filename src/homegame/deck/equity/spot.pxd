cimport cython
from libc.stdint cimport int64_t, uint64_t

from homegame.deck.capacities cimport FULL_PACK, MOST_BOARDS, MOST_SEATS
from homegame.deck.evaluator cimport CARD_BIT
from homegame.deck.notation cimport card_list
from homegame.deck.rankings.ranking cimport set_of_list
from homegame.deck.rankings.scoring cimport Scoring

cdef class Spot:
    cdef readonly Scoring scoring
    cdef readonly int players
    cdef readonly list names
    cdef readonly bint is_holdem
    cdef bint draws
    cdef int hole_cards, board_cards, board_count
    cdef uint64_t gone, known
    cdef uint64_t[MOST_BOARDS] boards
    cdef uint64_t[MOST_SEATS] held
    cdef int[MOST_BOARDS] to_come
    cdef int[MOST_SEATS] needs, sizes

    cdef int unseen(self) noexcept
    @cython.locals(count=double, player=int)
    cpdef double deal_count(self)
    @cython.locals(everything=double, tied=double, split=double, winners=int, player=int, is_ever_split=bint)
    cdef list totals(self, const double* tally)
    @cython.locals(pack=int, at=int, card=int, may_share=bint, is_hidden=bint, is_short=bint)
    cdef void _lay_table(self, boards, list dead)
    cdef list _known_cards(self, list given)
    cdef str _why_not_dealt(self, int player, uint64_t wanted)
    cdef str _why_not_together(self, list players)

cdef list read_hand(holding)
@cython.locals(count=int)
cdef int bit_count(uint64_t bits) noexcept nogil
cdef int64_t choose(int cards, int taken) noexcept nogil
