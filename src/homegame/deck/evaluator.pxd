cimport cython
from cpython.sequence cimport PySequence_Fast_GET_SIZE, PySequence_Fast_ITEMS
from libc.stdint cimport int16_t, uint16_t, uint32_t, uint64_t

cdef uint64_t[256] CARD_BIT
cdef uint64_t[8192] SUIT_KEY
cdef uint32_t[15625] ROW
cdef uint16_t[78125] COLUMN
cdef enum:
    SLOTS = 73775
cdef uint16_t[SLOTS] STRENGTH
cdef uint16_t[8192] FLUSH
cdef list LOWS, HIGHS

@cython.locals(held=uint64_t, at=int)
cdef int strength(const unsigned char* cards, int count) noexcept nogil

cdef Py_ssize_t strengths(
    const unsigned char* cards, Py_ssize_t rows, int width, int16_t* out
) noexcept nogil

@cython.locals(
    keys=uint64_t[256], shifts=int[256], flushy=int[256], best=uint16_t[256], shown=uint16_t[2560],
    count=Py_ssize_t, flushy_count=Py_ssize_t, at=Py_ssize_t, number=Py_ssize_t, deal=Py_ssize_t,
    player=Py_ssize_t, shift=int, key=uint64_t, suited=uint64_t, flush=uint16_t, bit=uint16_t,
)
cdef void find_winners(
    const uint16_t* plain, const uint16_t* flushes, const uint64_t* hands, Py_ssize_t players,
    Py_ssize_t deals, const uint64_t* boards, Py_ssize_t each, uint16_t* out,
) noexcept nogil

@cython.locals(shift=int, suit=int)
cdef int _flush_shift(uint64_t board) noexcept nogil

cdef void tally_winners(
    const uint16_t* table, const uint64_t* keys, int players, const uint64_t* runouts,
    const int* ways, int count, int* real, int* flushless,
) noexcept nogil

@cython.locals(
    at=Py_ssize_t, player=int, flush=int, plain=int,
    best=int, ahead=int, best_plain=int, ahead_plain=int,
)
cdef void _tally(
    const uint16_t* table, const uint64_t* keys, int players, const uint64_t* runouts,
    const int* ways, int count, int* real, int* flushless,
) noexcept nogil

cdef int _join(int ahead, int best, int shown, int player) noexcept nogil

@cython.locals(
    keys=uint64_t[2048], start=Py_ssize_t, block=Py_ssize_t, row=Py_ssize_t, at=Py_ssize_t,
    held=uint64_t,
)
cdef Py_ssize_t _rank_rows(
    const unsigned char* cards, Py_ssize_t rows, int width, int16_t* out
) noexcept nogil

@cython.locals(held=uint64_t, key=uint64_t, at=Py_ssize_t, card=Py_ssize_t)
cdef int _strength_of_ints(cards) except -1
cdef uint64_t key_of(uint64_t held) noexcept nogil
cdef int _count(uint64_t key) noexcept nogil
cdef uint32_t slot_of(uint64_t key) noexcept nogil
@cython.locals(flush=int, plain=int)
cdef int _look_up(uint64_t key) noexcept nogil

@cython.locals(one=uint64_t, digit=uint64_t, card=int, rank=int, lower=int)
cdef void _build_keys()
@cython.locals(rank=int, size=int, copies=int)
cdef list _rank_counts(int first, int last)
@cython.locals(key=uint64_t, column=int, used=int, first=int, end=int, size=int)
cdef void _lay_out(list lows, list highs)
@cython.locals(ranks=int)
cdef void _number_five_card_hands()
@cython.locals(main=int, rest=int)
cdef int _number(int last, list mains, int copies, list rests, int rest_copies)
@cython.locals(ranks=int)
cdef void _number_flushes(uint64_t last, list flushes)
cdef void extend_to_seven(uint16_t* plain, uint16_t* flush)
@cython.locals(low_size=int, high=uint64_t, low=uint64_t, key=uint64_t, rank=int, ranks=int)
cdef void _add_a_card(int size, uint16_t* plain, uint16_t* flush)
@cython.locals(ranks=int, flush=uint64_t)
cdef void _build_tables()
@cython.locals(digits=uint32_t, step=uint32_t)
cdef bint _has_five_alike(uint64_t key, int rank) noexcept
