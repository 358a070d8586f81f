cimport cython

from homegame.deck.rankings.ranking cimport Ranking, matches, set_of
from homegame.rules.state cimport NOBODY, PublicState

@cython.locals(ranking=Ranking, seat=int, opener=int, top=int, claim=int)
cdef int opener_by_cards(PublicState state) noexcept

@cython.locals(index=int, card=int, height=int, worst=int)
cdef int worst_card(Ranking ranking, const short* cards, int count) noexcept

@cython.locals(seat=int)
cdef bint shows_a_pair(PublicState state) noexcept
