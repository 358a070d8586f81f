cdef class Frozen:
    pass

cdef long long whole_number(value, str what, long long least, long long most) except? -1
