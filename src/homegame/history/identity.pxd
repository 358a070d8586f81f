cimport cython

from homegame.rules.records cimport BOARD, FOLD, RAISE, Event

@cython.locals(event=Event, stacks=list, moves=list, unit=double, chips=double)
cdef bytes play_of(record, hand)

@cython.locals(event=Event, words=list, label=str)
cdef str number_for(record, hand, bytes play)

@cython.locals(start=Py_ssize_t)
cdef str site_number(str text)

cdef double chip_size(record) except -1
cdef digest(tuple facts)
