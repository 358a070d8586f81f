cimport cython
from cpython.long cimport PyLong_AsUnsignedLongLongMask

from homegame.deck.capacities cimport (
    FULL_PACK, MOST_HALVES, MOST_HELD, MOST_SEATS, MOST_THROWN,
)
from homegame.deck.frozen cimport as_int, natural
from homegame.rules.log cimport note_cards
from homegame.rules.public cimport Public
from homegame.rules.records cimport BOARD, DEAL
from homegame.rules.shuffle cimport shuffle
from homegame.rules.state cimport MOST_RUNS, NOBODY, UNKNOWN, copy_cards, count_of
from homegame.rules.street cimport Steps, Street

cdef unsigned long long ONE
cdef short NEW_PACK[FULL_PACK]

cdef class Dealer(Public):
    cdef readonly bint manual
    cdef bint seeded
    cdef unsigned long long rng
    cdef short pack[FULL_PACK]
    cdef short held[MOST_SEATS][MOST_HELD]
    cdef short thrown[MOST_SEATS * MOST_THROWN]
    cdef int scores[MOST_RUNS][MOST_HALVES][MOST_SEATS]
    cdef unsigned long long named

cdef void copy_secrets(Dealer to, Dealer dealer) noexcept

cdef short* thrown_by(Dealer dealer, int seat) noexcept

cdef object gathered(cards)
cdef bint plain(cards) except -1

@cython.locals(count=int, card=int, number=cython.longlong, given=cython.ulonglong)
cdef int read_cards(Dealer dealer, cards, short* into, int most, bint unknown_allowed) except -1

@cython.locals(index=int, bits=cython.ulonglong)
cdef unsigned long long card_set(const short* cards, int count) noexcept

cdef unsigned long long whole_pack(Dealer dealer) noexcept

@cython.locals(count=int, card=int)
cdef int lay_out(unsigned long long cards, short* into, int first) noexcept

cdef int take_seed(Dealer dealer, seed) except -1

@cython.locals(stacked=int, wanted=int)
cdef int prepare_pack(Dealer dealer, deck) except -1

cdef void burn(Dealer dealer, int wanted) noexcept

@cython.locals(seats=int, count=int, each=int, seat=int, nth=int, place=int)
cdef void deal_round(Dealer dealer, Steps* street) noexcept

@cython.locals(first=int, hidden=int, index=int, size=int, shown=cython.p_short)
cdef void announce_deal(Dealer dealer, int seat, Steps* street) noexcept

@cython.locals(index=int, size=int, hidden=int)
cdef void announce_given(Dealer dealer, int seat, Steps* street) noexcept

@cython.locals(street=Street, top=int, live=int, each=int, first=int)
cdef list rest_of_board(Dealer dealer, int run)

@cython.locals(run=int)
cdef int board_to_deal(Dealer dealer) noexcept

cdef int board_shortfall(Dealer dealer, int run) noexcept

@cython.locals(index=int, first=int, count=int, card=int)
cdef void turn_board(Dealer dealer, int run, const short* cards) noexcept

@cython.locals(index=int)
cdef void give(Dealer dealer, int seat, const short* cards, int count) noexcept

@cython.locals(seat=int, run=int, cards=cython.ulonglong)
cdef unsigned long long in_play(Dealer dealer) noexcept

@cython.locals(index=int, taken=cython.ulonglong)
cdef int take_from_caller(Dealer dealer, cards, short* into, int count, bint may_hide) except -1

@cython.locals(index=int, place=int, places=int, found=int, taken=cython.ulonglong)
cdef int find_in_hand(Dealer dealer, int seat, const short* cards, int count, short* where) except -1
