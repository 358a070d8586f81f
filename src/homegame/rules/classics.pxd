from homegame.rules.variant cimport Variant

cdef Variant HOLDEM, DRAW

cdef class Holdem(Variant):
    pass

cdef class Draw(Variant):
    pass
