cimport cython

from homegame.deck.capacities cimport FULL_PACK
from homegame.rules.dealer cimport card_set, lay_out, take_seed, thrown_by, whole_pack
from homegame.rules.hand cimport Hand
from homegame.rules.public cimport View
from homegame.rules.showdown cimport turn_all_up
from homegame.rules.shuffle cimport shuffle
from homegame.rules.state cimport DEALING, OVER, SHOWDOWN, UNKNOWN, copy_state
from homegame.rules.street cimport Street

@cython.locals(
    hand=Hand, pool=cython.short[FULL_PACK], size=int, used=int, seat=int, index=int
)
cpdef Hand resample(View view, seed)

@cython.locals(street=Street, index=int, place=int, shown=int, size=int)
cdef void place_shown_cards(Hand hand, int seat) noexcept

@cython.locals(cards=cython.ulonglong, run=int, seat=int, index=int, card=cython.short)
cdef unsigned long long seen_cards(Hand hand) noexcept

@cython.locals(index=int)
cdef int fill(short* cards, int count, const short* pool, int size, int used) noexcept
