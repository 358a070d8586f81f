cimport cython

from homegame.deck.capacities cimport MOST_BOARDS, MOST_SEATS, MOST_STREETS
from homegame.deck.frozen cimport Frozen, integer, natural, whole_number
from homegame.deck.rankings.scoring cimport Scoring
from homegame.rules.records cimport (
    ANTE, BIG_BLIND, DEAD, SMALL_BLIND, STRADDLE, Post, new_post, whole_chips,
)
from homegame.rules.street cimport Steps, Street, cards_needed, sizes_by_street

cdef str _one_of(value, str what, tuple choices)
cdef tuple checked_posts(posts, int players)

cdef class Variant(Frozen):
    cdef readonly tuple streets, rankings, blinds
    cdef readonly Scoring scoring
    cdef readonly object evaluate, rank, describe
    cdef readonly int pack, use, boards, max_players, hole_cards, board_cards
    cdef readonly str opens, betting, cap_lifted, straddle
    cdef readonly object cap
    cdef readonly long long ante, big_blind_ante, bring_in, bomb_pot, min_bet, big_bet
    cdef readonly bint limit, pot_limit, has_draw, open_pair
    cdef readonly bint run_it_twice, carry, pass_out, free_fold, muck_all_in
    cdef int most_bets, last_street, last_discard, last_private, most_held
    cdef Steps steps[MOST_STREETS]
    cdef int board_size[MOST_STREETS]
    cdef int reach[MOST_SEATS + 1]
    cdef bint opens_by_cards, live_straddle, lifted_for_two_dealt, lifted_for_two_in_round
    cdef list posts_by_players

    @cython.locals(players=int, scoring=Scoring)
    cdef int _deal_by(self, tuple streets, rankings, use, pack, boards) except -1
    @cython.locals(street=Street, number=int, board=int, held=int)
    cdef int _take(self, tuple streets, Scoring scoring) except -1
    @cython.locals(street=Street, players=int, each=int, shared=int)
    cdef int _seat(self, int most) except -1
    cdef int _force(self, opens, blinds, ante, bring_in, min_bet) except -1
    cdef int _add(self, big_blind_ante, bomb_pot, straddle) except -1
    cdef int _bet_by(self, betting, big_bet, cap, lifted) except -1

    @cython.locals(seat=int, count=int, small_seat=int, big_seat=int, room=int, nth=int)
    cpdef tuple posts(self, players, straddles=*, bint small_blind=*)
    @cython.locals(posts=tuple)
    cdef tuple usual_posts(self, int players)
