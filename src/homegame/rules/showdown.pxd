cimport cython

from homegame.deck.capacities cimport MOST_HALVES, MOST_HELD
from homegame.rules.dealer cimport Dealer, card_set, find_in_hand, read_cards
from homegame.rules.log cimport note, note_cards, street_of_latest
from homegame.rules.records cimport MUCK, SHOW
from homegame.rules.state cimport (
    MOST_RUNS, NOBODY, SHOWDOWN, UNKNOWN, copy_cards, count_of, left_of,
)

@cython.locals(run=int, held=int, use=int, shared=int)
cdef void score_hand(Dealer dealer, int seat) noexcept

@cython.locals(index=int)
cdef void turn_up(Dealer dealer, int seat) noexcept

@cython.locals(index=int, at=int)
cdef void hide_the_draw(Dealer dealer, short* cards, int count) noexcept

@cython.locals(run=int, half=int, order=int)
cdef void muck_hand(Dealer dealer, int seat) noexcept

@cython.locals(before=int)
cdef int next_to_show(Dealer dealer) noexcept

@cython.locals(seat=int)
cdef void turn_all_up(Dealer dealer) noexcept

@cython.locals(run=int, half=int, score=int, other=int, best=int)
cdef bint can_win(Dealer dealer, int seat) noexcept

@cython.locals(seat=int)
cdef void show_in_order(Dealer dealer) noexcept

@cython.locals(seat=int)
cdef void score_shown_hands(Dealer dealer) noexcept

@cython.locals(half=int)
cdef int score_what_is_left(Dealer dealer, int seat) except -1

@cython.locals(
    given=cython.short[MOST_HELD], where=cython.short[MOST_HELD], count=int, known=int, index=int,
    card=int, street=int, already=cython.ulonglong,
)
cdef int show_cards(Dealer dealer, int seat, cards) except -1
