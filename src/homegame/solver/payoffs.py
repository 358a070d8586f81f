"""What each hand wins at folds and showdowns, against all the other player's hands at once.

One sweep from the weakest hands to the strongest keeps the other's weight so far, in all and by
card. A hand's opponents are then the whole less those with either of its cards. That takes one hand
at a time, so four *bills* go through it side by side, in *lanes* that the compiler vectorises.

A bill is all that follows at once from one of the player's moves: its `cost`, paid against the
range that `reach`ed it; a pot won from the range that `folded`; and one shared with that `shown`.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from typing import Any

    C: Any = None  # stands in for what only C has
    memset = C
    LANES = ALL_CARDS = 0  # the figures are in the .pxd


def settle(lanes: Any, board: Any, player: int, bills: Any, count: int) -> None:
    """Write what each bill comes to in its `out` row."""
    if not cython.compiled:
        batch = C
    mine, other = board.sides + player, board.sides + (1 - player)
    at = 0
    while at < count:
        taken = 0
        while at < count and taken < LANES:
            bill = bills + at
            if bill.cost or bill.fold_pot or bill.shown_pot:
                batch[taken] = bill[0]
                taken += 1
            else:
                memset(bill.out, 0, 4 * mine.width)
            at += 1
        if not taken:
            return
        while taken < LANES:
            batch[taken] = batch[0]
            batch[taken].out = lanes.unused
            taken += 1
        _interleave(other.width, batch, lanes.staked, lanes.sure)
        _sweep(
            mine[0], other[0], board.tier_count, lanes.staked, lanes.sure, lanes.out, lanes.by_card
        )
        _part(mine.width, lanes.out, batch[0].out, batch[1].out, batch[2].out, batch[3].out)


def _interleave(width: int, bills: Any, staked: Any, sure: Any) -> None:
    """`staked` is half of what beating a hand wins. `sure` comes from it whoever is stronger."""
    if not cython.compiled:
        own = C
    half = 0.5
    for lane in range(4):
        own[lane] = bills[lane]
        own[lane].shown_pot *= half
    for at in range(width & -8):
        for lane in range(4):
            staked[4 * at + lane] = own[lane].shown_pot * own[lane].shown[at]
            sure[4 * at + lane] = (
                own[lane].fold_pot * own[lane].folded[at] - own[lane].cost * own[lane].reach[at]
            )


def _part(width: int, lanes: Any, first: Any, second: Any, third: Any, fourth: Any) -> None:
    for at in range(width & -8):
        first[at], second[at] = lanes[4 * at], lanes[4 * at + 1]
        third[at], fourth[at] = lanes[4 * at + 2], lanes[4 * at + 3]


def _of(lanes: Any, number: int) -> Any:
    """One slot's lanes, or one card's."""
    return lanes + LANES * number


def _add_hands(hands: Any, count: int, lanes: Any, by_card: Any) -> None:
    """Each step reads all before it writes, or the compiler would fear an overlap."""
    if not cython.compiled:
        highs = lows = sums = C
    total = _of(by_card, ALL_CARDS)
    for at in range(count):
        held = hands + at
        high, low, amounts = _of(by_card, held.high), _of(by_card, held.low), _of(lanes, held.slot)
        for lane in range(LANES):
            highs[lane], lows[lane] = high[lane] + amounts[lane], low[lane] + amounts[lane]
            sums[lane] = total[lane] + amounts[lane]
        for lane in range(LANES):
            high[lane] = highs[lane]
        for lane in range(LANES):
            low[lane] = lows[lane]
        for lane in range(LANES):
            total[lane] = sums[lane]


def _sweep(
    mine: Any, other: Any, tier_count: int, staked: Any, sure: Any, out: Any, by_card: Any
) -> None:
    """Each hand is paid twice: before its own tier is added, and after. So a tie counts half."""
    if not cython.compiled:
        totals = sums = C
    memset(by_card, 0, 4 * LANES * (ALL_CARDS + 1))
    _add_hands(other.hands, other.hand_count, sure, by_card)
    half, total = 0.5, _of(by_card, ALL_CARDS)
    for at in range(LANES * (ALL_CARDS + 1)):
        by_card[at] *= half

    slot = hand = 0
    for tier in range(tier_count):
        slots_end, hands_end = mine.tiers[tier].slots, other.tiers[tier].hands
        for at in range(slot, slots_end):
            held = mine.twins + at
            high, low = _of(by_card, held.high), _of(by_card, held.low)
            for lane in range(LANES):
                # A hand's twin has both of its cards, and would be taken off twice.
                twin = _of(sure, held.slot)[lane] + _of(staked, held.slot)[lane]
                sums[lane] = twin - (high[lane] + low[lane])
            for lane in range(LANES):
                _of(out, at)[lane] = sums[lane]
        for lane in range(LANES):
            totals[lane] = total[lane]
        _add_hands(other.hands + hand, hands_end - hand, staked, by_card)
        for lane in range(LANES):
            totals[lane] += total[lane]
        for at in range(slot, slots_end):
            held = mine.twins + at
            high, low = _of(by_card, held.high), _of(by_card, held.low)
            for lane in range(LANES):
                sums[lane] = (_of(out, at)[lane] + totals[lane]) - (high[lane] + low[lane])
            for lane in range(LANES):
                _of(out, at)[lane] = sums[lane]
        slot, hand = slots_end, hands_end
