cpdef seat_of(str label, players)
cdef board_cards(str text)
cpdef str amount_text(chips, decimals)
cdef str write_action(tuple action, decimals)
