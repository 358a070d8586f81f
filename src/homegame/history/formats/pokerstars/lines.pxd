cpdef last_cards(str text)
cpdef read_cards(str text)
