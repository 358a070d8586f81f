"""The sizes of bets and raises, by street and player."""

import math
from collections.abc import Iterable, Mapping
from numbers import Real
from typing import Any

STREETS = ("flop", "turn", "river")
MOST_SIZES = 12
ALL_IN = "all-in"

Size = float | str
Sizes = Size | Iterable["Sizes"] | Mapping[str, "Sizes"]
Menu = dict[str, list[list[Size]]]
"""By street, the first player's sizes and the second's."""


def read_sizes(given: Sizes, what: str, board_size: int) -> Menu:
    """`what` is "bet" or "raise"."""
    given = listed(given)
    return {
        street: [_checked(_pick(given, street, player, what), what) for player in range(2)]
        for street in STREETS[board_size - 3 :]
    }


def chips_for(size: Size, base: int, least: int, most: int) -> int:
    """Half a chip rounds up."""
    wanted = most if isinstance(size, str) else min(size * base + 0.5, most)
    return max(int(wanted), least)


def listed(given: Any, depth: int = 0) -> Any:
    """With lists for its arrays, tuples and generators."""
    if isinstance(given, str | float | int) or depth > 2:
        return given
    if isinstance(given, Mapping):
        return {street: listed(sizes, depth + 1) for street, sizes in given.items()}
    return [listed(each, depth + 1) for each in given] if hasattr(given, "__iter__") else given


def _pick(given: Any, street: str, player: int, what: str) -> list[Any]:
    if isinstance(given, dict):
        for name in given:
            if name not in STREETS:
                raise ValueError(f"the streets are flop, turn and river, not {name!r:.40}")
        if street not in given:
            raise ValueError(f"give the {street}'s {what} sizes too, or [] for none")
        return _pick(given[street], street, player, what)
    if not isinstance(given, list):
        return [given]
    if len(given) == 2 and all(isinstance(each, list | dict) for each in given):
        return _pick(given[player], street, player, what)
    return given


def _checked(sizes: list[Any], what: str) -> list[Size]:
    if len(sizes) > MOST_SIZES:
        raise ValueError(f"a player has at most {MOST_SIZES} {what} sizes, not {len(sizes)}")
    least = 0 if what == "bet" else 1
    for size in sizes:
        is_number = isinstance(size, float | int | Real) and not isinstance(size, bool)
        if not (least < size < math.inf if is_number else size == ALL_IN):
            rule = "a multiple of the bet, above 1" if least else "a fraction of the pot, above 0"
            raise ValueError(f'a {what} size is {rule}, or "all-in"; not {size!r:.40}')
    return [size if size == ALL_IN else float(size) for size in sizes]
