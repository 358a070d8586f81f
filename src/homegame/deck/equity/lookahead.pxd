cimport cython

from homegame.deck.capacities cimport MOST_SEATS
from homegame.deck.equity.two_cards cimport COMBO_OF, HIGH, LOW, TwoCardSpot
from homegame.deck.memory cimport Memory

cdef enum:
    # Each group at least doubles the states.
    MOST_GROUPS = 16
cdef int UNWATCHED

@cython.final
cdef class Room:
    cdef int state
    cdef int[MOST_GROUPS] taken
    cdef double[2 * MOST_GROUPS] left

@cython.final
cdef class Lookahead:
    cdef TwoCardSpot spot
    cdef int turns, groups, states
    cdef list crowded
    cdef int[MOST_SEATS] players, sorts
    cdef int[52] group_of
    cdef int[MOST_GROUPS] sizes, strides
    cdef Memory memory
    cdef double* ahead[MOST_SEATS + 1]
    cdef short* ones[MOST_SEATS]
    cdef short* others[MOST_SEATS]
    cdef double* weights[MOST_SEATS]
    cdef short* starts[MOST_SEATS]
    cdef double* all_chances[MOST_SEATS]
    cdef double* chances_with[MOST_SEATS]
    cdef short* combos[MOST_SEATS]
    cdef short* sort_of[MOST_SEATS]
    cdef double* chances[MOST_SEATS]

    @cython.locals(group=int)
    cdef void enter(self, Room room, int state) noexcept nogil
    @cython.locals(distance=double, picked=int, sort=int, weight=double)
    cdef int pick(self, Room room, int turn, double fraction) noexcept nogil
    cdef double part_left(self, Room room, int turn, int sort) noexcept nogil
    @cython.locals(group=int)
    cdef void take(self, Room room, int card) noexcept nogil
    @cython.locals(size=int, left=double)
    cdef void _measure(self, Room room, int group) noexcept nogil
    @cython.locals(one=int, other=int)
    cdef int _after(self, int state, int turn, int sort) noexcept nogil
    @cython.locals(weight=double)
    cdef double _weigh(self, Room room, int turn, int sort) noexcept nogil
    cdef void _tabulate(self)
    cdef void _watch(self, int card, bint by_rank)
    @cython.locals(turn=int, card=int, differ=bint)
    cdef bint _alike(self, int one, int other) noexcept
    @cython.locals(turn=int, rank=int, card=int, with_one=double, with_other=double)
    cdef bint _alike_by_rank(self, int one, int other) noexcept
    @cython.locals(
        numbers=int[256], heaviest=double[256], placed=int[256], player=int, most=int, size=int,
        at=int, combo=int, high=int, low=int, pair=int, sort=int, chance=double,
    )
    cdef void _sort_hands(self, int turn)
    cdef void _make_room(self, int turn, int sorts, int hands)
    @cython.locals(room=Room, turn=int, state=int, taken=int, group=int, sort=int, weight=double)
    cdef void _look_ahead(self)
    @cython.locals(
        room=Room, memory=Memory, most=int, state=int, turn=int, sort=int, card=int, each=double,
        chance=double,
    )
    cdef list _demand(self)
