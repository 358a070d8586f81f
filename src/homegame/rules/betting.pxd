cimport cython

from homegame.deck.frozen cimport as_int
from homegame.rules.log cimport note
from homegame.rules.pots cimport in_the_middle
from homegame.rules.records cimport (
    ANTE, BET, BIG_BLIND, BRING_IN, CALL, CHECK, DEAD, FOLD, RAISE, RETURN, SMALL_BLIND, STRADDLE,
    Post,
)
from homegame.rules.state cimport BETTING, NOBODY, PublicState, give_turn, left_of, put_in, several
from homegame.rules.street cimport Steps

cdef int TOO_SHORT, NOBODY_TO_ANSWER, CAPPED, NOT_REOPENED, DEAD_STRADDLE, NOT_BETTING, FULL_BRING_IN

@cython.locals(post=Post, amount=cython.longlong, seat=int, last_blind=int, small_blind_due=cython.longlong)
cdef int post_forced_bets(PublicState state, tuple posts) except -2

@cython.locals(able=int, lifted=bint)
cdef void open_round(PublicState state, Steps* street, int after, bint open_pair) noexcept

@cython.locals(able=int, seat=int)
cdef void pass_turn(PublicState state, int after) noexcept

cdef bint overrule_turn(PublicState state, int seat, long long total) noexcept

@cython.locals(seat=int, top=cython.longlong)
cdef long long top_bet(PublicState state, int seats) noexcept

@cython.locals(all_in=cython.longlong, pot=cython.longlong)
cdef void offer(PublicState state, int seat) noexcept

@cython.locals(other=int, rivals=int)
cdef int why_no_raise(PublicState state, int seat) noexcept

cdef long long standing_bet(PublicState state) noexcept
cdef bint is_offered(PublicState state, long long total) noexcept
cdef bint is_full(PublicState state, long long growth) noexcept
cdef bint may_fold(PublicState state) noexcept

@cython.locals(seat=int)
cdef void make_fold(PublicState state) noexcept

@cython.locals(seat=int)
cdef void make_call(PublicState state) noexcept

@cython.locals(seat=int, before=cython.longlong)
cdef void make_raise(PublicState state, long long total) noexcept

cdef void end_turn(PublicState state, int seat) noexcept
cdef object refusal_of_raise(PublicState state, total)

@cython.locals(seat=int, leader=int, second=cython.longlong, uncalled=cython.longlong)
cdef void collect_bets(PublicState state) noexcept
