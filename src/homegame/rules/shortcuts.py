"""Three short ways from the interpreter into a hand, which Cython does not provide.

Together they save over a tenth of a heads-up hand. Without them every result is the same.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    from homegame.rules.hand import Hand
    from homegame.rules.state import PublicState

    ACTOR: Any = None  # these are CPython's, and are declared in the .pxd
    PyDescr_NewMember = PyType_Modified = PyVectorcall_NARGS = type_pointer = ACTOR
    PyObject_GC_Del = PyObject_GC_Track = PyObject_Init = PyType_GenericAlloc = memset = ACTOR
    T_OBJECT_EX = READONLY = 0

spare: Any = cython.NULL


def make_actor_a_slot() -> None:
    """Every loop reads `actor`. The interpreter reads a slot in line, but calls for a property."""
    state = PublicState()
    players: Any = cython.cast(cython.p_char, cython.address(state.players))
    start = cython.cast(cython.p_char, cython.cast(cython.p_void, state))
    ACTOR.name, ACTOR.type, ACTOR.flags = b"actor", T_OBJECT_EX, READONLY
    ACTOR.doc = b"The seat whose turn it is, or None once the hand is over."
    ACTOR.offset = players - start - cython.sizeof(cython.p_void)
    kind = cython.cast(type_pointer, PublicState)
    cython.cast(dict, kind.tp_dict)["actor"] = PyDescr_NewMember(kind, cython.address(ACTOR))
    PyType_Modified(kind)


def value(values: Any, at: int) -> Any:
    return cython.cast(object, values[at])


def call_hand(kind: Any, values: Any, flagged_count: int, keywords: Any) -> Any:
    """`Hand(game, stacks, seed)`, with no tuple or dict made for the arguments."""
    count = PyVectorcall_NARGS(flagged_count)
    names = cython.cast(tuple, keywords) if keywords else ()
    named = len(names)
    if 2 <= count <= 3 - named and (not named or names[0] == "seed"):
        seed = value(values, 2) if count + named == 3 else None
        hand = Hand.__new__(Hand)
        hand.begin(value(values, 0), value(values, 1), seed, None, 0, None, 0, False)
        return hand
    arguments = [value(values, at) for at in range(count)]
    options = {names[at]: value(values, count + at) for at in range(named)}
    return type.__call__(kind, *arguments, **options)


def allocate(kind: Any, items: int) -> Any:
    """A hand is too big for the allocator's quick lists, so the last one's memory is used again."""
    global spare
    if not spare:
        return PyType_GenericAlloc(kind, items)
    block, spare = spare, cython.NULL
    hand = PyObject_Init(memset(block, 0, kind.tp_basicsize), kind)
    PyObject_GC_Track(block)
    return hand


def release(block: Any) -> None:
    global spare
    if spare:
        PyObject_GC_Del(block)
    else:
        spare = block


make_actor_a_slot()
hand_type = cython.cast(type_pointer, Hand)
hand_type.tp_vectorcall, hand_type.tp_alloc, hand_type.tp_free = call_hand, allocate, release
