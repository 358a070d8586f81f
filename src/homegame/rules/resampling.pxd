cimport cython

from homegame.deck.capacities cimport FULL_PACK, MOST_SEATS
from homegame.rules.dealer cimport card_set, lay_out, take_seed, thrown_by, whole_pack
from homegame.rules.hand cimport Hand
from homegame.rules.public cimport View
from homegame.rules.showdown cimport turn_all_up
from homegame.rules.shuffle cimport shuffle
from homegame.rules.state cimport DEALING, OVER, SHOWDOWN, UNKNOWN, copy_state
from homegame.rules.street cimport Street

cdef unsigned long long OTHER_STREAM

@cython.locals(hand=Hand, seat=int, index=int)
cpdef Hand resample(View view, seed)

@cython.locals(street=Street, index=int, place=int, shown=int, size=int)
cdef void place_shown_cards(Hand hand, int seat) noexcept

@cython.locals(cards=cython.ulonglong, run=int, seat=int, index=int, card=cython.short)
cdef unsigned long long known_cards(Hand hand, bint recycled) noexcept

@cython.locals(
    pool=cython.short[FULL_PACK], older=int[MOST_SEATS], seat=int, index=int, held=int, fresh=int,
    earlier=int, unseen=int, size=int, old=int, new=int, seen=cython.ulonglong,
    recycled=cython.ulonglong,
)
cdef int deal_the_unknown(Hand hand) except -1

@cython.locals(index=int)
cdef int fill(short* cards, int count, const short* pool, int size, int used) noexcept
