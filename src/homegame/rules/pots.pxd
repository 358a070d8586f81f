cimport cython

from homegame.deck.capacities cimport MOST_HALVES, MOST_SEATS
from homegame.rules.log cimport pack_cards
from homegame.rules.records cimport Pot, Win
from homegame.rules.state cimport OVER, PublicState, count_of, seat_list, several

@cython.locals(
    count=int, seat=int, seats=int, higher=int, goes_on=bint,
    floor=cython.longlong, level=cython.longlong, amount=cython.longlong, reach=cython.longlong,
)
cdef int split_pots(PublicState state, long long* amounts, int* claimants) noexcept

@cython.locals(seat=int, best=int, top=int)
cdef int best_of(PublicState state, int seats, const int* scores, int half) noexcept

cdef long long part(long long amount, int parts, int nth) noexcept

@cython.locals(winners=int)
cdef long long share(
    PublicState state, long long amount, int pot, int run, int half, int seat
) noexcept

@cython.locals(
    amounts=cython.longlong[MOST_SEATS], claimants=int[MOST_SEATS], count=int, pot=int, run=int,
    runs=int, half=int, halves=int, seat=int, best=int,
)
cdef bint award(PublicState state, int (*scores)[MOST_HALVES][MOST_SEATS]) noexcept

@cython.locals(seat=int, total=cython.longlong)
cdef long long in_the_middle(PublicState state) noexcept

@cython.locals(
    amounts=cython.longlong[MOST_SEATS], claimants=int[MOST_SEATS], pot=int, run=int, half=int,
    seat=int, winners=int, found=Pot,
)
cdef list read_pots(PublicState state)

@cython.locals(win=Win)
cdef Win read_win(PublicState state, long long amount, int pot, int run, int half, int seat)
