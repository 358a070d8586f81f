cimport cython

from homegame.rules.records cimport ANTE, BIG_BLIND, BRING_IN, DEAD, POST, STRADDLE, Event, Post
from homegame.rules.variant cimport Variant

cdef class Heading:
    cdef object record
    cdef Variant game
    cdef Post big_blind
    cdef list log, posts, names, numbers, by_number, lines
    cdef str game_name, symbol, tournament
    cdef int players, decimals, button
    cdef bint has_button

    cdef str money(self, chips)
    cdef dict write_header(self, nth)
    cdef tuple blinds(self, posted)
    @cython.locals(post=Post, event=Event, rules=dict, sizes=dict)
    cdef dict house_rules(self, big_blind)
    @cython.locals(event=Event, stacks=list)
    cdef write_seats(self, dict rules)
    cdef say(self, Py_ssize_t seat, str action, bint all_in)
    cdef str name_of_post(self, Post post)
    @cython.locals(post=Post, event=Event, paid=list, rows=list)
    cdef list posted(self)
    @cython.locals(post=Post, big=Post, bets=list, dead=dict, once=bint, both=bint, antes=bint)
    cdef write_posts(self)
