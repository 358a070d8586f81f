"""Values that never change, and the check of the numbers that go into them."""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any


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


def whole_number(value: Any, what: str, least: int, most: int) -> int:
    """C would cut 2.5 down to 2 without a word."""
    if type(value) is not int and not hasattr(value, "__index__"):
        raise ValueError(f"{what} must be a whole number, not {value!r}")
    if not least <= value <= most:
        raise ValueError(f"{what} must be from {least:,} to {most:,}, not {value}")
    return value  # type: ignore[no-any-return]
