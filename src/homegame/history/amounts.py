"""Amounts and places. The rules count whole chips; a history in cents has two `decimals`."""

from collections.abc import Callable
from typing import TypeVar

from homegame.rules import MAX_CHIPS

MAX_DECIMALS = 6
T = TypeVar("T")


class TooFine(ValueError):
    """An amount that is not a whole number of the chips that the hand is being counted in."""


def to_chips(value: object, decimals: int) -> int:
    if type(value) is not int and type(value) is not float:
        raise ValueError(f"{value!r:.40} is not an amount")
    scaled = value * 10**decimals
    if not 0 <= scaled <= MAX_CHIPS:
        most = MAX_CHIPS // 10**decimals
        raise ValueError(f"an amount is from 0 to {most:,}, not {value!r:.40}")
    if type(scaled) is int:
        return scaled
    chips: int = round(scaled)
    # Binary floats only come close to most amounts of cents.
    if abs(scaled - chips) > 1e-9 + chips * 4e-16:
        raise TooFine(f"{value} has more than {MAX_DECIMALS} decimal places")
    return chips


def in_coarsest_chips(read: Callable[[int], T], decimals: int) -> T:
    """Call `read` with finer and finer chips, until every amount is a whole number of them."""
    while True:
        try:
            return read(decimals)
        except TooFine:
            if decimals >= MAX_DECIMALS:
                raise
            decimals = min(decimals + 2, MAX_DECIMALS)


def to_number(chips: int, decimals: int) -> int | float:
    """Chips in the file's own unit."""
    if not decimals:
        return chips
    scale: int = 10**decimals
    return chips / scale if chips % scale else chips // scale


def to_text(chips: int, decimals: int) -> str:
    """Chips as both formats write them: "12", or "12.50"."""
    if not decimals:
        return str(chips)
    whole, part = divmod(abs(chips), 10**decimals)
    sign = "-" if chips < 0 else ""
    return f"{sign}{whole}.{part:0{decimals}}" if part else f"{sign}{whole}"


def ordinal(place: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(place % 10) if place // 10 % 10 != 1 else None
    return f"{place}{ending or 'th'}"
