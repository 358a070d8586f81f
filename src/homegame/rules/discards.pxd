cimport cython

from homegame.deck.capacities cimport FULL_PACK, MOST_HELD
from homegame.rules.dealer cimport (
    Dealer, card_set, find_in_hand, give, in_play, lay_out, read_cards, thrown_by, whole_pack,
)
from homegame.rules.log cimport note
from homegame.rules.records cimport DISCARD, THROW
from homegame.rules.shuffle cimport shuffle
from homegame.rules.state cimport copy_cards

cdef unsigned long long out_of_play(Dealer dealer) noexcept

@cython.locals(pile=cython.short[FULL_PACK])
cdef list out_of_play_cards(Dealer dealer)

@cython.locals(size=int, seat=int, run=int)
cdef int count_out_of_play(Dealer dealer) noexcept

@cython.locals(seat=int)
cdef void note_reshuffle(Dealer dealer) noexcept

@cython.locals(
    dealt_as=cython.short[MOST_HELD], gone=int, place=int, index=int, kept=int, first=int, nth=int
)
cdef void throw_away(
    Dealer dealer, int seat, int places, const short* cards, const short* where, int count
) noexcept

@cython.locals(
    given=cython.short[MOST_HELD], where=cython.short[MOST_HELD], pile=cython.short[FULL_PACK],
    count=int, places=int, left=int, size=int, runs_out=bint,
)
cdef int make_discard(Dealer dealer, int seat, cards, reshuffled) except -1

@cython.locals(spare=cython.ulonglong, size=int)
cdef int new_pack(Dealer dealer, reshuffled, short* pile) except -1
