cimport cython

from homegame.deck.capacities cimport FULL_PACK, MOST_HELD
from homegame.deck.frozen cimport whole_number
from homegame.rules.betting cimport (
    make_call, make_fold, is_offered, may_fold, make_raise, pass_turn, refusal_of_raise,
)
from homegame.rules.dealer cimport (
    Dealer, announce_deal, board_shortfall, board_to_deal, card_set, check_fresh, copy_secrets,
    gathered, give, in_play, lay_out, prepare_pack, read_cards, take_seed, thrown_by, turn_board,
)
from homegame.rules.discards cimport make_discard, out_of_play
from homegame.rules.log cimport note, note_cards
from homegame.rules.public cimport View, moves_of
from homegame.rules.records cimport DEAL, RUN, Move, Post, whole_chips
from homegame.rules.showdown cimport muck_hand, show_cards
from homegame.rules.state cimport (
    BETTING, DEALING, DRAWING, NOBODY, OVER, RUNNING, SHOWDOWN, UNKNOWN, card_list, copy_state,
    several,
)
from homegame.rules.street cimport Street
from homegame.rules.streets cimport (
    begin_hand, end_betting, next_discard, next_run_choice, next_street, seat_to_deal,
    settle_showdown, this_street, wait, wait_for_cards,
)
from homegame.rules.variant cimport Variant, checked_posts

@cython.final
cdef class Hand(Dealer):
    @cython.locals(view=View, number=int, index=int)
    cpdef View view(self, seat)

    @cython.locals(twin=Hand)
    cpdef Hand copy(self)

    cdef int expect(self, int stage) except -1
    cdef int seat_number(self, seat) except -1

    @cython.locals(seat=int)
    cdef int seat_players(self, Variant game, stacks) except -1

    cdef tuple forced_bets(self, straddles, posts)

    cdef int after_bet(self) except -1

    @cython.locals(given=cython.short[MOST_HELD], number=int, count=int, street=Street)
    cpdef deal_hole(self, seat, cards)

    @cython.locals(given=cython.short[MOST_HELD], count=int, seat=int)
    cpdef deal_board(self, cards)

    @cython.locals(street=Street, top=int, board=int, first=int)
    cpdef list rabbit(self, run=*)

    cdef int take_from_caller(self, cards, short* into, int count, bint may_hide) except -1

    @cython.locals(pile=cython.short[FULL_PACK])
    cdef list out_of_play_cards(self)
