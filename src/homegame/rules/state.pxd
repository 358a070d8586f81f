cimport cython
from libc.string cimport memmove

from homegame.deck.capacities cimport (
    MOST_HALVES, MOST_HELD, MOST_ON_BOARD, MOST_SEATS,
)
from homegame.rules.variant cimport Variant

cdef tuple ACTORS
cdef signed char FIRST_OF[1 << MOST_SEATS]
cdef signed char HOW_MANY[1 << MOST_SEATS]

cpdef enum:
    OVER, DEALING, BETTING, DRAWING, RUNNING, SHOWDOWN
cpdef enum:
    NOBODY = -1
    UNKNOWN = 52
    RECENT_EVENTS = 64
    MOST_RUNS = 3  # of the board, in a history; no fewer than MOST_BOARDS

cdef class PublicState:
    cdef readonly Variant game
    cdef readonly tuple posts
    cdef readonly object actor  # shortcuts.py finds it just before `players`
    # `copy_state` copies bytes from here to `recent`, so no Python object goes between them.
    cdef readonly int players, street, runs, to_throw
    cdef readonly long long carried
    cdef int stage, turn, run, fork, top, bottom
    cdef int live, all_in_seats, mucked, declared, waiting, acted, straddlers, swept
    cdef long long start[MOST_SEATS]
    cdef long long stack[MOST_SEATS]
    cdef long long bet[MOST_SEATS]
    cdef long long paid[MOST_SEATS]
    cdef long long faced[MOST_SEATS]
    cdef long long dead, carried_in, unposted, first_price
    cdef long long price, step, big_step, full_bet, call, least, most
    cdef int bets_left, aggressor, last_blind, opened_after, no_raise
    cdef bint cards_up, bringing_in, completing, exchanging, sharing, reshuffled
    cdef short community[MOST_RUNS][MOST_ON_BOARD]
    cdef short community_size[MOST_RUNS]
    cdef short face_up[MOST_SEATS][MOST_HELD]
    cdef short face_up_size[MOST_SEATS]
    cdef short held_size[MOST_SEATS]
    cdef short thrown_size[MOST_SEATS]
    cdef short recycled[MOST_SEATS]
    cdef short redrawn[MOST_SEATS]
    cdef short owed[MOST_SEATS]
    cdef short drew[MOST_SEATS]
    cdef short winners[MOST_SEATS][MOST_RUNS][MOST_HALVES]
    cdef int recent_size
    cdef long long recent[RECENT_EVENTS]
    cdef list earlier  # an array that ended the struct would escape the checked build

@cython.locals(first=cython.p_char, log=cython.p_char)
cdef int copy_state(PublicState to, PublicState state) except -1
cdef void give_turn(PublicState state, int seat) noexcept
cdef bint several(int seats) noexcept
cdef int count_of(int seats) noexcept
@cython.locals(later=int)
cdef int left_of(PublicState state, int seat, int seats) noexcept
cdef void put_in(PublicState state, int seat, long long amount) noexcept
@cython.locals(seat=int)
cdef tuple seat_list(int seats)
@cython.locals(index=int)
cdef list copy_cards(const short* cards, int count)
@cython.locals(seats=int)
cdef void _list_sets_of_seats() noexcept
