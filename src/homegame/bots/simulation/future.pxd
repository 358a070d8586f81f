cimport cython
from libc.stdint cimport uint64_t

from homegame.bots.simulation.habits cimport Habits
from homegame.deck.capacities cimport (
    FULL_PACK, MOST_BOARDS, MOST_HELD, MOST_ON_BOARD, MOST_STREETS,
)
from homegame.deck.rankings.scoring cimport Scoring
from homegame.rules.dealer cimport card_set
from homegame.rules.public cimport View
from homegame.rules.shuffle cimport seeded_bits
from homegame.rules.state cimport BETTING, DRAWING, UNKNOWN, copy_cards
from homegame.rules.street cimport Street
from homegame.rules.variant cimport Variant

cdef enum:
    DRAW, DEAL, THROW, STEPS

cdef uint64_t ONE

cdef class Future:
    cdef View view
    cdef Scoring scoring
    cdef Habits habits
    cdef unsigned long long rng
    cdef uint64_t pack, unseen, on_boards
    cdef int runs, halves, steps, shared, full_board
    cdef int amount[STEPS * MOST_STREETS]
    cdef int shared_at[STEPS * MOST_STREETS]
    cdef short boards[MOST_BOARDS][MOST_ON_BOARD]

    @cython.locals(
        game=Variant, street=Street, seen=uint64_t, at=int, draws=int, number=int, step=int,
        run=int, seat=int,
    )
    cdef int look_from(self, View view) except -1

    @cython.locals(view=View, step=int)
    cdef int next_step(self, int seat) noexcept

    cdef int below(self, int count) noexcept
    cdef bint happens(self, double chance) noexcept

    @cython.locals(card=int)
    cdef int take(self, uint64_t* free) noexcept

    @cython.locals(at=int)
    cdef void deal(self, short* cards, int first, int end, uint64_t* free) noexcept

    @cython.locals(run=int)
    cdef void deal_boards(self, uint64_t* free) noexcept

    @cython.locals(missing=uint64_t, at=int)
    cdef void claim(self, short* cards, int first, int end, uint64_t* free) noexcept

    @cython.locals(step=int, amount=int, kind=int, kept=int)
    cdef int play_out(self, short* hand, int held, int first, uint64_t free) noexcept

    @cython.locals(scoring=Scoring, run=int, at=int)
    cdef void score(self, const short* hand, int held, int shared, int* scores) noexcept

    @cython.locals(held=int, at=int)
    cdef int own_hand(self, short* hand) noexcept

@cython.locals(hand=cython.short[MOST_HELD], future=Future, held=int, step=int, draws=int, kept=int)
cpdef list usual_discards(View view)
