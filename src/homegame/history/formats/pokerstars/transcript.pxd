cimport cython

cdef int BOARD, DISCARD, FOLD, HOLE, MUCK, NOTHING, POST, SHOW

@cython.final
cdef class Transcript:
    cdef readonly list lines, posted, actions, places, showdown, folded, boards, seen, side_bets
    cdef readonly list seats, names
    cdef readonly dict dealt, returned, collected, summary_wins, cash_outs, by_name, by_number
    cdef readonly object amounts, decimals, total, carried, rake, record
    cdef readonly Py_ssize_t at, total_line, torn_line
    cdef readonly object recipe
    cdef object later

    @cython.locals(lines=list, listed=list, line=str, name=str)
    cdef read_seats(self, str text, bint tournament, bint summed_up)

    @cython.locals(
        lines=list, actions=list, places=list, by_name=dict, line=str, at=Py_ssize_t,
        colon=Py_ssize_t, kind=int,
    )
    cdef read_play(self)

    cdef read_announcement(self, str line)
    cdef seat_of(self, name)
    cdef add(self, dict totals, name, amount)

    cdef read_marker(self, str line)

    @cython.locals(name=str)
    cdef read_deal(self, str line)

    @cython.locals(lines=list, line=str, at=Py_ssize_t)
    cdef read_summary(self)

    @cython.locals(number=str, rest=str)
    cdef read_outcome(self, str line)

    cdef make_record(self, stakes, dict rules)
    cdef order_actions(self)
