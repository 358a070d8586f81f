cimport cython

from homegame.deck.capacities cimport FULL_PACK, MOST_SEATS
from homegame.deck.frozen cimport whole_number
from homegame.rules.dealer cimport card_set, lay_out, take_seed, thrown_by, whole_pack
from homegame.rules.hand cimport Hand
from homegame.rules.pots cimport award
from homegame.rules.showdown cimport score_hand
from homegame.rules.shuffle cimport shuffle
from homegame.rules.state cimport OVER, several

cpdef bint pack_ran_out(Hand hand) except -1

@cython.locals(
    hand=Hand, pool=cython.short[FULL_PACK], kept=int[MOST_SEATS], won=double[MOST_SEATS],
    gone=cython.ulonglong, card=cython.short, board=int, wanted=int, size=int, used=int, run=int,
    seat=int, at=int, _=int,
)
cpdef list average_winnings(Hand finished, list held, shared, run_outs, seed)
