cimport cython
from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from libc.stdint cimport uint8_t, uint16_t, uint64_t
from libc.string cimport memset

from homegame.deck.evaluator cimport CARD_BIT, strength
from homegame.deck.memory cimport Memory

cdef enum:
    BLOCK = 8
    MOST_HANDS = 1176
    TIER_ENDS = 4 * MOST_HANDS
    NO_TWIN = MOST_HANDS

cdef struct Held:
    uint16_t slot
    uint8_t high
    uint8_t low

cdef struct Tier:
    uint16_t hands
    uint16_t slots

cdef struct Side:
    int hand_count
    int slot_count
    int width
    Held* hands
    Held* twins
    Tier* tiers
    uint16_t* parents
    float* shares
    Py_ssize_t regrets
    Py_ssize_t average

cdef struct Board:
    Side[2] sides
    int tier_count
    int depth
    int first_child
    int children

@cython.final
cdef class Runouts:
    cdef Memory memory
    cdef Board* boards
    cdef int count
    cdef dict symmetries
    cdef dict places
    cdef readonly Py_ssize_t size
    cdef readonly list widths
    cdef readonly int widest
    cdef uint16_t[2][MOST_HANDS] strengths
    cdef uint16_t[2][2704] slot_of

    cpdef find_slots(self, int board, int player, table)

    @cython.locals(high=int, low=int)
    cdef int _hold(self, Side* side, pattern) except -1

    @cython.locals(card=int, first=int, at=int, index=int)
    cdef int _deal(self, int number, list cards, list swaps) except -1

    @cython.locals(table=uint8_t[96], at=int, player=int)
    cdef int _seat(self, int number, Board* before, list cards, list swaps, float share) except -1

    @cython.locals(
        seven=uint8_t[7], found=Held[MOST_HANDS], keys=uint16_t[MOST_HANDS], count=int, at=int,
        held=Held, card=int, is_river=bint,
    )
    cdef int _rank(self, Side* side, Side* before, list cards, uint16_t* strengths) except -1

    @cython.locals(
        sizes=uint16_t[MOST_HANDS], before_sizes=uint16_t[MOST_HANDS], at=int, swap=int, slot=int,
        least=int)
    cdef int _merge(
        self, Side* side, Side* before, uint8_t* swaps, int swap_count, uint16_t* slot_of, float share
    ) except -1

    @cython.locals(
        tiers=Tier[TIER_ENDS], ends=Tier[2], count=int, player=int, weakest=int, at=int,
        )
    cdef int _compare(self, Board* board) except -1

    cdef void* _take(self, Py_ssize_t size) except NULL

@cython.locals(view=Py_buffer)
cdef void* address_of(array) except NULL

@cython.locals(high=int, low=int, weight=double, taken=uint64_t)
cpdef fill(pattern, dict hands, list gone)

cdef int _pair(int one, int other) noexcept
cdef int _swapped(int card, const uint8_t* suits) noexcept

@cython.locals(starts=int[129], at=int, place=int)
cdef void _sort_by_digit(
    const Held* hands, const uint16_t* keys, int count, int shift, Held* out, uint16_t* out_keys
) noexcept

@cython.locals(table=uint8_t[4], weights=cython.p_float, high=int, low=int, image=int)
cdef bint _keeps(tuple suits, list patterns) except -1
