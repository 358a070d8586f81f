cpdef seat_of(str label, players)
cdef board_cards(str text)
