cimport cython
from libc.stdint cimport uint8_t, uint16_t, uint64_t

from homegame.deck.equity.showdown cimport Showdown
from homegame.deck.equity.spot cimport Spot, bit_count
from homegame.deck.equity.two_cards cimport COMBO_OF, COMBO_SET, HIGH, LOW, TwoCardSpot
from homegame.deck.evaluator cimport CARD_BIT, find_winners
from homegame.deck.memory cimport Memory
from homegame.deck.rankings.five_cards cimport FiveCards

cdef uint64_t GAMMA, MIX_1, MIX_2
cdef int ORDERS, BLOCK

@cython.final
cdef class Sampler:
    cdef Spot spot
    cdef TwoCardSpot ranges
    cdef uint64_t seed
    cdef int contests, cards
    cdef readonly int boards
    cdef int ranged_count, free_count, team_count
    cdef int[10] ranged, free, teams
    cdef double[10] all_chances
    cdef double[10][52] chances_with
    cdef Memory memory
    cdef double* chances[10]
    cdef double* takes[10]

    @cython.locals(spot=Spot, pack=int, player=int, spare=int, to_come=int, most=int)
    cdef void _seat_players(self)
    @cython.locals(size=int, at=int, combo=int, total=double, chance=double)
    cdef void _weigh(self, int player)
    @cython.locals(player=int, other=int, team=int, mask=int, size=int, winners=int, won=int)
    cdef void _form_teams(self)
    @cython.locals(combo=int)
    cdef bint _same_range(self, int one, int other) noexcept

@cython.final
cdef class _Batch:
    cdef Sampler plan
    cdef Spot spot
    cdef TwoCardSpot ranges
    cdef Showdown showdown
    cdef uint64_t state
    cdef uint64_t[52] unseen, pack
    cdef int unseen_count
    cdef uint8_t[128][52] orders
    cdef int[20] taken
    cdef Py_ssize_t waiting
    cdef double[32] weights
    cdef uint64_t[320] hands
    cdef uint64_t[512] boards
    cdef uint16_t[1024] winners
    cdef double[1024] tally
    cdef double[22] moments

    @cython.locals(weight=double, deal=int, at=int)
    cdef list run(self, int deals)
    @cython.locals(
        weight=double, choice=double, used=uint64_t, turn=int, player=int, combo=int,
        count=Py_ssize_t, at=Py_ssize_t,
    )
    cdef double _deal_ranges(self) noexcept nogil
    @cython.locals(weight=double, twice=double, at=Py_ssize_t, earlier=Py_ssize_t, card=int)
    cdef double _chances_left(self, int player, int taken) noexcept nogil
    @cython.locals(combo=int, weight=double)
    cdef int _pick_by_trying(self, int player, uint64_t used) noexcept nogil
    @cython.locals(weight=double, at=int, combo=int)
    cdef double _add_up(self, int player, uint64_t used) noexcept nogil
    @cython.locals(picked=int, at=int, combo=int)
    cdef int _pick_by_walking(self, int player, uint64_t used, double distance) noexcept nogil
    @cython.locals(at=int, other=int)
    cdef void _shuffle(self) noexcept nogil
    @cython.locals(size=int, at=int, other=int)
    cdef void _choose_order(self, uint8_t* order) noexcept nogil
    @cython.locals(
        free=Py_ssize_t, at=Py_ssize_t, to_come=Py_ssize_t, card=Py_ssize_t,
        hand=uint64_t, board=uint64_t,
    )
    cdef void _deal_holdem(self, const uint8_t* order) noexcept nogil
    @cython.locals(at=int, player=int, hand=uint64_t, place=Py_ssize_t)
    cdef void _deal_any(self, const uint8_t* order) noexcept nogil
    @cython.locals(cards=uint64_t, at=int)
    cdef uint64_t _take(self, const uint8_t* order, int count) noexcept nogil
    @cython.locals(each=Py_ssize_t, players=Py_ssize_t, at=Py_ssize_t, deal=Py_ssize_t)
    cdef void _show_holdem(self, Py_ssize_t deals) noexcept nogil
    @cython.locals(deal=Py_ssize_t, player=int, hand=uint64_t, at=Py_ssize_t)
    cdef void _show_any(self, Py_ssize_t deals) noexcept nogil
    @cython.locals(
        deals=Py_ssize_t, each=Py_ssize_t, deal=Py_ssize_t, at=Py_ssize_t, team=Py_ssize_t,
        first=double, second=double, share=double, weighted=double,
    )
    cdef void _score(self) noexcept nogil
    cdef uint64_t _random(self) noexcept nogil
    cdef int _below(self, uint64_t count) noexcept nogil
    cdef double _fraction(self) noexcept nogil

cdef uint64_t _mix(uint64_t bits) noexcept nogil
