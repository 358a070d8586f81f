cimport cython

from homegame.bots.abstraction.draw cimport arrange, best_draw, first_bucket, level_of
from homegame.bots.abstraction.holdem cimport bucket_of, draw_of, rough_bucket_of, share_beaten
from homegame.bots.abstraction.sizes cimport check_betting
from homegame.bots.abstraction.spots cimport Aggression, spot_of
from homegame.deck.evaluator cimport strength
from homegame.rules.public cimport View
from homegame.rules.state cimport DRAWING, NOBODY, UNKNOWN, PublicState
from homegame.rules.variant cimport Variant

cdef class Abstraction:
    cdef tuple hole_sizes, board_sizes, rough_buckets
    cdef Variant checked

    cdef int written_for(self, int hole, tuple board_sizes, tuple rough_buckets) except -1
    cdef int check(self, Variant game) except -1

    @cython.locals(count=int, at=int)
    cdef int own_cards(self, View view, unsigned char* into) except -1

    @cython.locals(cards=cython.uchar[7], count=int)
    cpdef int bucket(self, View view, bint fine=*) except -1

    @cython.locals(spot=cython.longlong)
    cpdef long long spot(self, PublicState state, Aggression aggression, int width) except 0

    @cython.locals(cards=cython.uchar[7])
    cpdef list discards(self, View view, int count)

    cdef int sort_into_bucket(
        self, PublicState state, const unsigned char* cards, int count, bint fine
    ) except -1
    cdef long long add_earlier_rounds(
        self, PublicState state, Aggression aggression, long long spot
    ) except 0
    cdef list worst_cards(self, const unsigned char* cards, int count)

cdef class HoldemAbstraction(Abstraction):
    cdef int sort_into_bucket(
        self, PublicState state, const unsigned char* cards, int count, bint fine
    ) except -1

    @cython.locals(led=bint)
    cdef long long add_earlier_rounds(
        self, PublicState state, Aggression aggression, long long spot
    ) except 0

    @cython.locals(cards=cython.uchar[7], count=int)
    cpdef tuple made_and_draw(self, View view)

cdef class DrawAbstraction(Abstraction):
    @cython.locals(drawn=bint)
    cdef int sort_into_bucket(
        self, PublicState state, const unsigned char* cards, int count, bint fine
    ) except -1

    @cython.locals(arranged=cython.uchar[5], at=int)
    cdef list worst_cards(self, const unsigned char* cards, int count)

    @cython.locals(cards=cython.uchar[7])
    cpdef int one_card_draw(self, View view) except -1

@cython.locals(hole=int, at=int)
cdef int gather(PublicState state, const short* held, unsigned char* into) noexcept

@cython.locals(cards=cython.uchar[7], given=list, at=int)
cpdef int holdem_bucket(hole_and_board, bint fine=*) except -1
