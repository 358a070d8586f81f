cimport cython

from homegame.deck.capacities cimport MOST_SEATS
from homegame.deck.frozen cimport Frozen, as_int, integer, natural, whole_number
from homegame.deck.rankings.scoring cimport Scoring

cdef enum:
    ANTE, DEAD, SMALL_BLIND, BIG_BLIND, STRADDLE, POST
    BRING_IN, FOLD, CHECK, CALL, BET, RAISE, RETURN
    BOARD, DEAL, DISCARD, THROW, RUN, SHOW, MUCK

cdef tuple KINDS
cdef long long _MAX_CHIPS

@cython.locals(amount=cython.longlong)
cdef long long whole_chips(value, str what, long long least) except -1

cdef class Post(Frozen):
    cdef readonly str kind
    cdef readonly int seat
    cdef readonly long long amount
    cdef int code

@cython.locals(chips=cython.longlong)
cdef Post fill_post(Post post, int code, int seat, amount)
cdef Post new_post(int code, int seat, amount)

cdef object as_card(card)
cdef tuple unpack_cards(long long packed)

cdef class Event(Frozen):
    cdef readonly str kind
    cdef readonly object seat
    cdef readonly long long amount, price, chips, bet, stack, pot
    cdef readonly tuple cards
    cdef readonly int street, run
    cdef int code
    cdef readonly bint all_in

cdef class Pot(Frozen):
    cdef readonly long long amount
    cdef readonly tuple claimants, wins

cdef class Win(Frozen):
    cdef readonly int seat, run
    cdef readonly str half
    cdef readonly long long amount
    cdef str name
    cdef tuple best_cards
    cdef Scoring scoring
    cdef long long shown, board
    cdef int nth_half

    cdef Win named(self)

cdef class Move(Frozen):
    cdef readonly str kind
    cdef readonly object amount
    cdef readonly tuple cards
