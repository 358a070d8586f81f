cimport cython

from homegame.bots.judging.draw cimport arrange, best_draw, first_bucket, level_of, roughen
from homegame.bots.judging.holdem cimport bucket_of, draw_of, rough_bucket_of, share_beaten
from homegame.deck.evaluator cimport strength
from homegame.rules.state cimport DRAWING, UNKNOWN, PublicState
from homegame.rules.public cimport View

@cython.locals(hole=int, at=int)
cdef int gather(PublicState state, const short* held, unsigned char* into) noexcept

@cython.locals(drawn=bint, found=int)
cdef int sort_into_bucket(PublicState state, const unsigned char* cards, int count, bint fine) noexcept

@cython.locals(arranged=cython.uchar[5], at=int)
cdef list worst_cards(const unsigned char* cards, int count)

@cython.locals(count=int, at=int)
cdef int own_cards(View view, unsigned char* into) except -1

@cython.locals(cards=cython.uchar[7], count=int)
cpdef int bucket(View view, bint fine=*) except -1

@cython.locals(cards=cython.uchar[7], given=list, at=int)
cpdef int holdem_bucket(hole_and_board, bint fine=*) except -1

@cython.locals(cards=cython.uchar[7], count=int)
cpdef tuple made_and_draw(View view)

@cython.locals(cards=cython.uchar[7])
cpdef int one_card_draw(View view) except -1

@cython.locals(cards=cython.uchar[7])
cpdef list discards(View view, int count)
