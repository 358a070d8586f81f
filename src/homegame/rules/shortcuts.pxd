cimport cython
from cpython.object cimport PyObject
from libc.string cimport memset

from homegame.rules.hand cimport Hand
from homegame.rules.state cimport PublicState

cdef extern from "structmember.h":
    enum: T_OBJECT_EX, READONLY
    ctypedef struct PyMemberDef:
        const char* name
        const char* doc
        int type, flags
        Py_ssize_t offset
    ctypedef PyObject* const* values_pointer "PyObject* const*"
    ctypedef struct type_object "PyTypeObject":
        PyObject* tp_dict
        object (*tp_vectorcall)(object, values_pointer, size_t, PyObject*)
        Py_ssize_t tp_basicsize
        object (*tp_alloc)(type_object*, Py_ssize_t)
        void (*tp_free)(void*) noexcept
    object PyType_GenericAlloc(type_object*, Py_ssize_t)
    object PyObject_Init(void*, type_object*)
    void PyObject_GC_Track(void*)
    void PyObject_GC_Del(void*)
    object PyDescr_NewMember(type_object*, PyMemberDef*)
    void PyType_Modified(type_object*)
    Py_ssize_t PyVectorcall_NARGS(size_t)

ctypedef type_object* type_pointer

cdef PyMemberDef ACTOR
cdef type_pointer hand_type
cdef void* spare

@cython.locals(state=PublicState, players=cython.p_char, start=cython.p_char, kind=type_pointer)
cdef int make_actor_a_slot() except -1

cdef object value(values_pointer values, Py_ssize_t at)

@cython.locals(count=Py_ssize_t, named=Py_ssize_t, at=Py_ssize_t, names=tuple, hand=Hand)
cdef object call_hand(kind, values_pointer values, size_t flagged_count, PyObject* keywords)

@cython.locals(block=cython.p_void)
cdef object allocate(type_pointer kind, Py_ssize_t items)
cdef void release(void* block) noexcept
