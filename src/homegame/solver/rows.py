"""Arithmetic on rows of numbers, one for each slot of a board, in loops that a compiler vectorises.

A decision has a row for each move. What is kept between iterations takes 16 bits a number:
- A regret is never negative. It is a float with 5 bits of exponent and 11 of fraction.
- The average strategy is the chance of each move or an earlier one, out of CERTAIN. So it needs no
  row for the last move, and its chances add up to exactly 1.
Both are rounded at a point that changes with each iteration, so that small steps are not lost.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    C: Any = None  # stands in for what only C has
    CERTAIN = MOST_MOVES = 0  # the figures are in the .pxd


def _regret(code: int) -> float:
    """From 2 ** -31, which stands for none, to 2."""
    if not cython.compiled:
        bits = C
    bits.whole = code << 12 | 0x30000000
    regret: float = bits.real
    return regret


def _code(regret: float, rounding: int) -> int:
    if not cython.compiled:
        bits = C
    least, most = 0.5**31, 1.99
    bits.real = min(max(regret, least), most)
    code: int = (bits.whole + rounding) >> 12
    return code


def split(
    moves: int, width: int, stride: int, regrets: Any, average: Any, reach: Any, out: Any, pace: Any
) -> None:
    """Share a range among the moves by their regrets, and move the average towards that."""
    # A number of moves that the C compiler can see lets it unroll the inner loops.
    if moves == 2:
        _split(2, width, stride, regrets, average, reach, out, pace)
    elif moves == 3:
        _split(3, width, stride, regrets, average, reach, out, pace)
    elif moves == 4:
        _split(4, width, stride, regrets, average, reach, out, pace)
    elif moves == 5:
        _split(5, width, stride, regrets, average, reach, out, pace)
    else:
        _split(moves, width, stride, regrets, average, reach, out, pace)


def _split(
    moves: int, width: int, stride: int, regrets: Any, average: Any, reach: Any, out: Any, pace: Any
) -> None:
    if not cython.compiled:
        held = before = C
    # Some processors are very slow with the tiniest floats, so no reach falls below `least`.
    one, least = 1.0, 1e-20
    keep, step = one - pace.step, pace.step * CERTAIN
    for at in range(width & -8):
        total = 0.0
        for move in range(moves):
            held[move] = _regret(regrets[move * width + at])
            total += held[move]
        for move in range(moves - 1):
            before[move] = average[move * width + at] * keep + pace.rounding
        inverse = one / total
        part, towards, so_far = reach[at] * inverse, step * inverse, 0.0
        for move in range(moves):
            out[move * stride + at] = max(held[move] * part, least)
        for move in range(moves - 1):
            so_far += held[move]
            average[move * width + at] = cython.cast(cython.int, before[move] + so_far * towards)


def learn(
    moves: int, width: int, stride: int, regrets: Any, values: Any, out: Any, pace: Any
) -> None:
    """Add to each move's regret what it would have gained, and to `out` the decision's worth."""
    if moves == 2:
        _learn(2, width, stride, regrets, values, out, pace)
    elif moves == 3:
        _learn(3, width, stride, regrets, values, out, pace)
    elif moves == 4:
        _learn(4, width, stride, regrets, values, out, pace)
    elif moves == 5:
        _learn(5, width, stride, regrets, values, out, pace)
    else:
        _learn(moves, width, stride, regrets, values, out, pace)


def _learn(
    moves: int, width: int, stride: int, regrets: Any, values: Any, out: Any, pace: Any
) -> None:
    if not cython.compiled:
        held = C
    rounding = cython.cast(cython.int, pace.rounding * 4096)
    for at in range(width & -8):
        total = worth = 0.0
        best = values[at]
        for move in range(moves):
            regret, value = _regret(regrets[move * width + at]), values[move * stride + at]
            total += regret
            worth += regret * value
            best = max(best, value)
            held[move] = regret * pace.discount + value
        worth /= total
        for move in range(moves):
            regrets[move * width + at] = _code(held[move] - worth, rounding)
        # Earlier decisions learn sooner if they expect this one to improve.
        out[at] += worth + pace.greed * (best - worth)


def average_chances(move: int, moves: int, width: int, average: Any, out: Any) -> None:
    unit = 1.0 / CERTAIN
    for at in range(width):
        below = average[(move - 1) * width + at] if move else 0
        up_to = average[move * width + at] if move < moves - 1 else CERTAIN
        out[at] = (up_to - below) * unit


def multiply(width: int, one: Any, other: Any, out: Any) -> None:
    for at in range(width):
        out[at] = one[at] * other[at]


def add_product(width: int, one: Any, other: Any, out: Any) -> None:
    for at in range(width):
        out[at] += one[at] * other[at]


def keep_better(width: int, values: Any, out: Any) -> None:
    for at in range(width):
        out[at] = max(out[at], values[at])


def gather(width: int, row: Any, places: Any, out: Any) -> None:
    for at in range(width & -8):
        out[at] = row[places[at]]


def scatter(count: int, row: Any, shares: Any, places: Any, sums: Any) -> None:
    """The sums are doubles, so that the order in which threads add to them does not matter."""
    for at in range(count):
        sums[places[at]] += row[at] * shares[at]
