cimport cython

from homegame.history.formats.pokerstars.heading cimport Heading
from homegame.rules.records cimport (
    ANTE, BET, BOARD, BRING_IN, CALL, CHECK, DEAL, DISCARD, FOLD, MUCK, RAISE, RETURN, SHOW, THROW,
    Event, Post,
)

cdef tuple CARD_TEXTS, RUNS

cdef str brackets(cards)

@cython.final
cdef class Writer(Heading):
    cdef object cards
    cdef list streets, told, boards, mucked, face_up, collected, pots
    cdef dict folded, shown, descriptions, cashed_out
    cdef tuple marked
    cdef int have_bet

    cpdef list write(self, nth)
    @cython.locals(event=Event, cards=list, hole=Py_ssize_t)
    cdef write_first_deal(self)
    @cython.locals(event=Event)
    cdef bint knows_only_what_was_shown(self) except -1
    @cython.locals(event=Event, kind=int, seat=int, dealt=list, boards=list)
    cdef write_play(self)
    cdef write_bet(self, Event event, seat)
    @cython.locals(event=Event)
    cdef antes(self)
    cdef mark(self, Event event)
    cdef write_board(self, Event event, Py_ssize_t run, bint twice)
    cdef write_deal(self, Event event, seat)
    cdef write_discard(self, Event event, seat)
    cdef list on_show(self, seat)
    cdef str name_of_hand(self, seat, run)
    cdef write_hands(self, run)
    cdef write_showdown(self)
    cdef list wins_after_rake(self)
    cdef str pot_name(self, pot)
    @cython.locals(event=Event, post=Post, lines=list, roles=list)
    cdef write_summary(self)
    cdef str outcome(self, int seat)
