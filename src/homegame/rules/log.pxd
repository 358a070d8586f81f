cimport cython

from homegame.deck.capacities cimport MOST_SEATS
from homegame.deck.frozen cimport integer, whole_number
from homegame.rules.records cimport (
    ANTE, BET, BOARD, BRING_IN, CALL, DEAD, DEAL, KINDS, RAISE, RETURN, SHOW, Event, unpack_cards,
)
from homegame.rules.state cimport RECENT_EVENTS, PublicState

@cython.locals(all_in=int)
cdef void note(PublicState state, int kind, int seat, long long amount) noexcept

@cython.locals(packed=cython.longlong, index=int)
cdef long long pack_cards(const short* cards, int count) noexcept

cdef void note_cards(
    PublicState state, int kind, int seat, const short* cards, int count, int hidden
) noexcept

cdef int street_of_latest(PublicState state) noexcept

@cython.locals(index=int)
cdef void make_room(PublicState state) noexcept

@cython.locals(index=int)
cdef list read_log(PublicState state)

@cython.locals(start=cython.longlong[MOST_SEATS], players=int, seat=int)
cpdef list added_up(events, stacks, carried, price)

@cython.locals(
    bets=cython.longlong[MOST_SEATS], stacks=cython.longlong[MOST_SEATS], event=Event, street=int,
    seat=int, kind=int,
)
cdef int add_up(
    list events, const long long* start, int players, long long pot, long long price
) except -1

@cython.locals(event=Event, kind=int, amount=cython.longlong)
cdef Event unpack(long long entry)
