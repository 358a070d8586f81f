cpdef dict load(replay, str text)
cpdef bint for_money(dict fields) except -1
cpdef optional(dict fields, str name, kind, default)
cpdef required(dict fields, str name)
cpdef list by_seat(dict fields, str name, players)
