cimport cython

from homegame.deck.capacities cimport MOST_HELD
from homegame.deck.frozen cimport integer, natural, whole_number
from homegame.rules.betting cimport (
    make_call, make_fold, is_offered, may_fold, make_raise, overrule_turn, refusal_of_raise,
)
from homegame.rules.dealer cimport (
    Dealer, announce_given, board_shortfall, board_to_deal, card_set, copy_secrets,
    gathered, give, in_play, prepare_pack, rest_of_board, take_from_caller, take_seed,
    thrown_by, turn_board,
)
from homegame.rules.discards cimport make_discard, note_reshuffle, out_of_play_cards
from homegame.rules.log cimport note
from homegame.rules.public cimport View, moves_of
from homegame.rules.records cimport RUN, Move, Post, whole_chips
from homegame.rules.showdown cimport muck_hand, score_what_is_left, show_cards
from homegame.rules.state cimport (
    BETTING, DEALING, DRAWING, MOST_RUNS, NOBODY, OVER, RUNNING, SHOWDOWN, copy_cards,
    copy_state, several,
)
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

    cdef int begin(self, game, stacks, seed, deck, straddles, posts, carried, bint manual) except -1
    cdef int expect(self, int stage) except -1
    @cython.locals(number=cython.longlong)
    cdef int seat_number(self, seat) except -1

    @cython.locals(seat=int, most=int)
    cdef int seat_players(self, stacks) except -1

    cdef tuple forced_bets(self, straddles, posts)

    cdef int after_bet(self) except -1

    @cython.locals(given=cython.short[MOST_HELD], number=int, count=int)
    cpdef deal_hole(self, seat, cards)

    @cython.locals(given=cython.short[MOST_HELD], count=int, seat=int)
    cpdef deal_board(self, cards)
