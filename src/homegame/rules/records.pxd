cimport cython

from homegame.deck.capacities cimport MOST_SEATS
from homegame.deck.frozen cimport Frozen, whole_number

cdef enum:
    ANTE, DEAD, SMALL_BLIND, BIG_BLIND, STRADDLE, POST
    BRING_IN, FOLD, CHECK, CALL, BET, RAISE, RETURN
    BOARD, DEAL, DISCARD, THROW, RUN, SHOW, MUCK

cdef tuple KINDS
cdef object _MAX_CHIPS

@cython.locals(amount=cython.longlong)
cdef long long whole_chips(value, str what, long long least) except -1

cdef class Post(Frozen):
    cdef readonly str kind
    cdef readonly int seat
    cdef readonly long long amount
    cdef int code

cdef Post fill_post(Post post, int code, int seat, amount)
cdef Post new_post(int code, int seat, amount)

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
    cdef readonly str half, hand
    cdef readonly tuple cards
    cdef readonly long long amount

cdef class Move(Frozen):
    cdef readonly str kind
    cdef readonly object amount
    cdef readonly tuple cards
