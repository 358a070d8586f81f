"""Values that never change, and the check of the numbers that go into them."""

from __future__ import annotations

import cython

if not cython.compiled:
    from operator import index as PyNumber_Index
    from typing import Any

    PyLong_AsLongLongAndOverflow: Any = int


class Frozen:
    """A value that is compared, shown and pickled by the `ARGUMENTS` of its constructor.

    Importing `dataclasses` would take longer than importing all of this library.
    """

    def _arguments(self) -> dict[str, Any]:
        names = getattr(self, "ARGUMENTS", ())
        return {name: getattr(self, name) for name in names}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other._arguments() == self._arguments()

    def __hash__(self) -> int:
        return hash(tuple(self._arguments().values()))

    def __repr__(self) -> str:
        arguments = ", ".join([f"{name}={value!r}" for name, value in self._arguments().items()])
        return f"{type(self).__name__}({arguments})"

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (type(self), self._arguments())


def _rebuild(kind: type[Frozen], arguments: dict[str, Any]) -> Frozen:
    return kind(**arguments)


def as_int(value: Any) -> int | None:
    """The plain int that a value stands for, if any. C would cut 2.5 down to 2 without a word."""
    if type(value) is int:
        return value
    try:
        return PyNumber_Index(value)
    except TypeError:
        return None


def natural(value: Any) -> int:
    """A whole number from 0 up that C can hold, or -1 for anything else."""
    if type(value) is not int and (value := as_int(value)) is None:
        return -1
    overflow = 0
    number: int = PyLong_AsLongLongAndOverflow(value, cython.address(overflow))
    return max(number, -1)


def integer(value: Any, what: str) -> int:
    number = as_int(value)
    if number is None:
        raise ValueError(f"{what} must be a whole number, not {value!r}")
    return number


def whole_number(value: Any, what: str, least: int, most: int) -> int:
    number = integer(value, what)
    if not least <= number <= most:
        raise ValueError(f"{what} must be from {least:,} to {most:,}, not {number}")
    return number
